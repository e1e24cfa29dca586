// Buttons that keep the focus while they cannot be used, which `disabled` ones do not.

import { h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {() => void} act
 * @param {Parameters<typeof h>[1]} attributes
 */
export function button(label, act, attributes = {}) {
  /** @param {{ currentTarget: Element }} event */
  const onclick = ({ currentTarget }) => isEnabled(currentTarget) && act();
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

/** @param {Element} target */
export const isEnabled = (target) => target.getAttribute("aria-disabled") !== "true";

/**
 * @param {Element} target
 * @param {boolean} enabled
 */
export function enable(target, enabled) {
  target.setAttribute("aria-disabled", `${!enabled}`);
}
