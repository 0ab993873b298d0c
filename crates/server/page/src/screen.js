// The grid of cells, on a canvas, over a second canvas for a game's picture.

import { element } from "./dom.js";
import { shapes, thin } from "./shapes.js";

/** @import { Frame, Limits, Window } from "./messages.js" */
/** @typedef {{ symbol: string, ink: string, ground: string, style: number }} Cell */
/** @typedef {{ column: number, row: number }} Place */

const [BOLD, ITALIC, UNDERLINED, CROSSED_OUT, PICTURE] = [1, 2, 4, 8, 16];
const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono", monospace';
/** Every screen is made to fit these. */
const [COLUMNS, ROWS] = [80, 24];
/** The most that a picture has: the server paints and compresses each one. */
const PIXELS = 1920 * 1200;

export const stage = element("stage", HTMLElement);
const canvas = element("screen", HTMLCanvasElement);
const picture = element("picture", HTMLCanvasElement);

/** @type {Cell[][]} */
let grid = [];
/** A cell's width in the display's own pixels. It is twice as high, so half a block is square. */
let width = 1;
/** The rows at the bottom that are left out. On a touch screen, buttons replace the line of keys. */
let cropped = 0;
/** @type {Frame["picture"]} */
let pictured = null;

/** Chooses the cell for the room there is, and returns the window that the app should fill.
 * @param {Limits} limits
 * @param {boolean} isTouch
 * @returns {Window} */
export function fit(limits, isTouch) {
  cropped = Number(isTouch);
  const room = stage.getBoundingClientRect();
  const [across, down] = [room.width * devicePixelRatio, room.height * devicePixelRatio];
  const usual = (isTouch ? 16 : 11) * devicePixelRatio;
  const least = Math.max(across / limits.columns, down / limits.rows / 2, usual);
  // A picture's pixel is a whole number of the display's, so that all are the same size.
  const zoom = Math.max(1, Math.ceil(Math.sqrt((across * down) / PIXELS)));
  const cell = Math.max(
    2,
    Math.floor(Math.min(across / COLUMNS, down / (ROWS - cropped) / 2, least) / zoom),
  );
  width = cell * zoom;
  [canvas.width, canvas.height] = [Math.round(across), Math.round(down)];
  const columns = Math.max(1, Math.min(Math.floor(across / width), limits.columns));
  const rows = Math.max(1, Math.min(Math.floor(down / width / 2) + cropped, limits.rows));
  paint(grid.keys());
  return { columns, rows, cell };
}

/** @param {Frame} frame
 * @param {ImageBitmap} [image] The picture's pixels, if they have changed. */
export function draw(frame, image) {
  const changed = new Set();
  if (frame.rows !== grid.length || frame.columns !== grid[0]?.length) {
    grid = Array.from({ length: frame.rows }, () => Array(frame.columns));
    pen().clearRect(0, 0, canvas.width, canvas.height);
  }
  for (const [column, row, ink, ground, style, symbols] of frame.runs) {
    const look = { ink: colour(ink), ground: colour(ground), style };
    grid[row]?.splice(column, symbols.length, ...symbols.map((symbol) => ({ symbol, ...look })));
    changed.add(row);
  }
  pictured = frame.picture;
  if (image) {
    [picture.width, picture.height] = [image.width, image.height];
    picture.getContext("2d")?.drawImage(image, 0, 0);
    image.close();
  }
  paint(changed);
  // The text is there to be searched; a screen reader has the live region.
  if (changed.size > 0) {
    canvas.textContent = grid.map((row) => row.map((cell) => cell.symbol).join("")).join("\n");
  }
}

/** The cell under a pointer, or the nearest.
 * @param {{ clientX: number, clientY: number }} pointer
 * @returns {Place} */
