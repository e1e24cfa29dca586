// Places the part of a recursion tree that matters now in a box of fixed size.
//
// A tree can have thousands of leaves. The largest subtree around the running call that fits is
// laid out whole; above it, each level shows just the path and its nearest siblings, folded.

/** @import { Call } from "./recording.js" */

/**
 * @typedef {object} Place
 * @property {number} x From 0 to 1.
 * @property {number} level
 * @property {number} share How much of the width is its own.
 */

/** Neighbours are at most this many columns apart, so that a small tree stays together. */
const MAX_SPACING = 3;

/**
 * @param {Call[]} stack The path from the root to the running call.
 * @param {number} at The current event.
 * @param {{ columns: number, levels: number }} room
 */
export function layOut(stack, at, { columns, levels }) {
  // The last level is kept for the running call's children, if it has any.
  const running = stack[stack.length - 1];
  const top = Math.max(0, stack.length + Math.min(1, running.children.length) - levels);
  /** @type {Map<Call, Place>} */
  const places = new Map();

  /**
   * @param {Call} call
   * @param {number} column
   * @param {number} count The columns in use, which are centred.
   * @param {number} span The columns that it has to itself.
   */
  function place(call, column, count, span) {
    const spacing = Math.min(1 / count, MAX_SPACING / columns);
    const x = 0.5 + (column - (count - 1) / 2) * spacing;
    // With one leaf, it is alone on its level.
    const share = count === 1 ? 1 : span * spacing;
    places.set(call, { x, level: call.event.depth - top, share });
  }

  /**
   * Gives each leaf a column from `first` on, and centres each call over its children.
   * @param {Call} call
   * @param {number} first
   * @param {number} count
   * @returns {number} The call's column.
   */
  function placeWhole(call, first, count) {
    const visible = call.event.depth - top < levels - 1 ? call.children : [];
    let next = first;
    const below = visible.map((child) => {
      next += child.leaves;
      return placeWhole(child, next - child.leaves, count);
    });
    const [left, right] =
      below.length > 0 ? [below[0], below[below.length - 1]] : [first, first + call.leaves - 1];
    place(call, (left + right) / 2, count, call.leaves);
    return (left + right) / 2;
  }

  /**
   * Spreads the calls around `siblings[centre]` over one level.
   * @param {Call[]} siblings
   * @param {number} centre
   */
  function placeRow(siblings, centre) {
    const first = Math.max(
      0,
      Math.min(centre - Math.floor(columns / 2), siblings.length - columns),
    );
    const row = siblings.slice(first, first + columns);
    row.forEach((call, column) => place(call, column, row.length, 1));
  }

  for (const call of stack.slice(top)) {
    const siblings = call.parent && places.has(call.parent) ? call.parent.children : [call];
    const fits = call.leaves <= columns;
    if (fits) placeWhole(call, 0, call.leaves);
    if (!fits || siblings.length > 1) placeRow(siblings, siblings.indexOf(call));
    if (fits) return places;
  }
  placeRow(
    running.children,
    running.children.findLastIndex(({ start }) => start <= at),
  );
  return places;
}
