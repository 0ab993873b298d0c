// The page in Chromium, against the real program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { LAPTOP, launch, program, scratch, serve, start, TABLET, Visitor } from "./harness.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** A newcomer in a new arcade. */
async function newcomer(t, device) {
  const arcade = await serve(t);
  const ana = await Visitor.arrive(t, browser, arcade.url, device);
  return { arcade, ana, pass: await ana.join("Ana", arcade.code) };
}

async function newGame(visitor, title) {
  const entry = (await visitor.sees("Pick a game")).match(`[▸ ] ${title}  `)[0];
  await visitor.choose(entry);
  await visitor.choose("New game");
}

async function newWorld(visitor) {
  await newGame(visitor, "Game of Life");
  // A player's first world is already running.
  await visitor.sees("Generation");
  await visitor.keys("C");
  await visitor.sees(/Population 0\b/);
}

/** The colours of the pixels in a row of a canvas, as `r,g,b,a`. */
function pixels(visitor, canvas, [left, y, width]) {
  const read = (it, [left, y, width]) => [
    ...it.getContext("2d").getImageData(left, y, width, 1).data,
  ];
  const bytes = visitor.page.locator(canvas).evaluate(read, [left, y, width]);
  return bytes.then((all) => all.join().match(/\d+,\d+,\d+,\d+/g));
}

test("the door tells what is wrong, in the browser's language, and remembers only if asked", async (t) => {
  const arcade = await serve(t);
  const name = "<b>Zé</b> &amp;";
  const first = await Visitor.arrive(t, browser, `${arcade.url}#${arcade.code}`, {
    locale: "pt-BR",
  });
  await first.page.getByText("Seu nome").waitFor();
  assert.equal(first.page.url(), arcade.url);
  await first.knock(name);
  await first.page.locator("#welcome").waitFor();
  assert.equal(await first.page.innerText("#welcome h2"), `Olá, ${name}!`);
  await first.page.reload();
  const pass = await first.page.locator("#pass:visible").textContent();
  await first.button("Já anotei. Jogar!");
  await first.sees("Campo Minado");
  const [cookie] = await first.context.cookies();
  assert.deepEqual([cookie.expires, cookie.httpOnly, cookie.sameSite], [-1, true, "Strict"]);

  const second = await Visitor.arrive(t, browser, arcade.url);
  await second.knock(name, arcade.code);
  await second.page.getByText("Someone has that name").waitFor();
  await second.page.check("#remember");
  await second.knock(name, pass);
  await second.sees("Minesweeper");
  assert((await second.context.cookies())[0].expires > Date.now() / 1000);
  await first.page.getByText("Você entrou de outro lugar").waitFor();

  await first.button("Trocar de pessoa");
  await first.page.getByText("Seu nome").waitFor();
  await first.context.addCookies([cookie]);
  await first.page.reload();
  await first.page.getByText("Seu nome").waitFor();
});

