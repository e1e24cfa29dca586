// A board of buttons. It is one stop for the Tab key, and the arrow keys move within it.

/** @import { Child } from "../lib/dom.js" */
import { h, range } from "../lib/dom.js";

/** @typedef {{ label: string, class?: string, content?: Child[], disabled?: boolean }} Cell */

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
 * @param {string} className
 * @param {(index: number, secondary: boolean) => void} [onPick] Without it the grid is a picture.
 *   A right click or a held Shift key makes a pick secondary.
 */
export function buttonGrid(className, onPick) {
  const element = h("div", { class: `grid ${className}`, role: "group", "aria-label": "Board" });
  let shape = { rows: 0, cols: 0 };
  let focused = 0;

  /** @param {number} index */
  function focus(index) {
    element.children[focused]?.setAttribute("tabindex", "-1");
    const cell = /** @type {HTMLElement} */ (element.children[(focused = index)]);
    cell.tabIndex = 0;
    cell.focus();
  }

  /** @param {KeyboardEvent} event */
  element.onkeydown = (event) => {
    const arrow = arrowOf(event);
    if (!arrow) return;
    const row = Math.floor(focused / shape.cols) + arrow[0];
    const col = (focused % shape.cols) + arrow[1];
    if (row >= 0 && row < shape.rows && col >= 0 && col < shape.cols) focus(row * shape.cols + col);
  };

  /**
   * @param {Cell} cell
   * @param {number} index
   */
  function draw({ label, content = [], disabled, class: kind = "" }, index) {
    const attributes = { class: `cell ${kind}`, "aria-label": label };
    if (!onPick) return h("div", { ...attributes, role: "img" }, ...content);
    const tabindex = index === focused ? 0 : -1;
    // A truly disabled button could not hold the focus while the service thinks.
    const target = h(
      "button",
      { ...attributes, tabindex, "aria-disabled": `${!!disabled}` },
      ...content,
    );
    target.onclick = target.oncontextmenu = (event) => {
      event.preventDefault();
      focus(index);
      if (!disabled) onPick(index, event.shiftKey || event.type === "contextmenu");
    };
    return target;
  }

  return {
    element,
    /**
     * @param {number} rows
     * @param {number} cols
     * @param {(row: number, col: number) => Cell} cellAt
     */
    show(rows, cols, cellAt) {
      const hadFocus = element.contains(document.activeElement);
      if (rows !== shape.rows || cols !== shape.cols) focused = 0;
      shape = { rows, cols };
      element.style.setProperty("--rows", `${rows}`);
      element.style.setProperty("--cols", `${cols}`);
      const cells = range(rows * cols).map((index) =>
        cellAt(Math.floor(index / cols), index % cols),
      );
      element.replaceChildren(...cells.map(draw));
      if (hadFocus) focus(focused);
    },
  };
}
