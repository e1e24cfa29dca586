// Fix queens and block squares, and see whether the board can still be finished.

/** @import { CheckReply, CountReply, SolveReply, Square, View } from "../../types.js" */
import { fetchJson, get, keepProblem, post, Problem } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { splitList, navigate, wholeNumber } from "../lib/location.js";
import { attackDots, attackLine, chessboard, queen, squaresOf, tint } from "../ui/chessboard.js";
import { button, numberField, selectField, without } from "../ui/controls.js";
import { curlBox } from "../ui/curl.js";
import { buttonGrid } from "../ui/grid.js";
import { split, viewFrame } from "../ui/layout.js";
import { reportPanel } from "../ui/report.js";

/** Larger boards have squares too small to click. */
const MAX_N = 40;
/** How long a person is willing to wait for the number of completions. */
const COUNT_TIMEOUT_MS = 3000;
const BOARD_PARAMS = ["fixed", "blocked", "show"];
const TOOLS = { fixed: "Places a queen", blocked: "Blocks a square" };

/** @typedef {{ n: number, fixed: string[], blocked: string[] }} Puzzle Squares are `row:col`. */

/** @param {string} name */
const toSquare = (name) => /** @type {Square} */ (name.split(":").map(Number));

/** @param {Square} square */
const nameOf = (square) => square.join(":");

/**
 * @param {Puzzle} puzzle
 * @param {CheckReply["conflicts"]} conflicts
 * @param {Square[]} hints
 */
function picture({ n, fixed, blocked }, conflicts = [], hints = []) {
  const inConflict = new Set(conflicts.flatMap(({ squares }) => squares.map(nameOf)));
  return chessboard(
    n,
    counted(fixed.length, "queen"),
    attackDots(n, fixed.map(toSquare)),
    ...blocked.map((name) => tint(toSquare(name), "blocked")),
    ...conflicts.map(({ squares }) => attackLine(squares)),
    ...fixed.map((name) => queen(toSquare(name), inConflict.has(name) ? "bad" : "")),
    ...hints.map((square) => queen(square, "hint")),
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
 */
function squareLabel({ fixed, blocked }, row, col) {
  const name = `Row ${row}, column ${col}`;
  if (fixed.includes(`${row}:${col}`)) return `${name}, queen`;
  return blocked.includes(`${row}:${col}`) ? `${name}, blocked` : name;
}

/** @param {CheckReply["conflicts"][number]} conflict */
const inWords = ({ squares, kind }) => `${squares.map(nameOf).join(" and ")} share a ${kind}.`;

/** @implements {View} */
export class PuzzleView {
  #size = numberField({ name: "n", label: "Queens", initial: 8, max: MAX_N, resets: BOARD_PARAMS });
  #tool = selectField({ name: "tool", label: "A click", choices: TOOLS });
  #clear = button("Clear", () => navigate(without(BOARD_PARAMS)));
  #hint = button("Hint", () => navigate({ show: "hint" }), { class: "button primary" });
  #reveal = button("Show a solution", () => navigate({ show: "solution" }));
  #report = reportPanel("This board", this.#hint, this.#reveal);
  #drawing = h("div");
  #grid = buttonGrid("overlay", (index, secondary) => this.#pick(index, secondary));
  #curl = curlBox();
  /** @type {Puzzle} */
  #puzzle = { n: 0, fixed: [], blocked: [] };
  #clickBlocks = false;

  element = viewFrame(
    {
      title: "Solve a puzzle",
      intro: "Click to place a queen. Right-click, or hold Shift, to block a square.",
      toolbar: [this.#size.element, this.#tool.element, this.#clear],
    },
    split(
      h("div", { class: "puzzle" }, this.#drawing, this.#grid.element),
      this.#report.element,
      this.#curl.element,
    ),
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    const n = wholeNumber("n", this.#size.read(params), 1, MAX_N);
    const [fixed, blocked] = [splitList(params.get("fixed")), splitList(params.get("blocked"))];
    this.#puzzle = { n, fixed, blocked };
    this.#clickBlocks = this.#tool.read(params) === "blocked";
    const board = { fixed: fixed.join(), blocked: blocked.join() };
    const checking = post(`queens/${n}/check`, { queens: fixed.map(toSquare) });
    const solving = get(`queens/${n}/solve`, board);
    const counting = get(`queens/${n}/count`, { ...board, timeout_ms: COUNT_TIMEOUT_MS });
    this.#curl.show(checking, solving, counting);
    fill(this.#drawing, picture(this.#puzzle));
    this.#grid.show(n, n, (row, col) => ({ label: squareLabel(this.#puzzle, row, col) }));
    const { say } = this.#report;
    say("waiting", "Checking…");

    /** @type {CheckReply} */
    const { valid, complete, conflicts } = await fetchJson(checking, signal);
    if (!valid) return this.#showConflicts(conflicts);

    /** @type {SolveReply} */
    const { status, solution } = await fetchJson(solving, signal);
    const hints = this.#showHints(solution ?? [], params.get("show"));
    if (status === "impossible") return say("bad", "No completion", "The rest cannot all fit.");
    if (status === "unknown") return say("plain", "Undecided", "The search ran out of time.");
    if (complete) return say("good", "Solved", "Every queen is safe.");
    const facts = [`${counted(n - fixed.length, "queen")} to go.`, ...hints];
    say("good", "Solvable", ...facts, "Counting the completions…");

    /** @type {CountReply | Problem} */
    const count = await fetchJson(counting, signal).catch(keepProblem);
    if (count instanceof Problem) say("good", "Solvable", ...facts, `No count: ${count.message}`);
    else say("good", counted(count.total, "completion"), ...facts);
  }

  /**
   * @param {number} index
   * @param {boolean} secondary
   */
  #pick(index, secondary) {
    const { n } = this.#puzzle;
    const list = secondary || this.#clickBlocks ? "blocked" : "fixed";
    navigate(toggled(this.#puzzle, nameOf([Math.floor(index / n), index % n]), list));
  }

  /** @param {CheckReply["conflicts"]} conflicts */
  #showConflicts(conflicts) {
    this.#hint.disabled = this.#reveal.disabled = true;
    fill(this.#drawing, picture(this.#puzzle, conflicts));
    this.#report.say("bad", counted(conflicts.length, "conflict"), ...conflicts.map(inWords));
  }

  /**
   * Draws as much of `solution` as was asked for, and returns a single hint in words.
   * @param {number[]} solution
   * @param {string | null} show
   */
  #showHints(solution, show) {
    const { fixed } = this.#puzzle;
    const missing = squaresOf(solution).filter((square) => !fixed.includes(nameOf(square)));
    const hints = show === "solution" ? missing : missing.slice(0, show === "hint" ? 1 : 0);
    fill(this.#drawing, picture(this.#puzzle, [], hints));
    this.#hint.disabled = this.#reveal.disabled = missing.length === 0;
    return hints.length === 1 ? [`Try row ${hints[0][0]}, column ${hints[0][1]}.`] : [];
  }
}
