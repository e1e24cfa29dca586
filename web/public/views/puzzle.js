// Fix queens and block squares, and see whether the board can still be finished.

/** @import { CheckReply, CountReply, PuzzleStep, SolvePuzzleReply, SolveReply, Square, SquaresReply, View } from "../../types.js" */
import { fetchJson, get, post } from "../lib/api.js";
import { h, patch, range } from "../lib/dom.js";
import { capitalized, counted, squareName } from "../lib/format.js";
import { limitsOf } from "../lib/limits.js";
import { navigate, without } from "../lib/location.js";
import { splitList } from "../lib/params.js";
import { keepRefusal, Refusal } from "../lib/refusal.js";
import { button, enable } from "../ui/button.js";
import {
  attackDots,
  attackLine,
  chessboard,
  heat,
  queen,
  squaresOf,
  tint,
} from "../ui/chessboard.js";
import { numberField, selectField, switchField } from "../ui/controls.js";
import { coordinateFrame } from "../ui/coordinates.js";
import { curlBox } from "../ui/curl.js";
import { Grid } from "../ui/grid.js";
import { byPointer, split, viewFrame } from "../ui/layout.js";
import { reportPanel } from "../ui/report.js";

/** Larger boards have squares too small to click. */
const MAX_N = 40;
/** How long a person is willing to wait for the number of completions, or for a reason. */
const TIMEOUT_MS = 3000;
/** The board draws all conflicts, and the report names this many. */
const CONFLICTS_NAMED = 4;
/** A longer argument is only summed up. */
const STEPS_LISTED = 12;
const BOARD_PARAMS = ["fixed", "blocked", "show"];
const TOOLS = { fixed: "Place queens", blocked: "Block squares" };

/** @typedef {{ n: number, fixed: string[], blocked: string[] }} Puzzle Squares are `row:col`. */

/**
 * @typedef {object} Marks What is drawn beside the puzzle itself.
 * @property {CheckReply["conflicts"]} [conflicts]
 * @property {Square[]} [hints]
 * @property {Square[]} [stuck] The lines that cannot get their queens.
 * @property {number[][]} [counts] The completions with a queen on each square.
 */

/** @param {string} name */
const toSquare = (name) => /** @type {Square} */ (name.split(":").map(Number));

/** @param {Square} square */
const nameOf = (square) => square.join(":");

/**
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
function picture(
  { n, fixed, blocked },
  { conflicts = [], hints = [], stuck = [], counts = [] } = {},
) {
  const inConflict = new Set(conflicts.flatMap(({ squares }) => squares.map(nameOf)));
  return chessboard(
    n,
    counted(fixed.length, "queen"),
    ...heat(counts, fixed.map(toSquare)),
    ...stuck.map((square) => tint(square, "stuck")),
    attackDots(n, fixed.map(toSquare)),
    ...blocked.map((name) => tint(toSquare(name), "blocked")),
    ...conflicts.map(({ squares }) => attackLine(squares)),
    ...fixed.map((name) => queen(toSquare(name), inConflict.has(name) ? "bad" : "")),
    ...hints.map((square) => queen(square, "hint")),
  );
}

/**
 * The squares of the rows and columns that a step is about.
 * @param {number} n
 * @param {PuzzleStep | undefined} step
 * @returns {Square[]}
 */
function linesOf(n, step) {
  return (step?.units ?? []).flatMap(({ row, column }) =>
    range(n).map((other) => /** @type {Square} */ ([row ?? other, column ?? other])),
  );
}

/**
 * The puzzle with `square` emptied, or put in `list` if it was not there.
 * @param {Puzzle} puzzle
 * @param {string} square
 * @param {"fixed" | "blocked"} list
 */
function toggled(puzzle, square, list) {
  /** @param {"fixed" | "blocked"} name */
  const edited = (name) => {
    const others = puzzle[name].filter((other) => other !== square);
    return (name === list && !puzzle[name].includes(square) ? [...others, square] : others).join();
  };
  return { fixed: edited("fixed"), blocked: edited("blocked"), show: null };
}

