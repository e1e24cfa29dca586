// Numbers along a board's top and left. Those of the square under the pointer light up.

/** @import { Child } from "../lib/dom.js" */
import { h, patch, range } from "../lib/dom.js";

/** Of more lines than this, only every fifth keeps its number. */
const MAX_NUMBERED = 20;

/** @param {number} lines */
const strideOf = (lines) => (lines > MAX_NUMBERED ? 5 : 1);

/** @param {number} count */
function axis(count) {
  /** @param {number} line */
  const number = (line) => h("span", { class: line % strideOf(count) > 0 && "minor" }, line);
  return range(count).map(number);
}

/**
 * @param {Element} frame
 * @param {{ clientX: number, clientY: number }} point
 */
function light(frame, { clientX: x, clientY: y }) {
  const [cols, rows] = frame.children;
  /**
   * @param {Element} numbers
   * @param {(box: DOMRect) => number} shareOf
   */
  function lightOne(numbers, shareOf) {
    const line = Math.floor(shareOf(numbers.getBoundingClientRect()) * numbers.children.length);
    numbers.querySelector(".lit")?.classList.remove("lit");
    numbers.children[line]?.classList.add("lit");
  }
  lightOne(cols, ({ left, width }) => (x - left) / width);
  lightOne(rows, ({ top, height }) => (y - top) / height);
}

/** @param {Child[]} layers The board, and whatever lies over it. */
export function coordinateFrame(...layers) {
  const [top, left] = ["top", "left"].map((side) =>
    h("div", { class: `axis ${side}`, "aria-hidden": "true" }),
  );
  const element = h(
    "div",
    { class: "framed", onpointermove: (event) => light(event.currentTarget, event) },
    top,
    left,
    h("div", { class: "layers" }, ...layers),
  );
  return {
    element,
    /**
     * @param {number} rows 0 for a board whose rows have no names.
     * @param {number} cols
     */
    show(rows, cols) {
      element.style.setProperty("--aspect", `${rows ? cols / rows : 1}`);
      element.style.setProperty("--numbers", `${cols / strideOf(cols)}`);
      patch(top, ...axis(cols));
      patch(left, ...axis(rows));
    },
  };
}
