// A panel with a headline, buttons, and a few facts.

import { h, patch } from "../lib/dom.js";
import { panel } from "./layout.js";

/**
 * The facts come last, so that the buttons stay under the pointer when their number changes.
 * @param {string} title
 * @param {HTMLElement[]} actions
 */
export function reportPanel(title, ...actions) {
  const verdict = h("p", { class: "verdict", role: "status" });
  const details = h("ul", { class: "details", "aria-live": "polite" });
  const element = panel(title, verdict, h("div", { class: "actions" }, ...actions), details);
  element.classList.add("report");
  return {
    element,
    /**
     * @param {"good" | "bad" | "plain" | "waiting"} tone
     * @param {string} headline
     * @param {string[]} lines
     */
    say(tone, headline, ...lines) {
      verdict.dataset.tone = tone;
      patch(verdict, headline);
      patch(details, ...lines.map((line) => h("li", {}, line)));
    },
  };
}
