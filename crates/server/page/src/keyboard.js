// Keys, typed text and pastes. Text comes through a field, where dead keys and input methods work.

import { element } from "./dom.js";
import { send } from "./socket.js";
import { paste } from "./transfer.js";

const field = element("field", HTMLTextAreaElement);

/** Keys without a character, as `settings.toml` spells them.
 * @type {Record<string, string>} */
const NAMES = {
  Enter: "enter",
  Escape: "esc",
  Tab: "tab",
  Backspace: "backspace",
  Delete: "delete",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  PageUp: "pageup",
  PageDown: "pagedown",
};
/** Left to the browser: paste, reload, full screen and its tools. Games have a use for Ctrl+R. */
const BROWSERS = ["ctrl+v", "f5", "f11", "f12"];

/** @param {KeyboardEvent} event */
function spelling({ key, shiftKey, ctrlKey, altKey, metaKey }) {
  // AltGr, which types characters, is reported as Ctrl+Alt on Windows.
  if (altKey || metaKey) return undefined;
  if (ctrlKey) return /^[a-z]$/i.test(key) && !shiftKey ? `ctrl+${key.toLowerCase()}` : undefined;
  if (/^F\d+$/.test(key)) return key.toLowerCase();
  return shiftKey && /^(Arrow|Tab)/.test(key) ? `shift+${NAMES[key]}` : NAMES[key];
}

/** Sends the keyboard to the game, unless a card is open. */
export function focus() {
  if (!document.querySelector("dialog[open]")) field.focus({ preventScroll: true });
}

/** An input method opens its window at the field, and a magnifier follows it.
 * @param {{ left: number, top: number }} point */
export function moveField({ left, top }) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px` });
}

function sendTyped() {
  if (field.value) send({ type: "text", text: field.value });
  field.value = "";
}

field.addEventListener("keydown", (event) => {
  // Safari ends a composition before the key that ends it, which has this code.
  const key = event.isComposing || event.keyCode === 229 ? undefined : spelling(event);
  if (!key || BROWSERS.includes(key)) return;
  event.preventDefault();
  send({ type: "key", key });
});
field.addEventListener("input", (event) => {
  if (!(event instanceof InputEvent && event.isComposing)) sendTyped();
});
field.addEventListener("compositionend", sendTyped);
field.addEventListener("paste", (event) => {
  event.preventDefault();
  paste(event.clipboardData?.getData("text/plain") ?? "");
});

addEventListener("click", focus);
for (const card of document.querySelectorAll("dialog")) card.addEventListener("close", focus);
