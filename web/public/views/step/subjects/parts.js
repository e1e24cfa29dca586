// What a subject of tracing is, and the pieces that subjects share.

/** @import { Control, Query, TraceReply } from "../../../../types.js" */
/** @import { Glyphs } from "../glyphs.js" */
/** @import { Call, Recording } from "../recording.js" */
import { limitsOf } from "../../../lib/limits.js";
import { numberField, selectField } from "../../../ui/controls.js";

/** @typedef {Record<string, string>} Options */

/**
 * @typedef {object} Moment
 * @property {Recording} recording
 * @property {number} at
 * @property {Call[]} stack
 * @property {Options} options
 * @property {TraceReply["summary"]} summary
 */

/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {() => Record<string, Control>} controls
 * @property {(options: Options) => [path: string, query: Query]} request
 * @property {string} variant The option that the chart compares.
 * @property {Record<string, string>} variants
 * @property {Record<string, string>} measures The summary's fields that the chart shows.
 * @property {Record<string, string>} [beside] For a variant, another whose code is shown with it.
 * @property {{ noun: string, count: string }} [highlight] What "next" jumps to, and the
 *   summary's field that counts them.
 * @property {(call: Call, recording: Recording) => unknown} label A call's name in the tree.
 * @property {Glyphs} [glyphs] How the tree draws calls, if not as labelled circles.
 * @property {(moment: Moment) => Element} scene
 */

export const resets = ["at"];

/**
 * @param {string} variant
 * @param {string} label
 * @param {Record<string, string>} variants A single one needs no control.
 * @param {() => Record<string, Control>} others
 */
export function comparing(variant, label, variants, others) {
  const control = () => selectField({ name: variant, label, choices: variants, resets });
  const withChoice = () => ({ ...others(), [variant]: control() });
  return { variant, variants, controls: Object.keys(variants).length > 1 ? withChoice : others };
}

/**
 * @param {number} initial
 * @param {string} route
 * @param {string[]} dependents Parameters that suit only one size.
 */
export function sizeField(initial, route, dependents = []) {
  const limits = limitsOf(route, "n");
  return numberField({
    name: "n",
    label: "Size n",
    initial,
    ...limits,
    resets: [...resets, ...dependents],
  });
}

/**
 * A button among the controls. It has no value of its own.
 * @param {HTMLElement} element
 * @returns {Control}
 */
export const action = (element) => ({ element, read: () => "" });
