// Numbers and values as the page writes them.

/** @import { Square } from "../../types.js" */

const GROUPED = new Intl.NumberFormat("en");

/** @param {number} number */
export const grouped = (number) => GROUPED.format(number);

/**
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A square, by the coordinates that its board shows.
 * @param {Square} square
 */
export const squareName = ([row, col]) => `row ${row}, column ${col}`;

/**
 * A traced value, whole.
 * @param {unknown} value
 */
export const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/**
 * A traced value, with an ellipsis in place of whatever does not fit in `width` characters.
 * @param {unknown} value
 * @param {number} width
 */
export function brief(value, width) {
  const text = written(value);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** @param {Record<string, unknown>} bindings */
export function assignments(bindings) {
  const present = Object.entries(bindings).filter(([, value]) => value !== null);
  return present.map(([name, value]) => `${name}=${written(value)}`).join(", ");
}
