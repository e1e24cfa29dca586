// The banner that shows why a view failed.

import { fill, h } from "../lib/dom.js";
import { button } from "./controls.js";

/** @param {() => void} retry */
export function statusBar(retry) {
  const element = h("div", { class: "failure", role: "alert" });
  return {
    element,
    clear: () => fill(element),
    /** @param {unknown} error */
    fail(error) {
      const message = error instanceof Error ? error.message : `${error}`;
      const reset = h("a", { class: "button", href: location.hash.split("?")[0] || "#/" }, "Reset");
      fill(element, h("p", {}, message), button("Try again", retry), reset);
    },
  };
}
