// The game's side panels: sharing a puzzle, and bringing one's own.

/** @import { Limits } from "../../../types.js" */
import { h, patch, range } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { panel } from "../../ui/layout.js";

export function sharePanel() {
  const link = h("input", { readonly: true, "aria-label": "Link to this puzzle" });
  link.onfocus = () => link.select();
  // Browsers offer the clipboard only over HTTPS and on localhost.
  const copy = button("Copy link", copyLink, { hidden: !isSecureContext });

  async function copyLink() {
    await navigator.clipboard.writeText(link.value);
    patch(copy, "Link copied");
  }

  return {
    element: panel("Share, without your marks", h("div", { class: "share field" }, link, copy)),
    /** @param {string} fragment */
    show(fragment) {
      link.value = new URL(fragment, location.href).href;
      patch(copy, "Copy link");
    },
  };
}

/**
 * @param {Limits} starLimits
 * @param {(regions: string, stars: string) => void} onPlay
 */
export function pastePanel({ max = 1 }, onPlay) {
  const placeholder = "AAAB\nACBB\nCCDB\nCDDD";
  const regions = h("textarea", { name: "regions", rows: 5, placeholder, spellcheck: "false" });
  const stars = h(
    "select",
    { name: "stars" },
    ...range(max).map((less) => h("option", {}, less + 1)),
  );
  /** @type {(label: string, input: HTMLElement) => HTMLElement} */
  const field = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);
  const play = button("Play this board", () =>
    onPlay(regions.value.trim() || placeholder, stars.value),
  );
  return h(
    "details",
    { class: "panel paste" },
    h("summary", {}, "Paste a board of your own"),
    h(
      "p",
      { class: "note" },
      "One row on each line, with a letter, number or colour for each square.",
    ),
    field("Regions", regions),
    h("div", { class: "actions" }, field("Queens in each", stars), play),
  );
}
