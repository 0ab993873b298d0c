// The live region, from which a screen reader speaks the arcade's sentences.

import { element } from "./dom.js";

const region = element("speech", HTMLElement);
/** The lines that a listener can go back through. */
const KEPT = 300;

/** @param {string[]} lines */
export function speak(lines) {
  for (const textContent of lines) {
    region.append(Object.assign(document.createElement("p"), { textContent }));
  }
  while (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
