// Draws the recursion tree: past calls solid, those on the stack in colour, future ones faint.

/** @import { Player } from "./player.js" */
/** @import { Call } from "./recording.js" */
/** @import { Moment, Subject } from "./subjects.js" */
import { svg } from "../../lib/dom.js";
import { brief } from "../../lib/format.js";
import { MARKS } from "./recording.js";
import { signature } from "./stack.js";
import { layOut } from "./tree-layout.js";

// In pixels.
const RADIUS = 11;
const COLUMN = 2 * RADIUS + 6;
const MIN_LEVEL = 40;
const MAX_LEVEL = 90;
const MARGIN = RADIUS + 5;
/** As many characters of a returned value as fit under a node. */
const VALUE_CHARS = 6;

/**
 * @param {Call} call
 * @param {number} at
 */
const phase = ({ start, end }, at) => (start > at ? "future" : end < at ? "past" : "open");

/** Marks a call that goes on beyond the events that are loaded. */
function moreToCome() {
  return svg(
    "g",
    { class: "more" },
    svg("path", { d: `M0 0l${2 * RADIUS} ${RADIUS}` }),
    svg("text", { x: 2.7 * RADIUS, y: RADIUS }, "…"),
  );
}

/**
 * @param {Moment} moment
 * @param {Subject} subject
 * @param {{ width: number, height: number, depth: number }} box `depth` is the tree's greatest.
 * @param {Player} player
 */
export function treeDrawing({ recording, at, stack }, subject, { width, height, depth }, player) {
  const inner = height - 3 * MARGIN;
  const levels = Math.min(depth, Math.floor(inner / MIN_LEVEL)) + 1;
  const levelHeight = Math.min(MAX_LEVEL, inner / Math.max(1, levels - 1));
  const columns = Math.max(1, Math.floor(width / COLUMN));
  const laidOut = [...layOut(stack, at, { columns, levels })];
  const points = new Map(
    laidOut.map(([call, { x, level }]) => [call, [x * width, MARGIN + level * levelHeight]]),
  );

  /** @param {[Call, number[]]} entry */
  function edge([call, [x, y]]) {
    if (!call.parent) return null;
    const [fromX, fromY] = points.get(call.parent) ?? [x, 0];
    const middle = (fromY + y) / 2;
    const d = `M${fromX} ${fromY}C${fromX} ${middle} ${x} ${middle} ${x} ${y}`;
    return svg("path", { class: `edge ${phase(call, at)}`, d });
  }

  /** @param {[Call, number[]]} entry */
  function node([call, [x, y]]) {
    const mark = call.markedAt <= at ? call.mark : undefined;
    const folded = call.children.length > 0 && !call.children.some((child) => points.has(child));
    const classes = ["node", phase(call, at), mark, call === stack.at(-1) && "running"];
    const showsValue = call.end <= at && mark !== "backtrack";
    return svg(
      "g",
      {
        class: classes.filter(Boolean).join(" "),
        transform: `translate(${x} ${y})`,
        // The tree has to hold still from the press to the release.
        onpointerdown: () => player.pause(),
        onclick: () => player.jump(call.start),
      },
      svg("title", {}, signature(call), mark && `\n${MARKS[mark]}`),
      folded && svg("path", { class: "fold", d: `M0 0l${RADIUS} ${RADIUS + 5}h${-2 * RADIUS}z` }),
      call.end === Infinity && moreToCome(),
      svg("circle", { r: RADIUS }),
      svg("text", {}, `${subject.label(call, recording) ?? "•"}`),
      showsValue && svg("text", { class: "value", y: RADIUS + 10 }, brief(call.value, VALUE_CHARS)),
    );
  }

  const entries = [...points];
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": "The recursion tree" },
    ...entries.map(edge),
    ...entries.map(node),
  );
}
