// The traced code, with the running line and the lines that wait for a call to return.

/** @import { Call } from "./recording.js" */
/** @import { Moment } from "./subjects/parts.js" */
import { h, patch } from "../../lib/dom.js";

const KEYWORDS =
  "and|break|class|def|elif|else|for|from|if|import|in|is|not|or|return|while|yield|None|True|False";
const TOKENS = new RegExp(`(#.*|""".*|\\b(?:${KEYWORDS})\\b)`);

/** @param {string} statement */
function coloured(statement) {
  // Splitting on a group puts what it matched at the odd places.
  return statement.split(TOKENS).map((text, index) => {
    const kind = /^[#"]/.test(text) ? "comment" : "keyword";
    return index % 2 === 0 ? text : h("span", { class: kind }, text);
  });
}

/** @param {Call[]} callees Those that return to one line, from the root up. */
function returnMark(callees) {
  if (callees.length === 0) return null;
  const more = callees.length > 1 ? ` +${callees.length - 1}` : "";
  return h("mark", {}, `↩ #${callees[callees.length - 1].event.parent}${more}`);
}

/**
 * @param {string[]} source
 * @param {Moment} [moment] Absent for code that is only shown for comparison.
 */
function listing(source, moment) {
  const lines = source.map((text, index) => {
    const callees = moment?.stack.filter(({ event }) => event.returns_to_line === index) ?? [];
    const isRunning = moment?.recording.events[moment.at].line === index;
    return h(
      "li",
      { class: callees.length > 0 && "waiting", "aria-current": isRunning && "step" },
      h("code", { "--indent": text.search(/\S|$/) }, ...coloured(text.trimStart())),
      returnMark(callees),
    );
  });
  return h("ol", {}, ...lines);
}

/**
 * Shows the running function from its first line, unless that would hide the running line.
 * @param {HTMLElement} pane
 * @param {number[]} lines The indexes of those two.
 */
function reveal(pane, lines) {
  const items = pane.querySelectorAll("li");
  const [header, running] = lines.map((index) => items[index]);
  const withOneMore = running.offsetTop + 2 * running.offsetHeight;
  pane.scrollTop = Math.max(header.offsetTop, withOneMore - pane.clientHeight);
}

export function codePane() {
  /** Until these lines change, the reader may scroll away from them. */
  let shown = "";
  const element = h("div", { class: "code", tabindex: 0 });
  return {
    element,
    /**
     * @param {string[]} source
     * @param {Moment} moment
     * @param {{ name: string, source: string[] } | undefined} other
     */
    show(source, moment, other) {
      const comparison = other ? [h("h3", {}, other.name), listing(other.source)] : [];
      patch(element, listing(source, moment), ...comparison);
      const { recording, at, stack } = moment;
      const lines = [stack[stack.length - 1].event.line, recording.events[at].line];
      if (`${lines}` !== shown) reveal(element, lines);
      shown = `${lines}`;
    },
  };
}
