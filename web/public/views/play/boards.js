// The boards of tic-tac-toe and Connect Four.

/** @import { Game } from "./games.js" */
import { h, range, svg } from "../../lib/dom.js";
import { wholeNumber } from "../../lib/location.js";
import { buttonGrid } from "../../ui/grid.js";

const MAX_SIDE = 15;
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

/** @type {Game["board"]} */
export function ticTacToeBoard(onMove) {
  const grid = buttonGrid("tic-tac-toe", onMove);
  return {
    element: grid.element,
    show({ options, moves, open, badge }) {
      const [rows, cols] = ["rows", "cols"].map((name) =>
        wholeNumber(name, options[name], 1, MAX_SIDE),
      );
      const stoneAt = stones({ rows, cols, k: Number(options.k) }, moves);
      grid.show(rows, cols, (row, col) => {
        const cell = row * cols + col;
        const { player, mark } = stoneAt(cell);
        return {
          label: `Cell ${cell}${["", ", X", ", O"][player]}`,
          class: mark,
          content: [player ? crossOrNought(player) : badge?.(cell)],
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
  const grid = buttonGrid("connect-four", onMove);
  return {
    element: grid.element,
    show({ moves, open, badge }) {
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
            isNext && badge?.(col),
          );
        });
        const discs = column.map(({ player }) => ["", ", red", ", yellow"][player]).reverse();
        return {
          label: `Column ${col}${discs.join("")}`,
          content: holes,
          disabled: !open || heights[col] >= rows,
        };
      });
    },
  };
}
