// The state of the traced problem at one event: a board, the pegs, or the values known so far.

/** @import { Game } from "../play/games.js" */
/** @import { Moment } from "./subjects.js" */
import { h, range } from "../../lib/dom.js";
import { written } from "../../lib/format.js";
import { numberList } from "../../lib/params.js";
import { attackDots, chessboard, queen, squaresOf, tint } from "../../ui/chessboard.js";
import { coordinateFrame } from "../../ui/coordinates.js";

const PEGS = ["A", "B", "C"];
/** A table shows this many of its last rows, the latest on top. */
const TABLE_ROWS = 10;

/** @param {Moment} moment */
export function queensScene({ recording, at, stack, options }) {
  const n = Number(options.n);
  const action = recording.actionAt(at);
  const row = stack.length - 1;
  // Every caller holds a queen; the call on top has one only while it places or removes it.
  const holders = action === "place" || action === "remove" ? stack : stack.slice(0, -1);
  const queens = squaresOf(holders.map((call) => Number(recording.localsOf(call, at).col)));
  const removed = action === "remove" ? queens.pop() : undefined;
  const board = chessboard(
    n,
    `Queens in columns ${queens.map(([, col]) => col).join(", ") || "none"}`,
    ...range(row < n ? n : 0).map((col) => tint([row, col], "active")),
    attackDots(n, queens),
    ...queens.map((square) => queen(square, row === n ? "good" : "")),
    removed && queen(removed, "bad removed"),
  );
  const frame = coordinateFrame(board);
  frame.show(n, n);
  return frame.element;
}

/** @param {Moment} moment */
export function hanoiScene({ recording, at, options }) {
  const n = Number(options.n);
  const pegOf = range(n + 1).map(() => PEGS[0]);
  let moved = 0;
  for (const event of recording.events.slice(0, at + 1)) {
    if (event.event !== "step") continue;
    moved = Number(event.locals.disk);
    pegOf[moved] = `${event.locals.to}`;
  }
  const towers = PEGS.map((peg) => {
    const disks = range(n + 1).filter((disk) => disk > 0 && pegOf[disk] === peg);
    const shapes = disks.map((disk) =>
      h("span", { class: disk === moved ? "disk moved" : "disk", "--share": disk / n }),
    );
    const label = `Peg ${peg}: ${disks.join(", ") || "empty"}`;
    return h(
      "div",
      { role: "img", "aria-label": label },
      h("div", { class: "peg" }, ...shapes),
      peg,
    );
  });
  return h("div", { class: "pegs" }, ...towers);
}

/**
 * @param {string[]} headings
 * @param {unknown[][]} rows
 * @param {string} none What to say in place of an empty table.
 */
function table(headings, rows, none) {
  if (rows.length === 0) return h("p", { class: "note" }, none);
  /** @param {unknown[]} row */
  const cells = (row) => row.map((value) => h("td", {}, written(value)));
  const head = h("tr", {}, ...headings.map((heading) => h("th", {}, heading)));
  return h(
    "table",
    { class: "facts" },
    head,
    ...rows
      .slice(-TABLE_ROWS)
      .reverse()
      .map((row) => h("tr", {}, ...cells(row))),
  );
}

/** @param {Moment} moment */
function solvedSubproblems({ recording, at }) {
  /** @type {Map<unknown, [n: unknown, value: unknown, times: number]>} */
  const rows = new Map();
  for (const event of recording.events.slice(0, at + 1)) {
    if (event.event !== "return") continue;
    const { n } = recording.calls[event.id].event.args;
    rows.set(n, [n, event.value, (rows.get(n)?.[2] ?? 0) + 1]);
  }
  const sorted = [...rows.values()].sort(([a], [b]) => Number(a) - Number(b));
  return table(["n", "Value", "Times solved"], sorted, "No call has returned yet.");
}

/** @param {Moment} moment */
function loopTurns({ recording, at, stack: [root] }) {
  const turns = recording.stepsOf(root, at).slice(-TABLE_ROWS);
  const names = Object.keys(turns[0]?.locals ?? {});
  return table(
    names,
    turns.map(({ locals }) => names.map((name) => locals[name])),
    "The loop has not turned yet.",
  );
}

/** @param {Moment} moment */
function explicitStack({ recording, at, stack: [root] }) {
  const pending = [];
  for (const { action, locals } of recording.stepsOf(root, at)) {
    if (action === "push") pending.push([locals.height, locals.top]);
    if (action === "pop") pending.pop();
  }
  return table(["Height", "Waiting n"], pending, "The stack is empty.");
}

/** @param {Moment} moment */
export function tableScene(moment) {
  if (moment.options.form === "explicit-stack") return explicitStack(moment);
  const { calls } = moment.recording;
  const isLoop = calls.length === 1 && calls[0].steps.length > 0;
  return isLoop ? loopTurns(moment) : solvedSubproblems(moment);
}

/** @param {Game} game */
export function gameScene(game) {
  /** @param {Moment} moment */
  return ({ stack, options }) => {
    const searched = stack.slice(1).map((call) => call.event.args.move);
    const board = game.board();
    board.show({
      options,
      moves: [...numberList("moves", options.moves), ...searched].map(Number),
    });
    return board.element;
  };
}
