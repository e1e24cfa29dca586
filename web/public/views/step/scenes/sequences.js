// Recursions that put values in a row: the walk of a search tree, and permutations.

/** @import { Call } from "../recording.js" */
/** @import { Moment } from "../subjects/parts.js" */
import { h, svg } from "../../../lib/dom.js";
import { numbers } from "./bars.js";

/** The search tree's drawing, in units that are about a pixel. */
const SIZE = { width: 290, height: 210, radius: 12, level: 52 };
/** As many permutations as fit under the choices. */
const LISTED = 12;

/**
 * @param {string} name
 * @param {unknown[]} items
 * @param {string} role
 */
function chips(name, items, role) {
  return h(
    "div",
    { class: `chips ${role}`, role: "img", "aria-label": `${name}: ${items.join(", ") || "none"}` },
    h("b", {}, name),
    ...items.map((item) => h("span", {}, `${item}`)),
  );
}

/** @param {Call} call */
const isNode = (call) => call.event.args.node !== null;

/**
 * @param {Call} call
 * @returns {Call[]}
 */
function leftToRight(call) {
  if (!isNode(call)) return [];
  return [...leftToRight(call.children[0]), call, ...leftToRight(call.children[1])];
}

/**
 * The calls on nodes have the shape of the search tree, and one page holds them all.
 * @param {Moment} moment
 */
export function treeWalkScene({ recording, at, stack, summary }) {
  const nodes = leftToRight(recording.calls[0]);
  const column = SIZE.width / nodes.length;
  const level = Math.min(SIZE.level, SIZE.height / Number(summary.max_depth));
  const radius = Math.max(2, Math.min(SIZE.radius, 0.9 * column, level / 2));
  const inner = SIZE.width - 2 * radius;
  const points = new Map(
    nodes.map((call, rank) => [
      call,
      [radius + (inner * (rank + 0.5)) / nodes.length, (call.event.depth + 0.5) * level],
    ]),
  );
  const edges = [...points].map(([call, point]) => {
    const from = call.parent && points.get(call.parent);
    return (
      from &&
      svg("path", { class: stack.includes(call) ? "edge open" : "edge", d: `M${from}L${point}` })
    );
  });
  const visited = nodes
    .filter(({ steps }) => steps[0] <= at)
    .sort((a, b) => a.steps[0] - b.steps[0]);
  const shapes = [...points].map(([call, point]) => {
    const tone = call.steps[0] <= at ? "done" : stack.includes(call) ? "open" : "";
    return svg(
      "g",
      {
        class: `vertex ${tone} ${call === stack.at(-1) ? "running" : ""}`,
        transform: `translate(${point})`,
      },
      svg("circle", { class: "shape", r: radius }),
      radius > SIZE.radius / 2 && svg("text", { "font-size": radius }, `${call.event.args.node}`),
    );
  });
  const picture = {
    viewBox: `0 0 ${SIZE.width} ${SIZE.height}`,
    role: "img",
    "aria-label": "The search tree",
  };
  return h(
    "div",
    { class: "scrolling" },
    svg("svg", picture, ...edges, ...shapes),
    chips(
      "visited",
      visited.map(({ event }) => event.args.node),
      "done",
    ),
  );
}

/** @param {Moment} moment */
export function permutationsScene({ recording, at, stack }) {
  const { chosen, rest } = stack[stack.length - 1].event.args;
  const count = recording.highlights.findLastIndex((found) => found <= at) + 1;
  const latest = recording.highlights.slice(Math.max(0, count - LISTED), count).reverse();
  const found = latest.map((position) => {
    const { args } = recording.calls[recording.events[position].id].event;
    return numbers(args.chosen).join(" ");
  });
  return h(
    "div",
    { class: "scrolling" },
    chips("chosen", numbers(chosen), "first"),
    chips("rest", numbers(rest), "inside"),
    chips(`${count} found`, found, "done"),
  );
}
