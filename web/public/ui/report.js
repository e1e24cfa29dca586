// A panel with a headline, a few facts under it, and buttons.

import { fill, h } from "../lib/dom.js";
import { panel } from "./layout.js";

/**
 * @param {string} title
 * @param {HTMLElement[]} actions
 */
export function reportPanel(title, ...actions) {
  const verdict = h("p", { class: "verdict" });
  const details = h("ul", { class: "details" });
  const report = h("div", { role: "status" }, verdict, details);
  return {
    element: panel(title, report, h("div", { class: "actions" }, ...actions)),
    /**
     * @param {"good" | "bad" | "plain" | "waiting"} tone
     * @param {string} headline
     * @param {string[]} lines
     */
    say(tone, headline, ...lines) {
      verdict.dataset.tone = tone;
      verdict.textContent = headline;
      fill(details, ...lines.map((line) => h("li", {}, line)));
    },
  };
}
