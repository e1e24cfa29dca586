// The call stack as activation records, the running one first, and the last event in words.

/** @import { Bindings } from "../../../types.js" */
/** @import { Call } from "./recording.js" */
/** @import { Moment } from "./subjects/parts.js" */
import { h } from "../../lib/dom.js";
import { assignments, counted, written } from "../../lib/format.js";

/** Records below this many are only counted. */
const SHOWN_RECORDS = 16;

/** @param {string} text */
export const withInfinity = (text) => text.replaceAll(/"?(-?)\binf\b"?/g, "$1∞");

/** @param {Bindings} bindings */
const listed = (bindings) => withInfinity(assignments(bindings));

/** @param {Call} call */
export const signature = ({ event }) => `${event.function}(${listed(event.args) || "None"})`;

/** @param {Call} call */
const returned = ({ value }) => (value === null ? "None" : withInfinity(written(value)));

/**
 * @param {string} name
 * @param {string | false | undefined} text
 */
const line = (name, text) => text && h("div", {}, h("span", {}, name), " ", text, " ");

/**
 * An argument that has been given a new value is told apart from the call's other locals.
 * @param {Call} call
 * @param {Moment} moment
 */
function record(call, { recording, at, stack }) {
  const { id, parent, args, returns_to, returns_to_line = 0 } = call.event;
  const statement = call === stack.at(-1) ? `: ${returns_to}` : "";
  const set = Object.entries(recording.localsOf(call, at));
  const changed = set.filter(([name, value]) => name in args && value !== args[name]);
  return h(
    "li",
    { class: call.markedAt <= at && call.mark },
    h("span", { class: "id" }, `#${id}`),
    h("strong", {}, signature(call)),
    line("now", listed(Object.fromEntries(changed))),
    line("locals", listed(Object.fromEntries(set.filter(([name]) => !(name in args))))),
    line("returns", call.end === at && returned(call)),
    line("back to", returns_to && `#${parent}, line ${returns_to_line + 1}${statement}`),
  );
}

/** @param {Moment} moment */
export function stackRecords(moment) {
  const shown = moment.stack.slice(-SHOWN_RECORDS).reverse();
  const hidden = moment.stack.length - shown.length;
  const rest = hidden > 0 && h("li", {}, `and ${counted(hidden, "record")} below`);
  return [...shown.map((call) => record(call, moment)), rest];
}

/** @param {Moment} moment */
export function narration({ recording, at }) {
  const event = recording.events[at];
  const call = recording.calls[event.id];
  if (event.event === "step") return `${event.action} ${listed(event.locals)}`;
  if (event.event === "return") return `${signature(call)} returns ${returned(call)}`;
  return `call ${signature(call)}${call.mark === "repeat" ? ", which was solved before" : ""}`;
}
