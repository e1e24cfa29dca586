// What a numeric recursion knows so far: its results, its loop's turns or its explicit stack.

/** @import { Moment } from "../subjects/parts.js" */
import { h } from "../../../lib/dom.js";
import { written } from "../../../lib/format.js";

/** A table shows this many of its last rows, the latest on top. */
const TABLE_ROWS = 10;

/**
 * @param {string[]} headings
 * @param {unknown[][]} rows
 * @param {string} none What to say in place of an empty table.
 */
export function table(headings, rows, none) {
  if (rows.length === 0) return h("p", { class: "note" }, none);
  /** @param {unknown[]} row */
  const cells = (row) => row.map((value) => h("td", {}, written(value)));
  const head = h("tr", {}, ...headings.map((heading) => h("th", {}, heading)));
  return h(
    "table",
    { class: "facts" },
    head,
    ...rows
      .slice(-TABLE_ROWS)
      .reverse()
      .map((row) => h("tr", {}, ...cells(row))),
  );
}

/** @param {Moment} moment */
function solvedSubproblems({ recording, at }) {
  /** @type {Map<unknown, [n: unknown, value: unknown, times: number]>} */
  const rows = new Map();
  for (const event of recording.events.slice(0, at + 1)) {
    if (event.event !== "return") continue;
    const { n } = recording.calls[event.id].event.args;
    rows.set(n, [n, event.value, (rows.get(n)?.[2] ?? 0) + 1]);
  }
  const sorted = [...rows.values()].sort(([a], [b]) => Number(a) - Number(b));
  return table(["n", "Value", "Times solved"], sorted, "No call has returned yet.");
}

/** @param {Moment} moment */
function loopTurns({ recording, at, stack: [root] }) {
  const turns = recording.stepsOf(root, at).slice(-TABLE_ROWS);
  const names = Object.keys(turns[0]?.locals ?? {});
  return table(
    names,
    turns.map(({ locals }) => names.map((name) => locals[name])),
    "The loop has not turned yet.",
  );
}

/** @param {Moment} moment */
function accumulators({ stack }) {
  const rows = stack.map(({ event }) => Object.values(event.args));
  return table(Object.keys(stack[0].event.args), rows, "");
}

/**
 * @param {Moment} moment
 * @param {string[]} fields The parts of one entry.
 */
export function explicitStack({ recording, at, stack: [root] }, fields) {
  const entries = /** @type {unknown[]} */ (recording.localsOf(root, at).stack ?? []);
  const rows = entries.map((entry, index) => [index + 1, entry].flat());
  return table(["Height", ...fields], rows, "The stack is empty.");
}

/** @param {Moment} moment */
export function tableScene(moment) {
  if (moment.options.form === "explicit-stack") return explicitStack(moment, ["Waiting n"]);
  if (moment.options.form === "tail-recursive") return accumulators(moment);
  const { calls } = moment.recording;
  const isLoop = calls.length === 1 && calls[0].steps.length > 0;
  return isLoop ? loopTurns(moment) : solvedSubproblems(moment);
}
