// What a sitting at one puzzle has that its URL has not: earlier marks, the clock, and the hints.

import { counted } from "../../lib/format.js";

export class Session {
  /** @type {string[]} The marks as they have been, latest last. */
  #history = [];
  #started = Date.now();
  /** @type {number | undefined} */
  #finished;
  /** @type {Set<string>} The marks at which the player asked for a hint. */
  #hinted = new Set();

  /**
   * Notes the marks that are shown. Returning to the ones before, by Undo or Back, drops the latest.
   * @param {string} marks
   */
  visit(marks) {
    if (marks === this.#history.at(-2)) this.#history.pop();
    else if (marks !== this.#history.at(-1)) this.#history.push(marks);
  }

  /** The marks that Undo leads to, if there are any. */
  get previous() {
    return this.#history.at(-2);
  }

  /** @param {string} marks */
  hint(marks) {
    this.#hinted.add(marks);
  }

  /** Stops the clock, and sums up. A game that began before this sitting has no fair time. */
  finish() {
    this.#finished ??= Date.now();
    if (this.#history[0] !== "") return "Every queen is in its place.";
    const seconds = Math.round((this.#finished - this.#started) / 1000);
    const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    const { size } = this.#hinted;
    return `It took you ${time}, with ${size > 0 ? counted(size, "hint") : "no hints"}.`;
  }
}
