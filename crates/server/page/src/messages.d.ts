// The socket's messages, as `src/web/incoming.rs` and `outgoing.rs` have them. Each is a JSON text.
// Binary messages are the pieces of an attachment, which belongs to the next text that takes one.

export type Lang = "en" | "pt";
export type Message = Record<Lang, string>;

export type FromPage =
  | { type: "hello"; lang: Lang | undefined; zone: string; window: Window }
  | { type: "resize"; window: Window }
  /** No frame is sent until the last one has been shown. */
  | { type: "shown" }
  | { type: "beat" }
  | { type: "copied" }
  /** Spelled as in `settings.toml`. */
  | { type: "key"; key: string }
  | { type: "text"; text: string }
  | { type: "pointer"; gesture: Gesture; column: number; row: number }
  /** These two take an attachment. */
  | { type: "paste" }
  | { type: "upload"; name: string };

/** The page passes over a type or a field that it does not know. */
export type ToPage =
  | { type: "welcome"; limits: Limits; mosaics: string[] }
  | Frame
  | { type: "sound"; tone: Tone | null }
  | { type: "copy"; text: string }
  | { type: "upload"; help: Message }
  | { type: "download"; name: string }
  | { type: "beat" }
  | End;

/** `cell` is a cell's width in a picture's pixels. */
export type Window = { columns: number; rows: number; cell: number };
export type Limits = { columns: number; rows: number; bytes: number };
export type End = { type: "end"; why: Message; retry: boolean };
export type Tone = { hertz: number; seconds: number; harmonics: number[] };

export type Button = "left" | "middle" | "right";
export type Gesture =
  | { press: Button }
  | { drag: Button }
  | { release: Button }
  | `scroll-${"up" | "down" | "left" | "right"}`;

/** Its attachment, if it has one, is the picture as a PNG. */
export type Frame = {
  type: "frame";
  columns: number;
  rows: number;
  runs: [column: number, row: number, ink: number, ground: number, style: number, string[]][];
  picture: [column: number, row: number, columns: number, rows: number] | null;
  cursor: [column: number, row: number];
  speech: string[];
  controls?: Controls;
};

export type Controls = { lang: Lang; typing: boolean; touch: Touch; actions: Action[] };
export type Touch = "tap" | "mark" | "draw";
export type Action = {
  label: string;
  description: string;
  main: boolean;
  keys: [spelling: string, name: string][];
};
