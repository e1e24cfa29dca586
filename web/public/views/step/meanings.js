// What each kind of event means, for someone who meets it for the first time.

/** @import { Moment } from "./subjects/parts.js" */

/** @type {Record<string, string>} */
const MEANINGS = {
  call: "A new record goes on the stack, with its own arguments and its place to return to.",
  return: "The record comes off the stack, and its caller goes on from the line that was waiting.",
  assign: "The call has returned, and a local takes its result.",
  recall: "The table already has this result, so no call is made.",
  jump: "Nothing would follow the call, so this record is used again with new arguments.",
  multiply: "One turn of the loop does the work of one call.",
  add: "The loop adds this to its total, and makes no call.",
  push: "The loop notes work that has to wait, as a call's record would.",
  pop: "The work that was noted last is done first.",
  move: "No smaller disk is in the way, so this one can move.",
  take: "Both halves are sorted, so the smaller of their first values comes next.",
  pivot: "The part's first value will split the others into smaller ones and the rest.",
  compare: "Is the value at i smaller than the pivot?",
  swap: "It is smaller, so it joins the smaller ones.",
  settle: "The pivot moves between the two sides, and never has to move again.",
  probe: "The middle value is the target, or else it rules out half of what is left.",
  visit: "It is this node's turn.",
  choose: "This value comes next, followed by every order of the others.",
  place: "No queen attacks this square, so the search tries it.",
  remove: "All that follows from this queen has been tried, so the search backtracks.",
  solution: "No choice is left to make: this is a solution.",
  evaluate: "This is a leaf. Its score needs no further search.",
  best: "For the player who moves here, this move is better than those before it.",
  cutoff:
    "Alpha has reached beta. A player higher up can do at least as well by avoiding this node, " +
    "so its other moves cannot matter.",
};

/** @param {Moment} moment */
export function meaningOf({ recording, at }) {
  const action = recording.actionAt(at);
  const isLast = action === "return" && recording.events[at].id === 0;
  return isLast ? "The first call has returned, and the run is over." : MEANINGS[action];
}
