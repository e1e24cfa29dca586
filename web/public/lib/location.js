// The page's state lives in the URL's fragment, as `#/view?name=value`.
//
// Each deliberate change is one entry in the history, and a change that alters nothing is none.

/** @import { Query } from "../../types.js" */

/** @typedef {Record<string, Query[string]>} Changes Parameters to set; `null` removes one. */

/** Browsers limit how often a page may rewrite its URL. */
const REWRITE_EVERY_MS = 300;

/** The state. The address bar may be `REWRITE_EVERY_MS` behind it. */
let fragment = location.hash;
let rewriting = 0;
/** @type {(isNewEntry: boolean) => void} */
let show = () => {};
/** @type {Map<string, string>} Each view's latest state. */
const latest = new Map();

/** @param {string} link */
function parse(link) {
  const [path, ...query] = link.split("?");
  return { view: path.slice("#/".length), params: new URLSearchParams(query.join("?")) };
}

export const currentLocation = () => parse(fragment);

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

/**
 * The link to a view as it was left.
 * @param {string} view
 */
export const linkBackTo = (view) => latest.get(view) ?? linkTo(view, {});

/**
 * @param {string[]} names
 * @returns {Changes}
 */
export const without = (names) => Object.fromEntries(names.map((name) => [name, null]));

/** @param {Changes} changes */
function changed(changes) {
  const { view, params } = currentLocation();
  return linkTo(view, { ...Object.fromEntries(params), ...changes });
}

/** @param {string} link */
function adopt(link) {
  fragment = link;
  latest.set(parse(link).view, link);
}

function rewrite() {
  clearTimeout(rewriting);
  rewriting = 0;
  if (location.hash === fragment) return;
  try {
    history.replaceState(null, "", fragment);
  } catch {
    // Past its limit Safari throws, and Chromium does nothing.
  }
  if (location.hash !== fragment) rewriteSoon();
}

function rewriteSoon() {
  rewriting ||= setTimeout(rewrite, REWRITE_EVERY_MS);
}

/**
 * @param {string} link
 * @param {boolean} replace
 */
function go(link, replace) {
  if (!replace) {
    rewrite();
    history.pushState(null, "", link);
  }
  adopt(link);
  rewrite();
  show(!replace);
}

/**
 * Changes the state and shows it. `replace` is for what follows from the last change, such as the
 * service's answer to a move: Back then undoes both.
 * @param {Changes} changes
 */
export function navigate(changes, { replace = false } = {}) {
  if (changed(changes) !== changed({})) go(changed(changes), replace);
}

/**
 * Follows a link within the page.
 * @param {string} link
 */
export function follow(link) {
  if (link !== fragment) go(link, false);
}

/**
 * Writes to the URL what the view is already showing. It may be called for every frame.
 * @param {Changes} changes
 */
export function remember(changes) {
  adopt(changed(changes));
  rewriteSoon();
}

/** Shows the same state again. */
export const refresh = () => show(false);

/**
 * Calls `listener` now, and whenever the state changes.
 * @param {(view: string) => string} known Gives the view that stands for a name in the URL.
 * @param {typeof show} listener Learns whether Back would undo the change.
 */
export function watchLocation(known, listener) {
  function arrive() {
    const { view, params } = parse(location.hash);
    go(linkTo(known(view), Object.fromEntries(params)), true);
  }
  show = listener;
  addEventListener("popstate", arrive);
  arrive();
}
