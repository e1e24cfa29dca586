// The classroom recursions as subjects.

/** @import { Control } from "../../../../types.js" */
/** @import { Subject } from "./parts.js" */
import { range } from "../../../lib/dom.js";
import { navigate } from "../../../lib/location.js";
import { splitList } from "../../../lib/params.js";
import { button } from "../../../ui/button.js";
import { freshSeed, selectField, textField } from "../../../ui/controls.js";
import { LISTS } from "../glyphs.js";
import { binarySearchScene, mergesortScene, numbers, quicksortScene } from "../scenes/bars.js";
import { hanoiScene } from "../scenes/hanoi.js";
import { permutationsScene, treeWalkScene } from "../scenes/sequences.js";
import { tableScene } from "../scenes/tables.js";
import { action, comparing, resets, sizeField } from "./parts.js";

const RECURSIVE = { recursive: "Recursive" };
const TAIL_REMOVED = { "tail-removed": "Tail call removed" };
const ORDERS = { in: "In-order", pre: "Pre-order", post: "Post-order" };
const TREE_MEASURES = { calls: "Calls", max_depth: "Greatest depth" };
const COMPARISONS = { comparisons: "Comparisons", ...TREE_MEASURES };

/**
 * @param {string} name
 * @param {string} title
 * @param {number} n
 * @param {Record<string, string>} ownForm The form that only some functions have.
 * @returns {Subject}
 */
function numeric(name, title, n, ownForm) {
  const forms = {
    ...RECURSIVE,
    "tail-recursive": "Tail-recursive",
    ...ownForm,
    iterative: "Iterative",
    "explicit-stack": "Explicit stack",
  };
  const loop = "tail-removed" in forms ? "tail-removed" : "iterative";
  return {
    title,
    ...comparing("form", "Form", forms, () => ({ n: sizeField(n, `/recursion/${name}/{n}`) })),
    request: ({ n, form }) => [`recursion/${name}/${Number(n)}`, { form }],
    measures: { ...TREE_MEASURES, repeated_calls: "Repeated calls" },
    beside: { "tail-recursive": loop, [loop]: "tail-recursive" },
    label: ({ event }) => event.args.n,
    scene: tableScene,
  };
}

/**
 * Values that are typed set the size. Otherwise the seed in the URL picks them.
 * @param {string} name
 * @param {number} initial
 * @returns {Record<string, Control>}
 */
function valueControls(name, initial) {
  const size = sizeField(initial, `/recursion/${name}/{n}`, ["values"]);
  let n = initial;
  const shuffle = () => navigate({ n, seed: freshSeed(), values: null, at: null });
  const sort = () =>
    navigate({
      n,
      values: range(n)
        .map((index) => index + 1)
        .join(),
      at: null,
    });
  return {
    n: {
      element: size.element,
      read(params) {
        const typed = splitList(params.get("values")).length;
        n = Number(size.read(typed > 0 ? new URLSearchParams({ n: `${typed}` }) : params));
        return `${n}`;
      },
    },
    values: textField({
      name: "values",
      label: "Values",
      initial: "",
      placeholder: "such as 5,2,4",
      resets,
    }),
    seed: { element: button("Shuffle", shuffle), read: (params) => params.get("seed") ?? "" },
    sorted: action(button("Sorted", sort)),
  };
}

/**
 * @param {string} name
 * @param {number} n
 * @param {Pick<Subject, "title" | "label" | "scene"> & Partial<Subject>} own Its `controls` follow
 *   those of the values.
 * @returns {Subject}
 */
function onValues(name, n, own) {
  const controls = () => ({ ...valueControls(name, n), ...own.controls?.() });
  return {
    request: ({ n, ...query }) => [`recursion/${name}/${n}`, query],
    measures: TREE_MEASURES,
    ...own,
    ...comparing("form", "Form", own.variants ?? RECURSIVE, controls),
  };
}

/** @type {Record<string, Subject>} */
export const RECURSIONS = {
  factorial: numeric("factorial", "Factorial", 6, TAIL_REMOVED),
  fibonacci: {
    ...numeric("fibonacci", "Fibonacci", 6, { memoized: "Memoized" }),
    highlight: { noun: "repeat", count: "repeated_calls" },
  },
  hanoi: { ...numeric("hanoi", "Towers of Hanoi", 3, TAIL_REMOVED), scene: hanoiScene },
  mergesort: onValues("mergesort", 8, {
    title: "Merge sort",
    measures: COMPARISONS,
    label: ({ event }) => numbers(event.args.values).join(" "),
    glyphs: LISTS,
    scene: mergesortScene,
  }),
  quicksort: onValues("quicksort", 8, {
    title: "Quicksort",
    measures: COMPARISONS,
    label: ({ event }) => numbers(event.data?.part).join(" "),
    glyphs: LISTS,
    scene: quicksortScene,
  }),
  "binary-search": onValues("binary-search", 15, {
    title: "Binary search",
    controls: () => ({
      target: textField({
        name: "target",
        label: "Target",
        initial: "",
        placeholder: "one of them",
        resets,
      }),
    }),
    variants: { ...RECURSIVE, ...TAIL_REMOVED },
    beside: { recursive: "tail-removed", "tail-removed": "recursive" },
    measures: COMPARISONS,
    label: ({ event }) => `${event.args.low}–${event.args.high}`,
    glyphs: LISTS,
    scene: binarySearchScene,
  }),
  "tree-walk": onValues("tree-walk", 7, {
    title: "Walking a tree",
    controls: () => ({
      order: selectField({ name: "order", label: "Order", choices: ORDERS, resets }),
    }),
    label: ({ event }) => event.args.node,
    scene: treeWalkScene,
  }),
  permutations: onValues("permutations", 3, {
    title: "Permutations",
    highlight: { noun: "permutation", count: "result" },
    label: ({ event }) => numbers(event.args.chosen).at(-1),
    scene: permutationsScene,
  }),
};
