// What the page knows of each game: its options, and how to draw a position.
// The rules are the service's: it says whether moves are legal and who has won.

/** @import { Control } from "../../../types.js" */
/** @import { Child } from "../../lib/dom.js" */
import { numberField } from "../../ui/controls.js";
import { connectFourBoard, ticTacToeBoard } from "./boards.js";
import { eightBoard } from "./eight.js";

/**
 * @typedef {object} Position
 * @property {Record<string, string>} options
 * @property {number[]} moves
 * @property {boolean} [open] Whether the person may move.
 * @property {(move: number) => Child} [badge] What to write on a legal move.
 */

/** @typedef {{ element: HTMLElement, show: (position: Position) => void }} Board */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {[string, string]} players
 * @property {string} move What a move's number stands for.
 * @property {number} traceDepth A depth whose tree is small enough to follow.
 * @property {(options: Record<string, string>) => string} rules
 * @property {() => Record<string, Control>} controls
 * @property {(onMove?: (move: number) => void) => Board} board
 */

/** @type {Record<string, [label: string, initial: number]>} */
const OPTIONS = {
  target: ["Target", 8],
  max_pick: ["Largest pick", 3],
  rows: ["Rows", 3],
  cols: ["Columns", 3],
  k: ["In a row", 3],
};

/** The parameters that belong to one game. */
export const GAME_PARAMS = [...Object.keys(OPTIONS), "moves"];

/** @param {string[]} names */
function optionControls(...names) {
  /** @param {string} name */
  const control = (name) => {
    const [label, initial] = OPTIONS[name];
    return numberField({ name, label, initial, resets: ["moves", "at"] });
  };
  return () => Object.fromEntries(names.map((name) => [name, control(name)]));
}

/** @type {Record<string, Game>} */
export const GAMES = {
  "connect-four": {
    title: "Connect Four",
    players: ["Red", "Yellow"],
    move: "column",
    traceDepth: 2,
    rules: () => "Drop a disc into a column. Four in a line win.",
    controls: optionControls(),
    board: connectFourBoard,
  },
  "tic-tac-toe": {
    title: "Tic-tac-toe",
    players: ["X", "O"],
    move: "cell",
    traceDepth: 2,
    rules: ({ k }) => `Mark a free cell. The first line of ${k} wins.`,
    controls: optionControls("rows", "cols", "k"),
    board: ticTacToeBoard,
  },
  eight: {
    title: "Eight",
    players: ["Player 1", "Player 2"],
    move: "number",
    traceDepth: 4,
    rules: ({ target, max_pick }) =>
      `Pick a number from 1 to ${max_pick}, but not the one just picked. ` +
      `Bring the sum to exactly ${target} to win; go past it and you lose.`,
    controls: optionControls("target", "max_pick"),
    board: eightBoard,
  },
};
