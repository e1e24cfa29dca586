// A place in a run, told so that it can be found in the run of another method or algorithm.

/** @import { Call } from "./recording.js" */
/** @import { Run } from "./run.js" */

/**
 * @typedef {object} Place
 * @property {{ label: unknown, rank: number }[]} path The calls below the root. `rank` counts the
 *   earlier siblings with the same label.
 * @property {string} action What the last of them was doing: "call", "return" or a step's action.
 * @property {number} rank How often it had done that before.
 */

/**
 * @param {Run} run
 * @param {Call} parent
 * @param {unknown} label
 */
function childrenCalled({ subject, recording }, parent, label) {
  return parent.children.filter((child) => subject.label(child, recording) === label);
}

/**
 * The positions of those of a call's own events that do `action`.
 * @param {Run} run
 * @param {Call} call
 * @param {string} action
 */
function doing({ recording }, call, action) {
  const own = [call.start, ...call.steps, call.end].filter(Number.isFinite);
  return own.filter((at) => recording.actionAt(at) === action);
}

/**
 * @param {Run} run
 * @param {number} at
 * @returns {Place}
 */
export function placeOf(run, at) {
  const stack = run.recording.stackAt(at);
  const path = stack.slice(1).map((call, depth) => {
    const label = run.subject.label(call, run.recording);
    return { label, rank: childrenCalled(run, stack[depth], label).indexOf(call) };
  });
  const action = run.recording.actionAt(at);
  return { path, action, rank: doing(run, stack[path.length], action).indexOf(at) };
}

/**
 * The position of `place`, or else of the deepest call on the way to it. Nothing, while events that
 * are not loaded may still hold it.
 * @param {Run} run
 * @param {Place} place
 */
export function positionOf(run, { path, action, rank }) {
  let call = run.recording.calls[0];
  const nearest = () => (call.end < Infinity || run.has(run.last) ? call.start : undefined);
  for (const step of path) {
    const child = childrenCalled(run, call, step.label)[step.rank];
    if (!child) return nearest();
    call = child;
  }
  return doing(run, call, action)[rank] ?? nearest();
}
