// The page's state lives in the URL's fragment, as `#/view?name=value`.

/** @import { Query } from "../../types.js" */

/** @typedef {Record<string, Query[string]>} Changes Parameters to set; `null` removes one. */

export function currentLocation() {
  const [path, query] = location.hash.split("?");
  return { view: path.slice("#/".length), params: new URLSearchParams(query) };
}

/**
 * A query string that keeps lists and squares readable.
 * @param {Query} query
 */
export function queryString(query) {
  const present = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(present.map(([name, value]) => [name, `${value}`])).toString();
  return text && `?${text.replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
}

/**
 * @param {string} view
 * @param {Query} query
 */
export const linkTo = (view, query) => `#/${view}${queryString(query)}`;

/** @param {Changes} changes */
function changed(changes) {
  const { view, params } = currentLocation();
  return linkTo(view, { ...Object.fromEntries(params), ...changes });
}

/**
 * Changes the state and shows it. With `replace`, the Back button skips the state that is left.
 * @param {Changes} changes
 */
export function navigate(changes, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", changed(changes));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Writes to the URL what the view is already showing.
 * @param {Changes} changes
 */
export function remember(changes) {
  history.replaceState(null, "", changed(changes));
}

/** @param {() => void} listener */
export function onNavigate(listener) {
  addEventListener("popstate", listener);
}

/**
 * Reads a number that the page itself uses, and so cannot leave to the server to check.
 * @param {string} name
 * @param {string | null} text Absent means `min`.
 * @param {number} min
 * @param {number} max
 */
export function wholeNumber(name, text, min, max = Number.MAX_SAFE_INTEGER) {
  const number = Number(text ?? min);
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  throw new RangeError(
    `${name}: this view takes a whole number from ${min} to ${max}, not ${text}`,
  );
}

/**
 * The items of a list-valued parameter.
 * @param {string | null} text
 */
export const splitList = (text) => (text ?? "").split(/[,;\s]+/).filter(Boolean);