/**
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} col
 * @param {number} [count] The completions with a queen there, once they are known.
 */
function squareLabel({ fixed, blocked }, row, col, count) {
  const name = capitalized(squareName([row, col]));
  if (fixed.includes(`${row}:${col}`)) return `${name}, queen`;
  if (blocked.includes(`${row}:${col}`)) return `${name}, blocked`;
  return count === undefined ? name : `${name}, in ${counted(count, "completion")}`;
}

/** @param {CheckReply["conflicts"][number]} conflict */
const inWords = ({ squares, kind }) =>
  `The queens on ${squares.map(squareName).join(" and ")} share a ${kind}.`;

/**
 * The board shows a step's queens but not its crosses, so those are named.
 * @param {PuzzleStep} step
 */
const stepInWords = ({ reason, place, cross }) =>
  place.length > 0 ? reason : `${reason} Cross ${cross.map(squareName).join("; ")}.`;

/**
 * @param {string} name
 * @param {URLSearchParams} params
 */
function squareList(name, params) {
  const squares = splitList(params.get(name));
  const odd = squares.find((square) => !/^\d+:\d+$/.test(square));
  if (odd) throw new Refusal(name, `${odd} is not a square, such as 4:1`);
  return squares;
}

/** @implements {View} */
export class PuzzleView {
  #size = numberField({
    name: "n",
    label: "Queens",
    initial: 8,
    min: 1,
    max: MAX_N,
    resets: BOARD_PARAMS,
  });
  #tool = selectField({ name: "tool", label: "Tool", choices: TOOLS });
  #hideHeat = switchField({ name: "hide_heat", label: "Hide the heat map" });
  #clear = button("Clear", () => navigate(without(BOARD_PARAMS)));
  #hint = button("Hint", () => navigate({ show: "hint" }), { class: "button primary" });
  #reveal = button("Show a solution", () => navigate({ show: "solution" }));
  #report = reportPanel("This board", this.#hint, this.#reveal);
  #drawing = h("div");
  #grid = new Grid(
    "overlay",
    (square) => this.#toggle(square, this.#clickBlocks ? "blocked" : "fixed"),
    (square) => this.#toggle(square, "blocked"),
  );
  #frame = coordinateFrame(this.#drawing, this.#grid.element);
  #curl = curlBox();
  /** @type {Puzzle} */
  #puzzle = { n: 0, fixed: [], blocked: [] };
  #clickBlocks = false;

  element = viewFrame(
    {
      title: "Solve a puzzle",
      intro: byPointer(
        "Click to place a queen. Right-click, or hold Shift, to block a square.",
        "Tap to place a queen. To block squares, change the tool.",
      ),
      toolbar: [this.#size.element, this.#tool.element, this.#hideHeat.element, this.#clear],
    },
    split(this.#frame.element, this.#report.element, this.#curl.element),
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    const n = Number(this.#size.read(params));
    const [fixed, blocked] = [squareList("fixed", params), squareList("blocked", params)];
    this.#puzzle = { n, fixed, blocked };
    this.#clickBlocks = this.#tool.read(params) === "blocked";
    const wantsHeat = !this.#hideHeat.read(params);
    const board = { fixed: fixed.join(), blocked: blocked.join() };
    const checking = post(`queens/${n}/check`, { queens: fixed.map(toSquare) });
    const solving = get(`queens/${n}/solve`, board);
    const counting = get(`queens/${n}/count`, { ...board, timeout_ms: TIMEOUT_MS });
    const tallying = get(`queens/${n}/squares`, { ...board, timeout_ms: TIMEOUT_MS });
    this.#curl.show(checking, solving, counting, ...(wantsHeat ? [tallying] : []));
    patch(this.#drawing, picture(this.#puzzle));
    this.#labelSquares();
    this.#frame.show(n, n);
    const { say } = this.#report;
    say("waiting", "Checking…");

    /** @type {CheckReply} */
    const { valid, complete, conflicts } = await fetchJson(checking, signal);
    if (!valid) return this.#showConflicts(conflicts);

    /** @type {SolveReply} */
    const { status, solution } = await fetchJson(solving, signal);
    const hints = this.#showHints(solution ?? [], params.get("show"));
    if (status === "impossible") {
      say("bad", "No completion", "The rest cannot all fit.");
      if (n > (limitsOf("/puzzle/solve", "n").max ?? 0)) return;
      const explaining = get("puzzle/solve", { n, ...board, timeout_ms: TIMEOUT_MS });
      this.#curl.show(checking, solving, explaining);
      return this.#showReason(await fetchJson(explaining, signal));
    }
    if (status === "unknown") return say("plain", "Undecided", "The search ran out of time.");
    if (complete) return say("good", "Solved", "Every queen is safe.");
    const advice = hints.length === 1 ? [`Try ${squareName(hints[0])}.`] : [];
    const facts = [...advice, `${counted(n - fixed.length, "queen")} to go.`];
    say("good", "Solvable", ...facts, "Counting the completions…");

    /** @type {CountReply | Refusal} */
    const count = await fetchJson(counting, signal).catch(keepRefusal);
    if (count instanceof Refusal)
      return say("good", "Solvable", ...facts, "Counting the completions would take too long.");
    const title = counted(count.total, "completion");
    say("good", title, ...facts);
    // Hints would be hard to make out on it.
    if (!wantsHeat || hints.length > 0) return;

    /** @type {SquaresReply | Refusal} */
    const tally = await fetchJson(tallying, signal).catch(keepRefusal);
    if (tally instanceof Refusal)
      return say("good", title, ...facts, "A heat map would take too long.");
    patch(this.#drawing, picture(this.#puzzle, { counts: tally.squares }));
    this.#labelSquares(tally.squares);
    say("good", title, ...facts, "More completions have a queen on a warmer square.");
  }

  /** @param {number[][]} [counts] */
  #labelSquares(counts) {
    const { n } = this.#puzzle;
    this.#grid.show(n, n, (row, col) => ({
      label: squareLabel(this.#puzzle, row, col, counts?.[row][col]),
    }));
  }

  /**
   * @param {Square} square
   * @param {"fixed" | "blocked"} list
   */
  #toggle(square, list) {
    navigate(toggled(this.#puzzle, nameOf(square), list));
  }

  /** @param {boolean} possible */
  #offerHints(possible) {
    for (const action of [this.#hint, this.#reveal]) enable(action, possible);
  }

  /** @param {CheckReply["conflicts"]} conflicts */
  #showConflicts(conflicts) {
    this.#offerHints(false);
    patch(this.#drawing, picture(this.#puzzle, { conflicts }));
    this.#report.say(
      "bad",
      counted(conflicts.length, "conflict"),
      ...conflicts.slice(0, CONFLICTS_NAMED).map(inWords),
    );
  }

  /**
   * Draws the queens that are forced, and the lines that they leave without room.
   * @param {SolvePuzzleReply} reply
   */
  #showReason({ reason, steps = [] }) {
    if (!reason) return;
    const forced = steps.flatMap(({ place }) => place);
    const stuck = linesOf(this.#puzzle.n, steps.at(-1));
    patch(this.#drawing, picture(this.#puzzle, { hints: forced, stuck }));
    const way = steps.slice(0, -1).map((step, index) => `${index + 1}. ${stepInWords(step)}`);
    this.#report.say("bad", "No completion", reason, ...(way.length > STEPS_LISTED ? [] : way));
  }

  /**
   * Draws as much of `solution` as was asked for, and returns those squares.
   * @param {number[]} solution
   * @param {string | null} show
   */
  #showHints(solution, show) {
    const { fixed } = this.#puzzle;
    const missing = squaresOf(solution).filter((square) => !fixed.includes(nameOf(square)));
    const hints = show === "solution" ? missing : missing.slice(0, show === "hint" ? 1 : 0);
    patch(this.#drawing, picture(this.#puzzle, { hints }));
    this.#offerHints(missing.length > 0);
    return hints;
  }
}
