// The page's course: get in, play until the link ends, and come back.

import { offer } from "./buttons.js";
import { closed, element, say, showCard } from "./dom.js";
import { admit, call, language } from "./door.js";
import { focus, moveField } from "./keyboard.js";
import { setTouch } from "./pointer.js";
import { draw, fit, pointOf, stage } from "./screen.js";
import { addMosaics } from "./shapes.js";
import { connect, send } from "./socket.js";
import { play } from "./sound.js";
import { speak } from "./speech.js";
import { askForFile, copy, download, setLimit } from "./transfer.js";

/** @import { Limits, ToPage } from "./messages.js" */

/** The milliseconds between two tries to reach the server, at first and at most. */
const [FIRST_PAUSE, LONGEST_PAUSE] = [250, 4000];

const { classList } = document.body;
const offline = element("offline", HTMLElement);
/** @type {Limits | undefined} */
let limits;
let pause = FIRST_PAUSE;

/** @type {(message: ToPage, attachment: Blob) => Promise<void>} */
async function take(message, attachment) {
  switch (message.type) {
    case "welcome": {
      limits = message.limits;
      setLimit(limits.bytes);
      message.mosaics.forEach(addMosaics);
      const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      const window = fit(limits, classList.contains("touch"));
      send({ type: "hello", lang: language(), zone, window });
      return focus();
    }
    case "frame":
      draw(message, attachment.size > 0 ? await createImageBitmap(attachment) : undefined);
      if (message.controls) {
        document.documentElement.lang = message.controls.lang;
        offer(message.controls);
        setTouch(message.controls.touch);
      }
      moveField(pointOf(message.cursor));
      speak(message.speech);
      if (!offline.hidden) say("offline-why");
      [offline.hidden, pause] = [true, FIRST_PAUSE];
      // A hidden tab has no animation frames, and so is sent none.
      return void requestAnimationFrame(() => send({ type: "shown" }));
    case "sound":
      return play(message.tone);
    case "copy":
      return copy(message.text);
    case "upload":
      return askForFile(message.help);
    case "download":
      return download(message.name, attachment);
  }
}

function resize() {
  if (limits) send({ type: "resize", window: fit(limits, classList.contains("touch")) });
}

/** Moving to another display changes the pixels, and may change nothing else. */
function watchDensity() {
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", watchDensity, { once: true });
  resize();
}

/** A hidden tab waits, so that it does not take the game from where it is played now. */
async function rest() {
  await new Promise((wake) => setTimeout(wake, pause * (0.5 + Math.random())));
  pause = Math.min(2 * pause, LONGEST_PAUSE);
  while (document.hidden) {
    await new Promise((wake) => addEventListener("visibilitychange", wake, { once: true }));
  }
}

async function visit() {
  await admit();
  const end = await connect(take);
  play(null);
  if (!end) return false;
  if (end.retry) {
    say("offline-why", end.why);
    pause = LONGEST_PAUSE;
    return false;
  }
  say("why", end.why);
  offline.hidden = true;
  if ((await closed(showCard("ended"))) === "sign-out") {
    await call("forget");
    location.reload();
  }
  return true;
}

element("unfit", HTMLElement).remove();
const coarse = matchMedia("(pointer: coarse)");
classList.toggle("touch", coarse.matches);
// A laptop's screen may be touched too. Its buttons wait for the finger to leave.
addEventListener("touchend", () => classList.add("touch"));
addEventListener("keydown", () => classList.toggle("touch", coarse.matches));
new ResizeObserver(resize).observe(stage);
watchDensity();

for (;;) {
  if (await visit().catch(() => false)) continue;
  offline.hidden = false;
  await rest();
}
