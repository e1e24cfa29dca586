// A player's marks, as the URL holds them: a character for each square, in reading order.

/** @import { Square } from "../../../types.js" */
import { Refusal } from "../../lib/refusal.js";

export const EMPTY = ".";
export const CROSS = "x";
export const QUEEN = "q";

/** Marks never change: an edit gives new ones. */
export class Marks {
  #cells;

  /**
   * @param {number} n
   * @param {string} text Empty squares at its end may be left out.
   */
  constructor(n, text = "") {
    if (text.length > n * n || /[^.xq]/.test(text))
      throw new Refusal("marks", "do not fit this board");
    this.n = n;
    this.#cells = text.padEnd(n * n, EMPTY);
  }

  /** @param {Square} square */
  at([row, col]) {
    return this.#cells[row * this.n + col];
  }

  /**
   * @param {string} mark
   * @returns {Square[]}
   */
  squaresWith(mark) {
    const places = [...this.#cells].flatMap((cell, place) => (cell === mark ? [place] : []));
    return places.map((place) => [Math.floor(place / this.n), place % this.n]);
  }

  /**
   * @param {string} mark
   * @param {Square[]} squares
   */
  with(mark, squares) {
    const cells = [...this.#cells];
    for (const [row, col] of squares) cells[row * this.n + col] = mark;
    return new Marks(this.n, cells.join(""));
  }

  toString() {
    return this.#cells.replace(/\.+$/, "");
  }
}
