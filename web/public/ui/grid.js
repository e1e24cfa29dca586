// A board of buttons. It is one stop for the Tab key, and the arrow keys move within it.

/** @import { Square } from "../../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { h, patch, range } from "../lib/dom.js";
import { isEnabled } from "./button.js";

/**
 * @typedef {object} Cell
 * @property {string} label Read out, and shown on hovering.
 * @property {string} [class]
 * @property {Child[]} [content]
 * @property {boolean} [disabled]
 */

/** @typedef {(square: Square, event: MouseEvent) => void} Pick */

/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * An arrow key's direction. The key then no longer scrolls the page.
 * @param {KeyboardEvent} event
 */
export function arrowOf(event) {
  const arrow = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow;
}

/**
 * The square of a grid that an element is part of.
 * @param {EventTarget | null} target
 */
export function squareOf(target) {
  const name = target instanceof Element && target.closest(".cell")?.getAttribute("data-square");
  return name ? /** @type {Square} */ (name.split(":").map(Number)) : undefined;
}

export class Grid {
  #shape = "";
  /** @type {Square} */
  #focused = [0, 0];
  /** @type {{ square?: Square, shape: string }} Where the pointer last went down. */
  #press = { shape: "" };
  #onPick;

  /**
   * @param {string} className
   * @param {Pick} [onPick] Without it the grid is a picture.
   * @param {Pick} [onAlternate] Takes right clicks, and picks with Shift held.
   */
  constructor(className, onPick, onAlternate) {
    this.#onPick = onPick;
    this.element = h("div", { class: `grid ${className}`, role: "group", "aria-label": "Board" });
    if (!onPick) return;
    this.element.onkeydown = (event) => this.#onKey(event);
    this.element.addEventListener("pointerdown", ({ target }) => {
      this.#press = { square: squareOf(target), shape: this.#shape };
    });
    this.element.onclick = (event) => this.#pick(event, (event.shiftKey && onAlternate) || onPick);
    if (!onAlternate) return;
    this.element.oncontextmenu = (event) => {
      event.preventDefault();
      this.#pick(event, onAlternate);
    };
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @param {(row: number, col: number) => Cell} cellAt
   */
  show(rows, cols, cellAt) {
    this.#shape = `${rows}x${cols}`;
    if (this.#focused[0] >= rows || this.#focused[1] >= cols) this.#focused = [0, 0];
    this.element.style.setProperty("--rows", `${rows}`);
    this.element.style.setProperty("--cols", `${cols}`);
    // With an element for each row, a square keeps its button when the board changes size.
    /** @param {number} row */
    const line = (row) => range(cols).map((col) => this.#draw([row, col], cellAt(row, col)));
    patch(this.element, ...range(rows).map((row) => h("div", {}, ...line(row))));
  }

  /**
   * Outlines the square that some text is about.
   * @param {Square | undefined} square
   */
  point(square) {
    this.element.querySelector(".pointed")?.classList.remove("pointed");
    if (square) this.#cell(square)?.classList.add("pointed");
  }

  /** @param {Square} square */
  #cell([row, col]) {
    return /** @type {HTMLElement | undefined} */ (this.element.children[row]?.children[col]);
  }

  /**
   * @param {Square} square
   * @param {Cell} cell
   */
  #draw(square, { label, content = [], disabled = false, class: kind = "" }) {
    const common = {
      class: `cell ${kind}`,
      "data-square": square.join(":"),
      "aria-label": label,
      title: label,
    };
    if (!this.#onPick) return h("div", { ...common, role: "img" }, ...content);
    const tabindex = `${square}` === `${this.#focused}` ? 0 : -1;
    return h("button", { ...common, tabindex, "aria-disabled": `${disabled}` }, ...content);
  }

  /**
   * @param {Square} square
   * @returns Its button, unless it is off the board.
   */
  #focus(square) {
    const cell = this.#cell(square);
    if (!cell) return undefined;
    this.#cell(this.#focused)?.setAttribute("tabindex", "-1");
    this.#focused = square;
    cell.tabIndex = 0;
    cell.focus();
    return cell;
  }

  /**
   * @param {MouseEvent} event
   * @param {Pick} pick
   */
  #pick(event, pick) {
    // A press commits a size that was being typed, and the board changes before the release.
    const resized = event.detail > 0 && this.#press.shape !== this.#shape;
    const square = resized ? this.#press.square : squareOf(event.target);
    const cell = square && this.#focus(square);
    if (cell && isEnabled(cell)) pick(square, event);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A held Enter would click again and again.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const [arrow, square] = [arrowOf(event), squareOf(event.target)];
    if (arrow && square) this.#focus([square[0] + arrow[0], square[1] + arrow[1]]);
  }
}
