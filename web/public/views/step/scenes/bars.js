// The values of a sort or a search as bars, coloured by their part in the running call.

/** @import { Call } from "../recording.js" */
/** @import { Moment } from "../subjects/parts.js" */
import { h } from "../../../lib/dom.js";

/** More bars than this are too narrow for their numbers. */
const MAX_LABELLED = 16;

/** @param {unknown} list */
export const numbers = (list) => /** @type {number[]} */ (list ?? []);

/**
 * @param {number[]} values
 * @param {(index: number) => string} roleOf A class for each bar.
 * @param {Record<string, string>} legend What the classes mean.
 */
function bars(values, roleOf, legend) {
  const [least, most] = [Math.min(0, ...values), Math.max(...values)];
  const isLabelled = values.length <= MAX_LABELLED;
  const columns = values.map((value, index) =>
    h(
      "div",
      { class: roleOf(index), "--share": (value - least) / (most - least || 1) },
      isLabelled && h("b", {}, value),
      h("span"),
      isLabelled && h("small", {}, index),
    ),
  );
  const label = `Values: ${values.join(", ") || "none"}`;
  const keys = Object.entries(legend).map(([role, meaning]) => h("li", { class: role }, meaning));
  return h(
    "div",
    {},
    h(
      "div",
      { class: "skyline", "--count": values.length, role: "img", "aria-label": label },
      ...columns,
    ),
    h("ul", { class: "legend" }, ...keys),
  );
}

/**
 * Merge sort makes new lists. They are shown in the place of the part that they come from.
 * @param {Moment} moment
 */
export function mergesortScene({ recording, at, stack, summary }) {
  const values = [...numbers(summary.values)];
  const roles = values.map(() => "outside");
  let start = 0;
  for (const call of stack) {
    if (call.parent?.children[1] === call)
      start += numbers(call.parent.event.args.values).length >> 1;
    const { merged, left, right } = recording.localsOf(call, at);
    const parts =
      call.end === at ? { done: call.value } : { done: merged, first: left, second: right };
    const isRunning = call === stack.at(-1);
    if (isRunning) roles.fill("inside", start, start + numbers(call.event.args.values).length);
    let index = start;
    for (const [role, part] of Object.entries(parts)) {
      for (const value of numbers(part)) {
        if (isRunning) roles[index] = role;
        values[index++] = value;
      }
    }
  }
  return bars(values, (index) => roles[index], { done: "merged", first: "left", second: "right" });
}

/** @param {Moment} moment */
export function quicksortScene({ recording, at, stack, summary }) {
  const values = [...numbers(summary.values)];
  const settled = new Set();
  for (const event of recording.events.slice(0, at + 1)) {
    const { low, high } = recording.calls[event.id].event.args;
    if (event.event === "return" && low === high) settled.add(low);
    if (event.event !== "step" || !["swap", "settle"].includes(event.action)) continue;
    const [split, other] = [Number(event.locals.split), Number(event.locals.i ?? low)];
    [values[split], values[other]] = [values[other], values[split]];
    if (event.action === "settle") settled.add(split);
  }
  const running = stack[stack.length - 1];
  const { low, high, split, i } = scopeOf(running, { recording, at });
  /** @param {number} index */
  function roleOf(index) {
    if (settled.has(index)) return "done";
    if (index < low || index > high) return "outside";
    if (split === undefined || settled.has(split)) return "inside";
    const role = index === low ? "second" : index <= split ? "first" : "inside";
    return index === i ? `${role} probed` : role;
  }
  return bars(values, roleOf, { second: "pivot", first: "smaller", probed: "i", done: "in place" });
}

/** @param {Moment} moment */
export function binarySearchScene({ recording, at, stack, summary }) {
  const running = stack[stack.length - 1];
  const { low, high, middle } = scopeOf(running, { recording, at });
  /** @param {number} index */
  function roleOf(index) {
    if (running.end === at && index === running.value) return "done";
    if (index < low || index > high) return "outside";
    return index === middle ? "second probed" : "first";
  }
  const done = `target ${running.event.data?.target}`;
  return bars(numbers(summary.values), roleOf, { first: "low to high", second: "middle", done });
}

/**
 * A call's arguments and locals, all of which are numbers.
 * @param {Call} call
 * @param {Pick<Moment, "recording" | "at">} moment
 */
function scopeOf(call, { recording, at }) {
  return /** @type {Record<string, number>} */ (recording.scopeOf(call, at));
}
