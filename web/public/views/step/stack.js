// The call stack as activation records, the running one first, and the last event in words.

/** @import { Call } from "./recording.js" */
/** @import { Moment } from "./subjects.js" */
import { h } from "../../lib/dom.js";
import { assignments, counted, written } from "../../lib/format.js";

/** Records below this many are only counted. */
const SHOWN_RECORDS = 16;

/** @param {Call} call */
export const signature = ({ event }) => `${event.function}(${assignments(event.args)})`;

/**
 * @param {string} name
 * @param {string | false | undefined} text
 */
const line = (name, text) => text && h("div", {}, h("span", {}, name), " ", text);

/** @param {Moment} moment */
export function stackRecords({ recording, at, stack }) {
  const shown = stack.slice(-SHOWN_RECORDS).reverse();
  const records = shown.map((call) => {
    const { returns_to, parent } = call.event;
    return h(
      "li",
      { class: call.markedAt <= at && call.mark },
      h("strong", {}, signature(call)),
      line("locals", assignments(recording.localsOf(call, at))),
      line("returns", call.end === at && written(call.value)),
      line("back to", returns_to ?? (parent !== null && `call ${parent}`)),
    );
  });
  const hidden = stack.length - shown.length;
  return [...records, hidden > 0 && h("li", {}, `and ${counted(hidden, "record")} below`)];
}

/** @param {Moment} moment */
export function narration({ recording, at }) {
  const event = recording.events[at];
  const call = recording.calls[event.id];
  if (event.event === "step") return `${event.action} ${assignments(event.locals)}`;
  if (event.event === "return") return `${signature(call)} returns ${written(event.value)}`;
  return `call ${signature(call)}${call.mark === "repeat" ? ", which was solved before" : ""}`;
}
