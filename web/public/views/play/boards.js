// The boards of tic-tac-toe and Connect Four.

/** @import { Square } from "../../../types.js" */
/** @import { Game } from "./games.js" */
import { h, range, svg } from "../../lib/dom.js";
import { capitalized, squareName } from "../../lib/format.js";
import { coordinateFrame } from "../../ui/coordinates.js";
import { Grid } from "../../ui/grid.js";
import { badge, rated } from "./values.js";

/** A board with more rows or columns than this has no room for a value in each cell. */
const MAX_ROOMY_SIDE = 7;
const CONNECT_FOUR = { rows: 6, cols: 7, k: 4 };
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/**
 * Who holds each cell, and how to mark it: as the last move, or as part of a winning line.
 * @param {{ rows: number, cols: number, k: number }} shape
 * @param {number[]} cells The cells taken, in the order of play.
 */
function stones({ rows, cols, k }, cells) {
  const players = new Map(cells.map((cell, turn) => [cell, (turn % 2) + 1]));
  const last = cells.at(-1) ?? -1;

  /**
   * @param {number} down
   * @param {number} across
   */
  function runFromLast(down, across) {
    const run = [];
    let [row, col] = [Math.floor(last / cols) + down, (last % cols) + across];
    for (; row < rows && col >= 0 && col < cols; row += down, col += across) {
      if (last < 0 || players.get(row * cols + col) !== players.get(last)) break;
      run.push(row * cols + col);
    }
    return run;
  }

  const lines = DIRECTIONS.map(([down, across]) => [
    last,
    ...runFromLast(down, across),
    ...runFromLast(-down, -across),
  ]);
  const winning = lines.filter((line) => line.length >= k).flat();
  /** @param {number} cell */
  return (cell) => ({
    player: players.get(cell) ?? 0,
    mark: winning.includes(cell) ? "winning" : cell === last ? "last" : "",
  });
}

/** @param {number} player */
function crossOrNought(player) {
  const shape =
    player === 1 ? svg("path", { d: "M3 3l4 4m0-4-4 4" }) : svg("circle", { cx: 5, cy: 5, r: 2.3 });
  return svg("svg", { viewBox: "0 0 10 10", class: `mark player-${player}` }, shape);
}

/**
 * @param {number} cell
 * @param {number} cols
 * @returns {Square}
 */
export const squareOfCell = (cell, cols) => [Math.floor(cell / cols), cell % cols];

/** @type {Game["board"]} */
export function ticTacToeBoard(onMove) {
  let cols = 0;
  const grid = new Grid(
    "tic-tac-toe",
    onMove && (([row, col], event) => onMove(row * cols + col, event)),
  );
  const frame = coordinateFrame(grid.element);
  return {
    element: frame.element,
    point: (cell) => grid.point(cell === undefined ? cell : squareOfCell(cell, cols)),
    show({ options, moves, open, rating }) {
      const rows = Number(options.rows);
      cols = Number(options.cols);
      const stoneAt = stones({ rows, cols, k: Number(options.k) }, moves);
      const crowded = Math.max(rows, cols) > MAX_ROOMY_SIDE;
      frame.show(rows, cols);
      grid.show(rows, cols, (row, col) => {
        const cell = row * cols + col;
        const [{ player, mark }, value] = [stoneAt(cell), rating?.(cell)];
        const name = `${capitalized(squareName([row, col]))} (cell ${cell})`;
        // A picture belongs to a trace, which calls moves by their numbers.
        const number = !onMove && h("span", { class: "number" }, cell);
        return {
          label: rated(name + ["", ", X", ", O"][player], value),
          class: value?.tone ?? mark,
          content: [player ? crossOrNought(player) : number || badge(value, crowded)],
          disabled: !open || player > 0,
        };
      });
    },
  };
}

/** @type {Game["board"]} */
export function connectFourBoard(onMove) {
  const { rows, cols } = CONNECT_FOUR;
  // A whole column is one button.
  const grid = new Grid("connect-four", onMove && (([, col], event) => onMove(col, event)));
  const frame = coordinateFrame(grid.element);
  frame.show(0, cols);
  return {
    element: frame.element,
    point: (col) => grid.point(col === undefined ? col : [0, col]),
    show({ moves, open, rating }) {
      const heights = range(cols).fill(0);
      const cells = moves.map((col) => (rows - ++heights[col]) * cols + col);
      const stoneAt = stones(CONNECT_FOUR, cells);
      grid.show(1, cols, (_, col) => {
        const column = range(rows).map((row) => stoneAt(row * cols + col));
        const holes = column.map(({ player, mark }, row) => {
          const isNext = row === rows - 1 - heights[col];
          return h(
            "span",
            { class: `hole player-${player} ${isNext ? "next" : mark}` },
            isNext && badge(rating?.(col)),
          );
        });
        const discs = column.map(({ player }) => ["", ", red", ", yellow"][player]).reverse();
        return {
          label: rated(`Column ${col}${discs.join("")}`, rating?.(col)),
          content: holes,
          disabled: !open || heights[col] >= rows,
        };
      });
    },
  };
}
