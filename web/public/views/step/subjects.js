// What can be traced: each subject's request, its variants and its picture.

/** @import { Control, Query } from "../../../types.js" */
/** @import { Game } from "../play/games.js" */
/** @import { Call, Recording } from "./recording.js" */
import { limitsOf } from "../../lib/limits.js";
import { numberList } from "../../lib/params.js";
import { numberField, selectField, textField } from "../../ui/controls.js";
import { GAMES } from "../play/games.js";
import { gameScene, hanoiScene, queensScene, tableScene } from "./scenes.js";

/** @typedef {Record<string, string>} Options */
/** @typedef {{ recording: Recording, at: number, stack: Call[], options: Options }} Moment */

/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {() => Record<string, Control>} controls
 * @property {(options: Options) => [path: string, query: Query]} request
 * @property {string} variant The option that the chart compares.
 * @property {Record<string, string>} variants
 * @property {Record<string, string>} measures The summary's fields that the chart shows.
 * @property {{ noun: string, count: string }} [highlight] What "next" jumps to, and the
 *   summary's field that counts them.
 * @property {(call: Call, recording: Recording) => unknown} label A call's name in the tree.
 * @property {(moment: Moment) => Element} scene
 */

const resets = ["at"];

/**
 * @param {string} variant
 * @param {string} label
 * @param {Record<string, string>} variants
 * @param {() => Record<string, Control>} others
 */
function comparing(variant, label, variants, others) {
  const control = () => selectField({ name: variant, label, choices: variants, resets });
  return { variant, variants, controls: () => ({ ...others(), [variant]: control() }) };
}

/**
 * @param {number} initial
 * @param {string} route
 */
const sized = (initial, route) => () => ({
  n: numberField({ name: "n", label: "Size n", initial, ...limitsOf(route, "n"), resets }),
});

const METHODS = { scan: "Scan", marks: "Marks", arrays: "Arrays", bits: "Bits" };
const ALGORITHMS = { "alpha-beta": "Alpha-beta", minimax: "Minimax" };
const TAIL_REMOVED = { "tail-removed": "Tail call removed" };

/** @type {Subject} */
const QUEENS = {
  title: "N-Queens",
  ...comparing("method", "Method", METHODS, sized(5, "/queens/{n}/trace")),
  request: ({ n, method }) => [`queens/${Number(n)}/trace`, { method }],
  measures: { checks: "Cells, flags or words touched", calls: "Calls" },
  highlight: { noun: "solution", count: "solutions" },
  label: ({ parent, start }, recording) => parent && recording.localsOf(parent, start).col,
  scene: queensScene,
};

/**
 * @param {string} name
 * @param {string} title
 * @param {number} n
 * @param {Record<string, string>} ownForm The form that only some functions have.
 * @returns {Subject}
 */
function classroom(name, title, n, ownForm) {
  const forms = {
    recursive: "Recursive",
    ...ownForm,
    iterative: "Iterative",
    "explicit-stack": "Explicit stack",
  };
  return {
    title,
    ...comparing("form", "Form", forms, sized(n, `/recursion/${name}/{n}`)),
    request: ({ n, form }) => [`recursion/${name}/${Number(n)}`, { form }],
    measures: { calls: "Calls", max_depth: "Greatest depth", repeated_calls: "Repeated calls" },
    label: ({ event }) => event.args.n,
    scene: tableScene,
  };
}

/**
 * @param {[string, Game]} entry
 * @returns {[string, Subject]}
 */
function search([name, game]) {
  const position = () => ({
    ...game.controls(),
    moves: textField({
      name: "moves",
      label: "After the moves",
      initial: "",
      placeholder: "such as 1,2",
      check: (text) => numberList("moves", text),
      resets,
    }),
    depth: numberField({
      name: "depth",
      label: "Depth",
      initial: game.traceDepth,
      ...limitsOf("/game/trace", "depth"),
      resets,
    }),
  });
  /** @type {Subject} */
  const subject = {
    title: game.title,
    ...comparing("algorithm", "Algorithm", ALGORITHMS, position),
    request: (options) => ["game/trace", { game: name, ...options }],
    measures: { calls: "Calls", evaluated: "Positions evaluated", cutoffs: "Cut-offs" },
    highlight: { noun: "cut-off", count: "cutoffs" },
    label: ({ event }) => event.args.move,
    scene: gameScene(game),
  };
  return [name, subject];
}

/** @type {Record<string, Subject>} */
export const SUBJECTS = {
  queens: QUEENS,
  factorial: classroom("factorial", "Factorial", 6, TAIL_REMOVED),
  fibonacci: {
    ...classroom("fibonacci", "Fibonacci", 6, { memoized: "Memoized" }),
    highlight: { noun: "repeat", count: "repeated_calls" },
  },
  hanoi: { ...classroom("hanoi", "Towers of Hanoi", 3, TAIL_REMOVED), scene: hanoiScene },
  ...Object.fromEntries(Object.entries(GAMES).map(search)),
};
