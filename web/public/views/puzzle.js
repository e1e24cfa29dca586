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

/** @typedef {{ n: number, fixed: string[], blocked: string[] }} Puzzle Squares are `row:col`. */

/** @param {string} name */
const toSquare = (name) => /** @type {Square} */ (name.split(":").map(Number));

/**
 * @param {Puzzle} puzzle
 * @param {CheckReply["conflicts"]} conflicts
 * @param {Square[]} hints
 */
function picture({ n, fixed, blocked }, conflicts = [], hints = []) {
  const inConflict = new Set(conflicts.flatMap(({ squares }) => squares.map((at) => at.join(":"))));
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

/** @returns {View} */
export function puzzleView() {
  const size = numberField({
    name: "n",
    label: "Queens",
    initial: 8,
    max: MAX_N,
    resets: BOARD_PARAMS,
  });
  const tool = selectField({
    name: "tool",
    label: "A click",
    choices: { fixed: "Places a queen", blocked: "Blocks a square" },
  });
  const hint = button("Hint", () => navigate({ show: "hint" }), { class: "button primary" });
  const reveal = button("Show a solution", () => navigate({ show: "solution" }));
  const clear = button("Clear", () => navigate(without(BOARD_PARAMS)));
  const drawing = h("div");
  const { element: report, say } = reportPanel("This board", hint, reveal);
  const curl = curlBox();

  /** @type {Puzzle} */
  let puzzle = { n: 0, fixed: [], blocked: [] };
  let clickBlocks = false;
  const grid = buttonGrid("overlay", (index, secondary) => {
    const square = `${Math.floor(index / puzzle.n)}:${index % puzzle.n}`;
    navigate(toggled(puzzle, square, secondary || clickBlocks ? "blocked" : "fixed"));
  });

  function drawBoard() {
    fill(drawing, picture(puzzle));
    grid.show(puzzle.n, puzzle.n, (row, col) => {
      const square = `${row}:${col}`;
      const holds = puzzle.fixed.includes(square)
        ? ", queen"
        : puzzle.blocked.includes(square)
          ? ", blocked"
          : "";
      return { label: `Row ${row}, column ${col}${holds}` };
    });
  }

  /**
   * @param {number[]} solution
   * @param {string | null} show
   */
  function drawHints(solution, show) {
    const missing = squaresOf(solution).filter(
      (square) => !puzzle.fixed.includes(square.join(":")),
    );
    const hints = show === "solution" ? missing : missing.slice(0, show === "hint" ? 1 : 0);
    fill(drawing, picture(puzzle, [], hints));
    hint.disabled = reveal.disabled = missing.length === 0;
    return hints.length === 1 ? [`Try row ${hints[0][0]}, column ${hints[0][1]}.`] : [];
  }

  /** @type {View["update"]} */
  async function update(params, signal) {
    const n = wholeNumber("n", size.read(params), 1, MAX_N);
    clickBlocks = tool.read(params) === "blocked";
    puzzle = {
      n,
      fixed: splitList(params.get("fixed")),
      blocked: splitList(params.get("blocked")),
    };
    const board = { fixed: puzzle.fixed.join(), blocked: puzzle.blocked.join() };
    const checking = post(`queens/${n}/check`, { queens: puzzle.fixed.map(toSquare) });
    const solving = get(`queens/${n}/solve`, board);
    const counting = get(`queens/${n}/count`, { ...board, timeout_ms: COUNT_TIMEOUT_MS });
    curl.show(checking, solving, counting);
    drawBoard();
    say("waiting", "Checking…");

    /** @type {CheckReply} */
    const { valid, complete, conflicts } = await fetchJson(checking, signal);
    if (!valid) {
      hint.disabled = reveal.disabled = true;
      fill(drawing, picture(puzzle, conflicts));
      const pairs = conflicts.map(
        ({ squares, kind }) =>
          `${squares.map((at) => at.join(":")).join(" and ")} share a ${kind}.`,
      );
      return say("bad", counted(conflicts.length, "conflict"), ...pairs);
    }

    /** @type {SolveReply} */
    const { status, solution } = await fetchJson(solving, signal);
    const hints = drawHints(solution ?? [], params.get("show"));
    if (status === "impossible")
      return say(
        "bad",
        "No completion",
        "No queen is attacked, but the rest cannot all be placed.",
      );
    if (status === "unknown") return say("plain", "Undecided", "The search ran out of time.");
    if (complete) return say("good", "Solved", `All ${counted(n, "queen")} are safe.`);
    const facts = [`${counted(n - puzzle.fixed.length, "queen")} to go.`, ...hints];
    say("good", "Solvable", ...facts, "Counting the completions…");

    /** @type {CountReply | Problem} */
    const count = await fetchJson(counting, signal).catch(keepProblem);
    if (count instanceof Problem)
      say("good", "Solvable", ...facts, `Not counted. ${count.message}`);
    else say("good", counted(count.total, "completion"), ...facts);
  }

  const head = {
    title: "Solve a puzzle",
    intro: "Click to place a queen. Right-click, or hold Shift, to block a square.",
    toolbar: [size.element, tool.element, clear],
  };
  const stage = h("div", { class: "puzzle" }, drawing, grid.element);
  return { element: viewFrame(head, split(stage, report, curl.element)), update };
}
