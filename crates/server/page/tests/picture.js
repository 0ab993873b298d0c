// The README's picture of a race, for `cargo xtask pictures`. It takes the file to write.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, serve, Visitor } from "./harness.js";

const WORDS = join(import.meta.dirname, "../../../../assets/words/en");
const WINDOW = { viewport: { width: 960, height: 576 } };
/** The others, and how many words each has solved. */
const RIVALS = { Bia: 3, Caio: 2, Duda: 1 };

const entries = readdirSync(WORDS)
  .flatMap((file) => readFileSync(join(WORDS, file), "utf8").trim().split("\n"))
  .map((line) => line.toLowerCase().split("\t"));

async function finishWord(racer, letters) {
  await racer.page.keyboard.type(letters);
  const screen = await racer.sees("Enter next");
  await racer.keys("Enter");
  await racer.sees("6 of 6 left");
  return screen.toLowerCase();
}

test("a race of Hangman", async (t) => {
  const [browser, arcade] = [await launch(), await serve(t)];
  const racers = {};
  for (const name of ["Ana", ...Object.keys(RIVALS), "Edu"]) {
    const racer = await Visitor.arrive(t, browser, arcade.url, WINDOW);
    await racer.join(name, arcade.code);
    const way = name === "Ana" ? ["+ Open a race", "Hangman", "[ Open"] : ["Hangman ·"];
    for (const step of ["Play together", ...way]) await racer.choose(step);
    await racer.sees("Racers:");
    racers[name] = racer;
  }
  t.after(() => browser.close());
  await racers.Ana.keys("Enter");
  for (const racer of Object.values(racers)) await racer.sees("Standings");

  // Edu loses each word first, and its hint then tells which it was.
  const words = [];
  while (words.length < 3) {
    const screen = await finishWord(racers.Edu, "zqxjkvwyfbghmpcudlrtnsoaie");
    const [word] = entries.find(([, hint]) => screen.includes(`hint: ${hint.slice(0, 40)}`));
    words.push([...new Set(word.match(/[a-z]/g))].join(""));
  }
  for (const [name, solved] of Object.entries({ ...RIVALS, Ana: 2 })) {
    for (const word of words.slice(0, solved)) await finishWord(racers[name], word);
  }
  const misses = [..."eaiorstnlu"].filter((letter) => !words[2].includes(letter)).slice(0, 3);
  await racers.Ana.page.keyboard.type(misses.join("") + words[2].slice(0, -2));
  await racers.Ana.page.waitForTimeout(3000);
  await racers.Ana.page.screenshot({ path: process.argv[2] });
});
