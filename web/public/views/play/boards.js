// The boards of tic-tac-toe and Connect Four.

/** @import { Square } from "../../../types.js" */
/** @import { Game, Position } from "./games.js" */
import { h, range, svg } from "../../lib/dom.js";
import { capitalized, squareName } from "../../lib/format.js";
import { coordinateFrame } from "../../ui/coordinates.js";
import { Grid } from "../../ui/grid.js";
import { badge, rated } from "./values.js";

/** A board with more rows or columns than this has no room for a value in each cell. */
const MAX_ROOMY_SIDE = 7;
const CONNECT_FOUR = { rows: 6, cols: 7 };

/**
 * Who holds each square, and whether it is part of a winning line.
 * @param {Position} position
 */
function stones({ board = [], winning = [] }) {
  /** @param {Square} square */
  return ([row, col]) => ({
    player: "XO".indexOf(board[row]?.[col] ?? ".") + 1,
    wins: winning.some((square) => square[0] === row && square[1] === col),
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
    show(position) {
      const { options, moves, open, rating } = position;
      const rows = Number(options.rows);
      cols = Number(options.cols);
      const stoneAt = stones(position);
      const crowded = Math.max(rows, cols) > MAX_ROOMY_SIDE;
      frame.show(rows, cols);
      grid.show(rows, cols, (row, col) => {
        const cell = row * cols + col;
        const [{ player, wins }, value] = [stoneAt([row, col]), rating?.(cell)];
        const mark = wins ? "winning" : cell === moves.at(-1) ? "last" : "";
        const name = `${capitalized(squareName([row, col]))} (cell ${cell})`;
        // A picture belongs to a trace, which calls moves by their numbers.
        const number = !onMove && h("span", { class: "number" }, cell);
        return {
          label: rated(name + ["", ", X", ", O"][player], value),
          class: value?.tone ?? mark,
          content: [player ? crossOrNought(player) : number || badge(value, crowded)],
          disabled: !open?.(cell),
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
    show(position) {
      const { moves, open, rating } = position;
      const stoneAt = stones(position);
      grid.show(1, cols, (_, col) => {
        const column = range(rows).map((row) => stoneAt([row, col]));
        const next = column.findLastIndex(({ player }) => player === 0);
        const holes = column.map(({ player, wins }, row) => {
          const isLast = col === moves.at(-1) && row === next + 1;
          const mark = row === next ? "next" : wins ? "winning" : isLast ? "last" : "";
          const value = row === next && badge(rating?.(col));
          return h("span", { class: `hole player-${player} ${mark}` }, value);
        });
        const discs = column.map(({ player }) => ["", ", red", ", yellow"][player]).reverse();
        return {
          label: rated(`Column ${col}${discs.join("")}`, rating?.(col)),
          content: holes,
          disabled: !open?.(col),
        };
      });
    },
  };
}
