// What the page knows of each game: its options, and how to draw a position.
// The rules are the service's: it gives the stones, the legal moves and the winning line.

/** @import { Control, GameOption, Square } from "../../../types.js" */
/** @import { Rating } from "./values.js" */
import { squareName } from "../../lib/format.js";
import { optionsOf } from "../../lib/limits.js";
import { numberField } from "../../ui/controls.js";
import { connectFourBoard, squareOfCell, ticTacToeBoard } from "./boards.js";
import { eightBoard } from "./eight.js";

/**
 * @typedef {object} Position
 * @property {Record<string, string>} options
 * @property {number[]} moves
 * @property {string[]} [board] The rows, as the service writes them. Without it there are no stones.
 * @property {Square[]} [winning]
 * @property {(move: number) => boolean} [open] Whether the person may make a move.
 * @property {(move: number) => Rating | undefined} [rating] What a legal move is worth.
 */

/**
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(position: Position) => void} show
 * @property {(move: number | undefined) => void} point Outlines where a move is made.
 */

/** @typedef {(move: number, event: MouseEvent) => void} OnMove */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {[string, string]} players
 * @property {(move: number, options: Record<string, string>) => string} moveName
 * @property {number} traceDepth A depth whose tree is small enough to follow.
 * @property {(options: Record<string, string>) => string} rules
 * @property {() => Record<string, Control>} controls
 * @property {(onMove?: OnMove) => Board} board
 */

/** @type {Record<string, string>} */
const OPTION_LABELS = {
  target: "Target",
  max_pick: "Largest pick",
  rows: "Rows",
  cols: "Columns",
  k: "In a row",
};

/** The parameters that belong to one game. */
export const GAME_PARAMS = [...Object.keys(OPTION_LABELS), "moves", "review"];

/** @param {string} game */
function optionControls(game) {
  /** @param {GameOption} option */
  const control = ({ name, default: initial, min, max }) =>
    numberField({
      name,
      label: OPTION_LABELS[name],
      initial,
      min,
      max,
      resets: ["moves", "at", "review"],
    });
  return () => Object.fromEntries(optionsOf(game).map((option) => [option.name, control(option)]));
}

/** @type {Record<string, Game>} */
export const GAMES = {
  "connect-four": {
    title: "Connect Four",
    players: ["Red", "Yellow"],
    moveName: (col) => `column ${col}`,
    traceDepth: 2,
    rules: () => "Drop a disc into a column. Four in a line win.",
    controls: optionControls("connect-four"),
    board: connectFourBoard,
  },
  "tic-tac-toe": {
    title: "Tic-tac-toe",
    players: ["X", "O"],
    moveName: (cell, { cols }) => squareName(squareOfCell(cell, Number(cols))),
    traceDepth: 2,
    rules: ({ k }) => `Mark a free cell. The first line of ${k} wins.`,
    controls: optionControls("tic-tac-toe"),
    board: ticTacToeBoard,
  },
  eight: {
    title: "Eight",
    players: ["Player 1", "Player 2"],
    moveName: (pick) => `pick ${pick}`,
    traceDepth: 4,
    rules: ({ target, max_pick }) =>
      `Pick a number from 1 to ${max_pick}, but not the one just picked. ` +
      `Bring the sum to exactly ${target} to win; go past it and you lose.`,
    controls: optionControls("eight"),
    board: eightBoard,
  },
};