test("a world drawn and saved in the browser is resumed over ssh", async (t) => {
  const { arcade, ana, pass } = await newcomer(t);
  await newWorld(ana);
  const [from, to] = [await ana.point([30, 10]), await ana.point([38, 10])];
  await ana.page.mouse.move(from.x, from.y);
  await ana.page.mouse.down();
  await ana.page.mouse.move(to.x, to.y, { steps: 4 });
  await ana.page.mouse.up();
  await ana.sees(/Population 5\b/);
  await ana.choose([34, 10], { button: "right" });
  await ana.sees(/Population 4\b/);
  assert(await ana.page.isVisible("#picture"));

  await ana.keys("Control+s");
  await ana.sees("Save as");
  // A dead key, and then its letter.
  await ana.devtools.send("Input.imeSetComposition", {
    text: "´",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await ana.devtools.send("Input.insertText", { text: "á" });
  await ana.keys("g", "u", "a", "Enter");
  await ana.sees(/Saved.*água/);
  // The gallery's key to rename is also the browser's to reload.
  await ana.keys("o");
  await ana.sees("Worlds");
  await ana.page.evaluate(() => {
    globalThis.isSamePage = true;
  });
  await ana.keys("Control+r");
  await ana.sees("New name");
  assert(await ana.page.evaluate(() => globalThis.isSamePage));

  await ana.keys("Control+c");
  await ana.page.getByText("Goodbye!").waitFor();

  const askpass = join(scratch(), "askpass");
  writeFileSync(askpass, `#!/bin/sh\necho ${pass}\n`, { mode: 0o700 });
  const options = ["-F", "none", "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null"];
  const ssh = start(
    t,
    program("ssh"),
    [...options, "-tt", "-oPubkeyAuthentication=no", `ssh://Ana@${arcade.ssh}`],
    {
      env: { TERM: "xterm-256color", SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force" },
    },
  );
  let output = "";
  ssh.stdout.on("data", (bytes) => {
    output += bytes;
  });
  const shows = (wanted) => ana.until(`${wanted} over ssh`, () => wanted.test(output));
  await shows(/continue/);
  ssh.stdin.write("\r");
  await shows(/Continue/);
  output = "";
  ssh.stdin.write("\r");
  await shows(/água.*Population\S*\s*\S*4/s);
});

test("a live region gets the sentences, and the field follows the focus", async (t) => {
  const { ana } = await newcomer(t);
  const hears = (text) => ana.page.getByRole("log").getByText(text).last().waitFor();
  const top = async () => (await ana.page.locator("#field").boundingBox()).y;
  await hears("Arcade, Pick a game");
  const before = await top();
  await ana.keys("ArrowDown");
  await hears(/^Hangman.* of \d+$/);
  assert((await top()) > before);
  await ana.keys("F7");
  await hears("Enter: open");
});

test("a reload or a dropped link returns to the game, and a restart keeps it", async (t) => {
  const arcade = await serve(t);
  const links = [];
  const relay = createServer((near) => {
    const far = connect(arcade.port, "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => {});
    near.pipe(far).pipe(near);
    far.on("close", () => near.destroy());
    links.push(near, far);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  t.after(() => relay.close());
  const ana = await Visitor.arrive(t, browser, `http://classroom:${relay.address().port}/`);
  await ana.join("Ana", arcade.code);
  await newWorld(ana);
  await ana.keys("Enter");
  await ana.sees(/Population 1\b/);

  await ana.page.reload();
  await ana.sees(/Population 1\b/);
  const reconnected = ana.page.waitForEvent("websocket");
  for (const link of links) link.destroy();
  await reconnected;
  await ana.page.locator("#offline").waitFor({ state: "hidden" });
  await ana.keys("ArrowRight", "Enter");
  await ana.sees(/Population 2\b/);

  await arcade.stop();
  await ana.page.getByText("The host has stopped the arcade").waitFor();
  await serve(t, arcade);
  await ana.choose("● continue");
  await ana.choose("Continue");
  await ana.sees(/Population 2\b/);
});

test("files and the clipboard go both ways, and the wheel zooms", async (t) => {
  const { ana } = await newcomer(t);
  await newWorld(ana);
  await ana.keys("o");
  // The shelves move along as their counts come.
  await ana.sees(/Unnamed \d.*Your patterns \d/);
  await ana.choose("Files");
  await ana.sees("Open a file…");
  const chooser = ana.page.waitForEvent("filechooser");
  await ana.keys("Enter");
  const glider = Buffer.from("x = 3, y = 3\nbo$2bo$3o!\n");
  await (await chooser).setFiles({ name: "glider.rle", mimeType: "text/plain", buffer: glider });
  const zoom = (await ana.sees(/Population 5\b/)).match(/zoom \S+/)[0];
  await ana.page.mouse.wheel(0, 120);
  await ana.until("another zoom", (text) => !text.includes(zoom));

  await ana.keys("e");
  await ana.sees(".rle");
  const download = ana.page.waitForEvent("download");
  await ana.keys("Enter");
  assert.match(readFileSync(await (await download).path(), "utf8"), /bo\$2bo\$3o!/);

  await ana.keys("c");
  await ana.sees("Copied to the clipboard");
  await ana.keys("C");
  await ana.sees(/Population 0\b/);
  await ana.keys("Control+v");
  await ana.sees(/Population 5\b/);
});

test("the screen fills the window, and blocks leave no gaps", async (t) => {
  const { ana } = await newcomer(t, { ...LAPTOP, deviceScaleFactor: 1.25 });
  const width = await ana.page.locator("#screen").evaluate((canvas) => canvas.width);
  assert.equal(new Set(await pixels(ana, "#screen", [0, 0, width])).size, 1);
  for (const shape of ["─────", "█████"]) {
    const { x, y } = await ana.point(await ana.find(shape));
    const near = [-2, -1, 0, 1].map((dy) => pixels(ana, "#screen", [x * 1.25, y * 1.25 + dy, 50]));
    const lines = (await Promise.all(near)).map((line) => [...new Set(line)]);
    assert(
      lines.every((colours) => colours.length === 1),
      shape,
    );
    assert(
      lines.some(([colour]) => colour !== "18,18,18,255"),
      shape,
    );
  }

  const rows = (await ana.text()).split("\n").length;
  await ana.page.setViewportSize({ width: 1366, height: 900 });
  await ana.until("more rows", (text) => text.split("\n").length > rows);
});

test("Genius sounds its lamps", async (t) => {
  const { ana } = await newcomer(t);
  await ana.page.evaluate(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) {
      window.heard = this.frequency.value;
      start.apply(this, when);
    };
  });
  await newGame(ana, "Genius");
  await ana.choose("START");
  await ana.until("a tone", async () => (await ana.page.evaluate("window.heard")) > 100);
});

test("by touch, a hold flags, and letters have keys", async (t) => {
  const { ana } = await newcomer(t, TABLET);
  await newGame(ana, "Minesweeper");
  await ana.sees("Beginner");
  await ana.choose("[·]");
  await ana.sees("Flag mode");
  const covered = await ana.point(await ana.find("·   ·"));
  await ana.stroke([[covered]], () => ana.sees(/⚑\s+9\b/));

  await ana.button("menu");
  await ana.choose("Back to the arcade");
  await newGame(ana, "Hangman");
  await ana.choose("Typed by another player");
  for (const key of ["p", "123 áé", "ã", "abc", "o", "Enter"]) await ana.button(key, "#letters");
  await ana.sees("6 of 6 left");
  for (const letter of "ZPAO") await ana.choose(` ${letter}  `);
  await ana.sees("Enter next");
});

test("by touch, one finger draws and two zoom", async (t) => {
  const { ana } = await newcomer(t, TABLET);
  await newWorld(ana);
  await ana.stroke([[await ana.point([30, 10])], [await ana.point([38, 10])]]);
  const zoom = (await ana.sees(/Population 5\b/)).match(/zoom \S+/)[0];
  const apart = (gap) => [500 - gap, 500 + gap].map((x) => ({ x, y: 300 }));
  await ana.stroke([150, 120, 90, 60].map(apart));
  await ana.until("another zoom", (text) => !text.includes(zoom));
  await ana.sees(/Population 5\b/);
  await ana.button("next");
  await ana.sees(/Population 9\b/);
});

test("it works behind nginx, set up as the manual says", async (t) => {
  const [arcade, folder] = [await serve(t), scratch()];
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  const certify = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=arcade.test";
  execFileSync(program("openssl"), certify.split(" "), { cwd: folder, stdio: "ignore" });
  const root = join(import.meta.dirname, "../../../..");
  const manual = readFileSync(join(root, "docs/teachers/hosting.md"), "utf8");
  const location = manual.match(/^ *location .*?}/ms)[0].replace("8023", arcade.port);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {}
    http {
      access_log off; ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate cert; ssl_certificate_key key; ${location} }
    }`,
  );
  start(t, program("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });

  const ana = await Visitor.arrive(t, browser, "about:blank", { ignoreHTTPSErrors: true });
  await ana.until("nginx", () =>
    ana.page.goto(`https://arcade.test:${port}/arcade/`).catch(() => null),
  );
  await ana.join("Ana", arcade.code);
  await newWorld(ana);
  const [cookie] = await ana.context.cookies();
  assert.deepEqual([cookie.secure, cookie.path], [true, "/arcade"]);
});
