// A trace's events, indexed so that the state after any one of them can be read off.

/** @import { Bindings, CallEvent, StepEvent, TraceEvent } from "../../../types.js" */

/**
 * One call. `start`, `end`, `steps` and `markedAt` are positions in the list of events.
 * @typedef {object} Call
 * @property {CallEvent} event
 * @property {Call | undefined} parent
 * @property {Call[]} children
 * @property {number} start
 * @property {number} end Infinite until its return has been loaded.
 * @property {number[]} steps
 * @property {unknown} [value]
 * @property {number} leaves How many calls under it, itself included, make no further call.
 * @property {Mark} [mark]
 * @property {number} markedAt
 */

/** @typedef {"solution" | "backtrack" | "cutoff" | "repeat"} Mark */

/** @type {Record<Mark, string>} */
export const MARKS = {
  solution: "Solution",
  backtrack: "Dead end: backtrack",
  cutoff: "Cut-off",
  repeat: "Repeated subproblem",
};

export class Recording {
  /** @type {TraceEvent[]} */
  events = [];
  /** @type {Call[]} */
  calls = [];
  /** @type {number[]} The events that are worth stopping for: solutions, cut-offs and repeats. */
  highlights = [];

  /** @param {TraceEvent[]} page The events that follow those already here. */
  append(page) {
    for (const event of page) {
      const at = this.events.push(event) - 1;
      if (event.event === "call") this.#open(event, at);
      else if (event.event === "step") this.#step(event, at);
      else this.#close(this.calls[event.id], event.value, at);
    }
    // Children come after their parents, so going backwards meets them first.
    for (const call of this.calls.toReversed()) {
      call.leaves = call.children.reduce((sum, child) => sum + child.leaves, 0) || 1;
    }
  }

  /**
   * @param {CallEvent} event
   * @param {number} at
   */
  #open(event, at) {
    const parent = event.parent === null ? undefined : this.calls[event.parent];
    const mark = event.repeats === undefined ? undefined : "repeat";
    /** @type {Call} */
    const call = {
      event,
      parent,
      children: [],
      start: at,
      end: Infinity,
      steps: [],
      leaves: 1,
      mark,
      markedAt: at,
    };
    if (mark) this.highlights.push(at);
    parent?.children.push(call);
    this.calls.push(call);
  }

  /**
   * @param {StepEvent} event
   * @param {number} at
   */
  #step({ id, action }, at) {
    const call = this.calls[id];
    call.steps.push(at);
    if (action !== "solution" && action !== "cutoff") return;
    Object.assign(call, { mark: action, markedAt: at });
    this.highlights.push(at);
  }

  /**
   * @param {Call} call
   * @param {unknown} value
   * @param {number} at
   */
  #close(call, value, at) {
    Object.assign(call, { value, end: at });
    const foundNothing = call.event.function === "solve_from" && value === 0;
    if (foundNothing) Object.assign(call, { mark: "backtrack", markedAt: at });
  }

  /**
   * The calls on the stack during the event at `at`, from the root up.
   * @param {number} at
   */
  stackAt(at) {
    const stack = [];
    /** @type {Call | undefined} */
    let call = this.calls[this.events[at].id];
    for (; call; call = call.parent) stack.push(call);
    return stack.reverse();
  }

  /**
   * The steps that `call` has taken by `at`.
   * @param {Call} call
   * @param {number} at
   */
  stepsOf(call, at) {
    const taken = call.steps.filter((step) => step <= at);
    return taken.map((step) => /** @type {StepEvent} */ (this.events[step]));
  }

  /**
   * @param {Call} call
   * @param {number} at
   * @returns {Bindings}
   */
  localsOf(call, at) {
    return this.stepsOf(call, at).reduce((locals, step) => Object.assign(locals, step.locals), {});
  }

  /**
   * "call", "return" or a step's action.
   * @param {number} at
   */
  actionAt(at) {
    const event = this.events[at];
    return event.event === "step" ? event.action : event.event;
  }
}
