// Reads the values of the URL's parameters.

/** @import { Limits } from "../../types.js" */
import { grouped } from "./format.js";
import { Refusal } from "./refusal.js";

/**
 * @param {string} name
 * @param {string | null} text Absent means `min`.
 * @param {Limits} limits
 */
export function wholeNumber(name, text, { min = 0, max = Number.MAX_SAFE_INTEGER } = {}) {
  const number = text === "" ? NaN : Number(text ?? min);
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  const bounded = max < Number.MAX_SAFE_INTEGER;
  if (!bounded && number > max) throw new Refusal(name, `${text} is too large`);
  const allowed = `from ${grouped(min)} ${bounded ? `to ${grouped(max)}` : "up"}`;
  throw new Refusal(name, `must be a whole number ${allowed}${text && `, not ${text}`}`);
}

/**
 * The items of a list-valued parameter, which may be in brackets.
 * @param {string | null} text
 */
export function splitList(text) {
  const items = (text ?? "").replace(/^\s*\[(.*)\]\s*$/, "$1");
  return items.split(/[,;\s]+/).filter(Boolean);
}

/**
 * @param {string} name
 * @param {string | null} text
 */
export function numberList(name, text) {
  const items = splitList(text);
  if (items.every((item) => /^\d+$/.test(item))) return items.map(Number);
  throw new Refusal(name, `must be whole numbers with commas between them, not ${text}`);
}
