// The ways in which the tree draws one call, around the point (0, 0).

/** @import { Child } from "../../lib/dom.js" */
/** @import { Call } from "./recording.js" */
/** @import { Moment } from "./subjects/parts.js" */
import { range, svg } from "../../lib/dom.js";
import { brief, written } from "../../lib/format.js";
import { withInfinity } from "./stack.js";

/**
 * @typedef {object} Sitter
 * @property {Call} call
 * @property {string} label
 * @property {number} room The width that it may take.
 * @property {Moment} moment
 */

/**
 * Sizes are in pixels.
 * @typedef {object} Glyphs
 * @property {number} column The least width for a leaf.
 * @property {number} level The least height for a level.
 * @property {number} reach From a glyph's centre to its top and its bottom.
 * @property {string[]} [levelNames] They take turns down the left side.
 * @property {(sitter: Sitter) => Child[]} draw
 */

const RADIUS = 11;
/** About the width of a digit in a label. */
const DIGIT = 6.8;
/** As many characters of a returned value as fit under a node. */
const VALUE_CHARS = 6;
/** The longer side of a board. */
const BOARD = 32;
/** In a smaller cell, only colour tells the players apart. */
const MIN_MARKED_CELL = 7;

/**
 * @param {string} kind
 * @param {number} y
 * @param {string} text
 */
const caption = (kind, y, text, x = 0) => svg("text", { class: `aside ${kind}`, x, y }, text);

/**
 * @param {number} width
 * @param {number} height
 * @param {number} rx
 */
const box = (width, height, rx) =>
  svg("rect", { class: "shape", x: -width / 2, y: -height / 2, width, height, rx });

/** @param {string} label */
const circle = (label) => [svg("circle", { class: "shape", r: RADIUS }), svg("text", {}, label)];

/**
 * @param {Sitter} sitter
 * @param {number} reach
 */
function result({ call, moment }, reach) {
  const isShown =
    call.end <= moment.at && (call.value ?? null) !== null && call.mark !== "backtrack";
  return isShown && caption("value", reach + 9, brief(call.value, VALUE_CHARS));
}

/** @type {Glyphs} */
export const CIRCLES = {
  column: 28,
  level: 40,
  reach: RADIUS,
  draw: (sitter) => [...circle(sitter.label), result(sitter, RADIUS)],
};

/**
 * A call's values in a pill. They give way to its result, if that is a list too.
 * @type {Glyphs}
 */
export const LISTS = {
  ...CIRCLES,
  level: 32,
  draw(sitter) {
    const { call, label, room, moment } = sitter;
    const isSorted = call.end <= moment.at && Array.isArray(call.value);
    const whole = isSorted ? [call.value].flat().join(" ") : label;
    const text = brief(whole, Math.max(3, Math.floor((room - 8) / DIGIT)));
    const pill = box(Math.max(2 * RADIUS, text.length * DIGIT + 8), 2 * RADIUS, RADIUS);
    return [pill, svg("text", {}, text), !isSorted && result(sitter, RADIUS)];
  },
};

/** @param {string[]} rows */
function smallBoard(rows) {
  const cell = BOARD / Math.max(rows.length, rows[0].length);
  const [width, height] = [cell * rows[0].length, cell * rows.length];
  const stones = rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, col) => {
      const [x, y, r] = [
        (col + 0.5) * cell - width / 2,
        (row + 0.5) * cell - height / 2,
        0.3 * cell,
      ];
      if (mark === ".") return [];
      const player = mark === "X" ? "first" : "second";
      if (cell < MIN_MARKED_CELL)
        return svg("circle", { class: `stone solid ${player}`, cx: x, cy: y, r });
      if (mark === "O") return svg("circle", { class: "stone second", cx: x, cy: y, r });
      const d = `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
      return svg("path", { class: "stone first", d });
    }),
  );
  const ruling = [
    ...range(rows.length - 1).map(
      (row) => `M${-width / 2} ${(row + 1) * cell - height / 2}h${width}`,
    ),
    ...range(rows[0].length - 1).map(
      (col) => `M${(col + 1) * cell - width / 2} ${-height / 2}v${height}`,
    ),
  ];
  return [
    box(width + 3, height + 3, 3),
    svg("path", { class: "ruling", d: ruling.join("") }),
    ...stones,
  ];
}

/**
 * A position, under the move that led to it. Until it is reached, only the move is known.
 * @type {Glyphs}
 */
export const POSITIONS = {
  column: 40,
  level: 58,
  reach: BOARD / 2 + 2,
  draw(sitter) {
    const { call, label, moment } = sitter;
    const position = call.event.data?.position;
    if (typeof position !== "string" || call.start > moment.at) return circle(label);
    const isBoard = /^[XO./]+$/.test(position);
    const text = brief(position, VALUE_CHARS + 1);
    const shape = isBoard
      ? smallBoard(position.split("/"))
      : [box(this.column - 2, 2 * RADIUS, 6), svg("text", { class: "position" }, text)];
    const reach = isBoard ? this.reach : RADIUS;
    return [...shape, call.parent && caption("move", -reach - 6, label), result(sitter, reach)];
  },
};

/**
 * A textbook's picture: triangles with their value so far and their bounds, over square leaves.
 * @type {Glyphs}
 */
export const MAX_AND_MIN = {
  column: 30,
  level: 56,
  reach: 15,
  levelNames: ["MAX", "MIN"],
  draw({ call, moment: { recording, at } }) {
    const { node, score, alpha, beta } = recording.scopeOf(call, at);
    /** @param {unknown} value */
    const shown = (value) => brief(withInfinity(written(value)), VALUE_CHARS);
    if (!Array.isArray(node)) return [box(26, 2 * RADIUS, 3), svg("text", {}, shown(node))];
    const down = call.event.depth % 2 === 0 ? 1 : -1;
    const hasBounds = alpha !== undefined && call.start <= at;
    return [
      svg("path", { class: "shape", d: `M0 ${-17 * down}l17 ${29 * down}h-34z` }),
      svg("text", { y: 3 * down }, score === undefined ? "" : shown(score)),
      hasBounds && caption("bound", -4, `α=${shown(alpha)}`, 19),
      hasBounds && caption("bound", 8, `β=${shown(beta)}`, 19),
    ];
  },
};
