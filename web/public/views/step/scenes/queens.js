// The board during the search for queens, with the data that the chosen method keeps.

/** @import { Bindings, Square } from "../../../../types.js" */
/** @import { Moment } from "../subjects/parts.js" */
import { h, range, svg } from "../../../lib/dom.js";
import { counted } from "../../../lib/format.js";
import { attackDots, chessboard, queen, squaresOf, tint } from "../../../ui/chessboard.js";
import { coordinateFrame } from "../../../ui/coordinates.js";

/** On a larger board, the method's data for every event would not fit in a tab. */
export const MAX_N_WITH_DATA = 10;

/**
 * Every caller holds a queen; the call on top has one only while it places or removes it. A search
 * for the first solution leaves its queens standing.
 * @param {Moment} moment
 */
function columnsAt({ recording, at, stack, options }) {
  const [solvedAt = Infinity] = recording.highlights;
  const then = options.first ? Math.min(at, solvedAt) : at;
  const open = then === at ? stack : recording.stackAt(then);
  const holders = ["place", "remove"].includes(recording.actionAt(then)) ? open : open.slice(0, -1);
  return holders.map((call) => Number(recording.localsOf(call, then).col));
}

/**
 * The service has accepted the text, so its numbers come in pairs.
 * @param {string} text
 * @returns {Square[]}
 */
function squaresIn(text) {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  return range(numbers.length / 2).map((index) => [numbers[2 * index], numbers[2 * index + 1]]);
}

/** @param {unknown} attackers */
function counts(attackers) {
  return /** @type {number[][]} */ (attackers).flatMap((counts, row) =>
    counts.map((count, col) =>
      svg("text", { class: "count", x: col + 0.5, y: row + 0.5 }, count || ""),
    ),
  );
}

/**
 * @param {string} name
 * @param {boolean[]} bits
 * @param {number} [changed] The index of the one that has just been written.
 */
function strip(name, bits, changed) {
  const cells = bits.map((bit, index) =>
    h("span", { class: `${bit ? "set" : ""} ${index === changed ? "changed" : ""}` }, Number(bit)),
  );
  const label = `${name}: ${bits.map(Number).join("")}`;
  return h(
    "div",
    { class: "strip", role: "img", "aria-label": label },
    h("b", {}, name),
    h("div", {}, ...cells),
  );
}

/**
 * What the method knows besides the board itself.
 * @param {Bindings} data
 * @param {number} n
 * @param {Square | undefined} touched The square of the queen that is being placed or removed.
 */
function beneath(data, n, touched) {
  /** @param {string} text */
  const note = (text) => [h("p", { class: "note" }, text)];
  if (data.column_free) {
    const [row, col] = touched ?? [NaN, NaN];
    const indexes = { column_free: col, rising_free: row + col, falling_free: row - col + n - 1 };
    return Object.entries(indexes).map(([name, index]) =>
      strip(name, /** @type {boolean[]} */ (data[name]), index),
    );
  }
  if ("safe" in data) {
    return ["columns", "rising", "falling", "safe"].map((name) => {
      const bits = range(n).map((col) => ((Number(data[name]) >> col) & 1) === 1);
      return strip(`${name}[${data.row}]`, bits);
    });
  }
  if (data.attackers) return note("Each number counts a square's attackers.");
  if (n > MAX_N_WITH_DATA) return note(`A method's data is shown up to n = ${MAX_N_WITH_DATA}.`);
  const scanned = /** @type {Square[]} */ (data.scanned ?? []);
  return note(`${counted(scanned.length, "square")} scanned`);
}

/** @param {Moment} moment */
export function queensScene(moment) {
  const { recording, at, stack, options } = moment;
  const [n, row, action] = [Number(options.n), stack.length - 1, recording.actionAt(at)];
  const queens = squaresOf(columnsAt(moment));
  const touched = action === "place" || action === "remove" ? queens.at(-1) : undefined;
  const removed = action === "remove" ? queens.pop() : undefined;
  // Scanning leaves nothing behind, but the other methods' data lasts until it changes.
  const lasts = options.method !== "scan" && n <= MAX_N_WITH_DATA;
  const data = (lasts ? recording.latestData(at) : recording.events[at].data) ?? {};
  const scanned = /** @type {Square[]} */ (data.scanned ?? []);
  const isSolved = queens.length === n && action !== "place";
  const board = chessboard(
    n,
    `Queens in columns ${queens.map(([, col]) => col).join(", ") || "none"}`,
    ...range(row < n ? n : 0).map((col) => tint([row, col], "active")),
    ...scanned.map((square) => tint(square, "scanned")),
    ...squaresIn(options.blocked).map((square) => tint(square, "blocked")),
    ...squaresIn(options.fixed).map((square) => queen(square, "awaited")),
    ...(data.attackers ? counts(data.attackers) : [attackDots(n, queens)]),
    ...queens.map((square) => queen(square, isSolved ? "good" : "")),
    removed && queen(removed, "bad removed"),
  );
  const frame = coordinateFrame(board);
  frame.show(n, n);
  const below = beneath(data, n, touched);
  return h("div", { class: "annotated", "--lines": below.length }, frame.element, ...below);
}
