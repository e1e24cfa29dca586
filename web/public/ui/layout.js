// The frame that all views share.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/**
 * @param {{ title: string, intro: Child, toolbar: Child[] }} head
 * @param {Child[]} content
 */
export function viewFrame({ title, intro, toolbar }, ...content) {
  return h(
    "div",
    { class: "view" },
    h("div", { class: "heading" }, h("h1", { tabindex: -1 }, title), h("p", {}, intro)),
    h("div", { class: "toolbar" }, ...toolbar),
    ...content,
  );
}

/**
 * Help that depends on what the person points with.
 * @param {string} mouse
 * @param {string} touch
 */
export function byPointer(mouse, touch) {
  return h("span", {}, h("span", { class: "mouse" }, mouse), h("span", { class: "touch" }, touch));
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(title, ...content) {
  return h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), ...content);
}

/**
 * A board on the left and its panels on the right; on a phone, the board and its report come first.
 * @param {Child} stage
 * @param {Child[]} panels
 */
export function split(stage, ...panels) {
  const side = h("div", { class: "side" }, ...panels);
  return h("div", { class: "split" }, h("div", { class: "panel stage" }, stage), side);
}
