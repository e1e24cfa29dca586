// A trace's events, indexed so that the state after any one of them can be read off.

/** @import { Bindings, CallEvent, StepEvent, TraceEvent } from "../../../types.js" */

/**
 * One call, or a pruned move, which starts and ends at its cut-off. `start`, `end`, `steps` and
 * `markedAt` are positions in the list of events.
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

/** @typedef {"solution" | "backtrack" | "cutoff" | "repeat" | "pruned"} Mark */

/** @type {Record<Mark, string>} */
export const MARKS = {
  solution: "Solution",
  backtrack: "Dead end: backtrack",
  cutoff: "Cut-off",
  repeat: "Repeated subproblem",
  pruned: "Pruned",
};

/** On a wide board, the pruned moves beyond this many share one node. */
const SEPARATE_MOVES = 11;

/**
 * @param {CallEvent} event
 * @param {Call | undefined} parent
 * @param {number} at
 * @param {Mark | undefined} mark
 */
function attach(event, parent, at, mark) {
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
  parent?.children.push(call);
  return call;
}

/** @param {Call} call */
const leavesUnder = ({ children }) => children.reduce((sum, child) => sum + child.leaves, 0) || 1;

export class Recording {
  /** @type {TraceEvent[]} */
  events = [];
  /** @type {Call[]} */
  calls = [];
  /** @type {number[]} The events that are worth stopping for: solutions, cut-offs and repeats. */
  highlights = [];
  /** The depth of the deepest pruned node, which no call may have reached. */
  prunedDepth = 0;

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
      call.leaves = leavesUnder(call);
    }
  }

  /**
   * @param {CallEvent} event
   * @param {number} at
   */
  #open(event, at) {
    const parent = event.parent === null ? undefined : this.calls[event.parent];
    const mark = event.repeats === undefined ? undefined : "repeat";
    if (mark) this.highlights.push(at);
    this.calls.push(attach(event, parent, at, mark));
  }

  /**
   * @param {StepEvent} event
   * @param {number} at
   */
  #step({ id, action, locals }, at) {
    const call = this.calls[id];
    call.steps.push(at);
    if (action !== "solution" && action !== "cutoff") return;
    Object.assign(call, { mark: action, markedAt: at });
    this.highlights.push(at);
    const moves = /** @type {number[]} */ (locals.pruned ?? []);
    const subtrees = /** @type {unknown[] | undefined} */ (locals.pruned_nodes);
    const separate =
      subtrees || moves.length <= SEPARATE_MOVES + 1 ? moves : moves.slice(0, SEPARATE_MOVES);
    separate.forEach((move, index) => this.#prune(call, move, subtrees?.[index], at));
    if (separate !== moves) this.#prune(call, `+${moves.length - SEPARATE_MOVES}`, undefined, at);
  }

  /**
   * @param {Call} parent
   * @param {unknown} move
   * @param {unknown} node What the move leads to, in a tree that is known beforehand.
   * @param {number} at
   */
  #prune(parent, move, node, at) {
    const depth = parent.event.depth + 1;
    const event = { ...parent.event, depth, args: { move, node }, data: undefined };
    const call = attach(event, parent, at, "pruned");
    if (Array.isArray(node)) node.forEach((child, index) => this.#prune(call, index, child, at));
    Object.assign(call, { end: at, leaves: leavesUnder(call) });
    this.prunedDepth = Math.max(this.prunedDepth, depth);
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
   * A call's arguments and locals together.
   * @param {Call} call
   * @param {number} at
   */
  scopeOf(call, at) {
    return { ...call.event.args, ...this.localsOf(call, at) };
  }

  /**
   * The data of the last event that has any, up to `at`.
   * @param {number} at
   */
  latestData(at) {
    while (at > 0 && !this.events[at].data) at--;
    return this.events[at].data;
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
