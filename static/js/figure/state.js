// All that the page knows of a figure. The markup only shows it, and any worker can resume from it.

/** @import { Frame, Program, Request } from "../python/protocol.js" */
/** @import { Gesture } from "./controls.js" */
/**
 * @typedef {object} Version  What one program has come to. It is text and bytes, never nodes.
 * @property {Program} program
 * @property {Frame} frame  What is on show.
 * @property {string} controls  The form's first content.
 * @property {Uint8Array<ArrayBuffer>} [snapshot]  Python's state, if it can be pickled.
 *
 * @typedef {"poster" | "loading" | "live" | "error" | "stalled" | "suspended"} Phase
 *   `stalled`: its gestures wait for a retry. `suspended`: an edit is being tried.
 */

export class State {
  /** @type {Phase} */
  phase = "poster";
  /** How many results have been shown. */
  revision = 0;
  /** @type {Version | null} The reader's own, shown in place of the author's. */
  edit = null;
  /** Whether its worker held it, at last word. */
  open = false;
  /** @type {Gesture[]} In order. */
  waiting = [];
  /**
   * With no gesture, it is opening.
   * @type {{gesture?: Gesture, request: Request, stop: AbortController} | null}
   */
  asked = null;

  /** @param {Version} author */
  constructor(author) {
    this.author = author;
  }

  get shown() {
    return this.edit ?? this.author;
  }

  /** What the reader has done, and the picture does not show yet. */
  get unanswered() {
    return this.asked?.gesture ? [this.asked.gesture, ...this.waiting] : this.waiting;
  }

  /** @param {Gesture} gesture  Successive moves of one slider or handle merge. */
  add(gesture) {
    if (gesture.merges && this.waiting.at(-1)?.merges === gesture.merges) this.waiting.pop();
    this.waiting.push(gesture);
  }

  /** @param {string} control */
  awaits(control) {
    return this.waiting.some((gesture) => gesture.control === control);
  }
}
