// For a player without a keyboard: a button for each key that works now, and letters to type with.

import { button, closed, element, onClick, showCard } from "./dom.js";
import { send } from "./socket.js";
import { paste } from "./transfer.js";

/** @import { Action, Controls } from "./messages.js" */

/** The on-screen keyboard's two pages, a string for each row. */
const PAGES = [
  ["qwertyuiop", "asdfghjklç", "zxcvbnm"],
  ["1234567890", "áàâãéêíóôõú", "-/,.'?^:"],
];

const bar = element("actions", HTMLElement);
const letters = element("letters", HTMLElement);
const written = element("written", HTMLTextAreaElement);

/** @type {Controls | undefined} */
let controls;

/** @param {Controls} now */
export function offer(now) {
  if (now.typing !== controls?.typing) showLetters(now.typing);
  controls = now;
  // The way out keeps its place, and no scrolling hides it.
  const isWayOut = (/** @type {Action} */ action) => action.keys[0]?.[0] === "esc";
  const main = now.actions.filter((action) => action.main && !isWayOut(action));
  fill(bar, main);
  fill(element("way-out", HTMLElement), now.actions.filter(isWayOut).slice(0, 1));
}

/** Leaves alone a button that would not change, since a finger may be on it.
 * @type {(place: HTMLElement, actions: Action[]) => void} */
function fill(place, actions) {
  const content = JSON.stringify(actions);
  if (place.dataset.content === content) return;
  place.dataset.content = content;
  place.replaceChildren(...actions.map((action) => buttons(action, action.label)));
}

/** One button with the text, or the text and a button for each key.
 * @type {(action: Action, text: string) => HTMLElement} */
function buttons({ keys }, text) {
  const made = keys.map(([key, name]) =>
    button(keys.length > 1 ? name : text, () => send({ type: "key", key })),
  );
  const group = document.createElement("span");
  group.append(...(keys.length > 1 ? [text] : []), ...made);
  return group;
}

/** @param {boolean} isShown */
function showLetters(isShown) {
  drawLetters(0, false);
  letters.hidden = !isShown;
}

/** @type {(page: number, isShifted: boolean) => void} */
function drawLetters(page, isShifted) {
  const type = (/** @type {string} */ text) => {
    send({ type: "text", text });
    if (isShifted) drawLetters(page, false);
  };
  const rows = (PAGES[page] ?? []).map((characters) => {
    const row = document.createElement("div");
    const shown = [...(isShifted ? characters.toUpperCase() : characters)];
    row.append(...shown.map((character) => button(character, () => type(character))));
    return row;
  });
  const space = button("␣", () => type(" "));
  space.className = "wide";
  rows[0]?.append(button("⌫", () => send({ type: "key", key: "backspace" })));
  rows[1]?.append(button("Enter", () => send({ type: "key", key: "enter" })));
  rows[2]?.prepend(button("⇧", () => drawLetters(page, !isShifted)));
  rows[2]?.append(
    space,
    button(page === 0 ? "123 áé" : "abc", () => drawLetters(1 - page, false)),
  );
  letters.replaceChildren(...rows);
}

onClick("abc", () => showLetters(Boolean(letters.hidden)));
onClick("more", () => {
  const all = (controls?.actions ?? []).map((action) => buttons(action, action.description));
  element("all-actions", HTMLElement).replaceChildren(...all);
  showCard("everything");
});
element("all-actions", HTMLElement).addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) element("everything", HTMLDialogElement).close();
});

// The device's own keyboard, for other alphabets and for its clipboard.
onClick("write", async () => {
  written.value = "";
  if ((await closed(showCard("writing"))) !== "send") return;
  const text = written.value;
  if ([...text].length === 1) send({ type: "text", text });
  else paste(text);
});
