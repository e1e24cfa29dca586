// Queens on a chessboard, drawn in a coordinate system of one unit to a square.

/** @import { Square } from "../../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { h, range, svg } from "../lib/dom.js";

/**
 * @param {number} n
 * @param {string} label
 * @param {Child[]} pieces
 */
export function chessboard(n, label, ...pieces) {
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${n} ${n}`, role: "img", "aria-label": label },
    ...pieces,
  );
  return h("div", { class: "chessboard", "--n": n }, drawing);
}

/** @param {Square} square */
export function queen([row, col], kind = "") {
  return svg("use", {
    href: "#queen",
    class: `queen ${kind}`,
    x: col,
    y: row,
    width: 1,
    height: 1,
  });
}

/**
 * @param {Square} square
 * @param {string} kind
 */
export function tint([row, col], kind) {
  return svg("rect", { class: kind, x: col, y: row, width: 1, height: 1 });
}

/**
 * Colours each square by its count, and the highest most deeply.
 * @param {number[][]} counts
 * @param {Square[]} queens Their squares are left out: they would leave the others pale.
 */
export function heat(counts, queens) {
  const squares = counts
    .flatMap((line, row) => line.map((count, col) => ({ row, col, count })))
    .filter(({ row, count }) => count > 0 && queens.every(([taken]) => taken !== row));
  const highest = Math.max(...squares.map(({ count }) => count));
  return squares.map(({ row, col, count }) =>
    svg("rect", { class: "heat", x: col, y: row, width: 1, height: 1, "--heat": count / highest }),
  );
}

/**
 * A line between the centres of two squares.
 * @param {[Square, Square]} squares
 */
export function attackLine([[y1, x1], [y2, x2]]) {
  return svg("line", { class: "attack", x1, y1, x2, y2, transform: "translate(0.5 0.5)" });
}

/**
 * A dot on each empty square that one of `queens` attacks.
 * @param {number} n
 * @param {Square[]} queens
 */
export function attackDots(n, queens) {
  const squares = range(n).flatMap((row) => range(n).map((col) => [row, col]));
  const attacked = squares.filter(([row, col]) => {
    const offsets = queens.map(([r, c]) => [Math.abs(r - row), Math.abs(c - col)]);
    const empty = offsets.every(([down, across]) => down + across > 0);
    return empty && offsets.some(([down, across]) => down === 0 || across === 0 || down === across);
  });
  const dots = attacked.map(([row, col]) => `M${col + 0.5} ${row + 0.5}h0`);
  return svg("path", { class: "attacked", d: dots.join("") });
}

/**
 * @param {number[]} solution
 * @returns {Square[]}
 */
export const squaresOf = (solution) => solution.map((col, row) => [row, col]);