export function placeOf({ clientX, clientY }) {
  const [{ left, top }, [x, y]] = [stage.getBoundingClientRect(), origin()];
  const within = (/** @type {number} */ cells, count = 1) =>
    Math.max(0, Math.min(Math.floor(cells), count - 1));
  return {
    column: within(((clientX - left) * devicePixelRatio - x) / width, grid[0]?.length),
    row: within(((clientY - top) * devicePixelRatio - y) / width / 2, shownRows()),
  };
}

/** Where a cell starts on the stage, in CSS pixels.
 * @param {Frame["cursor"]} cell */
export function pointOf([column, row]) {
  const [x, y] = origin();
  return {
    left: (x + column * width) / devicePixelRatio,
    top: (y + row * 2 * width) / devicePixelRatio,
  };
}

/** A row's height in CSS pixels. */
export const rowHeight = () => (2 * width) / devicePixelRatio;

const shownRows = () => grid.length - cropped;

/** Where the first cell starts. What is left over is shared between the margins.
 * @returns {[number, number]} */
function origin() {
  const spare = [
    canvas.width - (grid[0]?.length ?? 0) * width,
    canvas.height - shownRows() * 2 * width,
  ];
  const [x = 0, y = 0] = spare.map((pixels) => Math.max(0, pixels >> 1));
  return [x, y];
}

/** @param {Iterable<number>} rows */
function paint(rows) {
  const [left, top] = origin();
  picture.hidden = !pictured;
  if (pictured) {
    const [column, row, columns, lines] = pictured;
    const px = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
    picture.style.left = px(left + column * width);
    picture.style.top = px(top + row * 2 * width);
    picture.style.width = px(columns * width);
    picture.style.height = px(lines * 2 * width);
  }
  for (const row of rows) if (row < shownRows()) paintRow(pen(), row, left, top + row * 2 * width);
}

/** @type {(pen: CanvasRenderingContext2D, row: number, left: number, y: number) => void} */
function paintRow(pen, row, left, y) {
  const [cells, height] = [grid[row] ?? [], 2 * width];
  // The outer cells' backgrounds run on into the margins.
  const [from, to] = [row === 0 ? 0 : y, row === shownRows() - 1 ? canvas.height : y + height];
  pen.save();
  pen.beginPath();
  pen.rect(0, from, canvas.width, to - from);
  pen.clip();
  cells.forEach(({ ground, style }, column) => {
    const x = left + column * width;
    const [start, end] = [
      column === 0 ? 0 : x,
      column === cells.length - 1 ? canvas.width : x + width,
    ];
    pen.fillStyle = ground;
    pen.fillRect(start, from, end - start, to - from);
    if (style & PICTURE) pen.clearRect(x, y, width, height);
  });
  pen.textAlign = "center";
  cells.forEach(({ symbol, ink, ground, style }, column) => {
    if (symbol === " " && !(style & (UNDERLINED | CROSSED_OUT))) return;
    // A wide character is followed by an empty cell.
    const room = cells[column + 1]?.symbol === "" ? 2 * width : width;
    pen.setTransform(1, 0, 0, 1, left + column * width, y);
    pen.fillStyle = ink;
    if (style & UNDERLINED) pen.fillRect(0, height - 2 * thin(width), width, thin(width));
    if (style & CROSSED_OUT) pen.fillRect(0, Math.round(0.55 * height), width, thin(width));
    const shape = shapes.get(symbol);
    if (shape) {
      shape(pen, width, height, ground);
      pen.globalAlpha = 1;
    } else {
      const face = `${style & ITALIC ? "italic" : ""} ${style & BOLD ? "bold" : ""}`;
      pen.font = `${face} ${width / 0.605}px ${FONTS}`;
      // The selector keeps a narrow ♥ or ▶ from becoming an emoji.
      const text =
        room === width && /\p{Extended_Pictographic}/u.test(symbol) ? `${symbol}\ufe0e` : symbol;
      pen.fillText(text, room / 2, Math.round(0.78 * height), room);
    }
  });
  pen.restore();
}

function pen() {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser has no canvas");
  return context;
}

/** @param {number} rgb */
function colour(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}
