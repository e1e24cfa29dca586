// Numbers and values as the page writes them.

const GROUPED = new Intl.NumberFormat("en");

/** @param {number} number */
export const grouped = (number) => GROUPED.format(number);

/**
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A traced value, with an ellipsis in place of whatever does not fit in `width` characters.
 * @param {unknown} value
 */
export function brief(value, width = 32) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** @param {Record<string, unknown>} bindings */
export function assignments(bindings) {
  const present = Object.entries(bindings).filter(([, value]) => value !== null);
  return present.map(([name, value]) => `${name}=${brief(value)}`).join(", ");
}
