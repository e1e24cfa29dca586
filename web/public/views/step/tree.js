// Draws the recursion tree: past calls solid, those on the stack in colour, future ones faint, and
// pruned moves crossed out.

/** @import { Player } from "./player.js" */
/** @import { Call } from "./recording.js" */
/** @import { Moment, Subject } from "./subjects/parts.js" */
import { range, svg } from "../../lib/dom.js";
import { CIRCLES } from "./glyphs.js";
import { MARKS } from "./recording.js";
import { signature } from "./stack.js";
import { layOut } from "./tree-layout.js";

// In pixels.
const MAX_LEVEL = 90;
/** Above the first level and under the last, for a move and a value. */
const MARGIN = 16;
const LEVEL_NAME_WIDTH = 30;

/**
 * A move that will be pruned looks like any other until its cut-off.
 * @param {Call} call
 * @param {number} at
 */
function phase({ start, end, mark }, at) {
  return start > at ? "future" : mark === "pruned" ? mark : end < at ? "past" : "open";
}

/**
 * @param {Call} call
 * @param {string} label
 */
function nameOf(call, label) {
  return call.mark === "pruned" ? `Move ${label}` : `#${call.event.id} ${signature(call)}`;
}

/**
 * Marks a call that goes on beyond the events that are loaded.
 * @param {number} reach
 */
function moreToCome(reach) {
  return svg(
    "g",
    { class: "more" },
    svg("path", { d: `M0 0l${2 * reach} ${reach}` }),
    svg("text", { x: 2.7 * reach, y: reach }, "…"),
  );
}

/**
 * @param {Call} call
 * @param {number} at
 * @param {number[] | undefined} from Absent if the caller is above the box.
 * @param {number[]} to
 */
function edge(call, at, from, [x, y]) {
  if (!call.parent) return null;
  const [fromX, fromY] = from ?? [x, 0];
  const middle = (fromY + y) / 2;
  const d = `M${fromX} ${fromY}C${fromX} ${middle} ${x} ${middle} ${x} ${y}`;
  return svg("path", { class: `edge ${phase(call, at)}`, d });
}

/**
 * @param {Moment} moment
 * @param {Subject} subject
 * @param {{ width: number, height: number }} box
 * @param {Player} player
 */
export function treeDrawing(moment, subject, { width, height }, player) {
  const { recording, at, stack, summary } = moment;
  const glyphs = subject.glyphs ?? CIRCLES;
  const { reach, levelNames } = glyphs;
  const [left, top] = [levelNames ? LEVEL_NAME_WIDTH : 0, MARGIN + reach];
  const [innerWidth, innerHeight] = [width - left, height - 2 * top];
  const depth = Math.max(Number(summary.max_depth), recording.prunedDepth);
  const levels = Math.min(depth, Math.floor(innerHeight / glyphs.level)) + 1;
  const levelHeight = Math.min(MAX_LEVEL, innerHeight / Math.max(1, levels - 1));
  const columns = Math.max(1, Math.floor(innerWidth / glyphs.column));
  const places = layOut(stack, at, { columns, levels });
  const points = new Map(
    [...places].map(([call, { x, level, share }]) => [
      call,
      [left + x * innerWidth, top + level * levelHeight, share * innerWidth],
    ]),
  );

  /** @param {[Call, number[]]} entry */
  function node([call, [x, y, room]]) {
    const [state, mark] = [phase(call, at), call.markedAt <= at ? call.mark : undefined];
    const folded = call.children.length > 0 && !call.children.some((child) => points.has(child));
    const classes = new Set(["node", state, mark, call === stack.at(-1) && "running"]);
    const label = `${subject.label(call, recording) ?? "•"}`;
    const isCut = state === "pruned" && call.parent?.mark !== "pruned";
    const isCaller = state === "open" && call !== stack.at(-1);
    return svg(
      "g",
      {
        class: [...classes].filter(Boolean).join(" "),
        transform: `translate(${x} ${y})`,
        // The tree has to hold still from the press to the release.
        onpointerdown: () => player.pause(),
        onclick: () => player.jump(call.start),
      },
      svg("title", {}, nameOf(call, label), mark && `\n${MARKS[mark]}`),
      folded && svg("path", { class: "fold", d: `M0 0l${reach} ${reach + 5}h${-2 * reach}z` }),
      call.end === Infinity && moreToCome(reach),
      ...glyphs.draw({ call, label, room, moment }),
      isCut && svg("path", { class: "cross", d: `M-5 ${-reach - 12}l10 10m0 -10l-10 10` }),
      isCaller && svg("text", { class: "aside id", x: -8, y: -reach - 5 }, `#${call.event.id}`),
    );
  }

  const hiddenLevels = stack.findIndex((call) => points.has(call));
  const names = range(levelNames ? Math.min(levels, depth - hiddenLevels) : 0).map((level) =>
    svg(
      "text",
      { class: "level", y: top + level * levelHeight },
      levelNames?.[(hiddenLevels + level) % levelNames.length],
    ),
  );
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": "The recursion tree" },
    ...names,
    ...[...points].map(([call, point]) =>
      edge(call, at, call.parent && points.get(call.parent), point),
    ),
    ...[...points].map(node),
  );
}
