// Messages that float over the page: they are always in view, and move nothing under the pointer.

/** @import { Refusal } from "../lib/refusal.js" */
import { h, patch } from "../lib/dom.js";
import { capitalized } from "../lib/format.js";

const REFUSAL_SHOWN_MS = 8000;

/**
 * @param {string} kind
 * @param {"alert" | "status"} role
 */
function notice(kind, role) {
  const element = h("div", { class: `notice ${kind}`, role });
  return {
    element,
    clear: () => patch(element),
    /**
     * @param {string} message
     * @param {HTMLElement[]} actions
     */
    show: (message, ...actions) => patch(element, h("p", {}, message), ...actions),
  };
}

/** Why the view cannot show its state. */
export const failure = notice("failure", "alert");
/** Why the view is still waiting. */
export const delay = notice("delay", "status");
/** Why the last change was not made. */
export const refusal = notice("refusal", "alert");
let fading = 0;

/**
 * A refusal as a sentence that calls the field what its control does.
 * @param {Refusal} refused
 */
export function inWords({ field, message }) {
  const label = field && document.querySelector(`label:has([name="${field}"]) span`)?.textContent;
  return `${capitalized([label ?? field, message].filter(Boolean).join(": "))}.`;
}

/**
 * Says for a while why a change was not made.
 * @param {Refusal} refused
 */
export function refuse(refused) {
  refusal.show(inWords(refused));
  clearTimeout(fading);
  fading = setTimeout(refusal.clear, REFUSAL_SHOWN_MS);
}
