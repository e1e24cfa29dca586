// Game searches as subjects: the games that can be played, and a tree of the student's own.

/** @import { Control } from "../../../../types.js" */
/** @import { Game } from "../../play/games.js" */
/** @import { Subject } from "./parts.js" */
import { range } from "../../../lib/dom.js";
import { limitsOf } from "../../../lib/limits.js";
import { navigate } from "../../../lib/location.js";
import { numberList } from "../../../lib/params.js";
import { button } from "../../../ui/button.js";
import { numberField, textField } from "../../../ui/controls.js";
import { GAMES } from "../../play/games.js";
import { MAX_AND_MIN, POSITIONS } from "../glyphs.js";
import { gameScene, windowsScene } from "../scenes/games.js";
import { action, comparing, resets } from "./parts.js";

const ALGORITHMS = { "alpha-beta": "Alpha-beta", minimax: "Minimax" };
const FIRST_TREE = "[[3,12,8],[2,4,6],[14,5,2]]";

/**
 * @param {string} game
 * @param {() => Record<string, Control>} position
 * @returns {Omit<Subject, "title" | "scene">}
 */
function search(game, position) {
  return {
    ...comparing("algorithm", "Algorithm", ALGORITHMS, position),
    request: (options) => ["game/trace", { game, ...options }],
    measures: { calls: "Calls", evaluated: "Positions evaluated", cutoffs: "Cut-offs" },
    highlight: { noun: "cut-off", count: "cutoffs" },
    label: ({ event }) => event.args.move,
  };
}

/**
 * @param {[string, Game]} entry
 * @returns {[string, Subject]}
 */
function played([name, game]) {
  const position = () => ({
    ...game.controls(),
    moves: textField({
      name: "moves",
      label: "After the moves",
      initial: "",
      placeholder: "such as 1,2",
      check: (text) => numberList("moves", text),
      resets,
    }),
    depth: numberField({
      name: "depth",
      label: "Depth",
      initial: game.traceDepth,
      ...limitsOf("/game/trace", "depth"),
      resets,
    }),
  });
  return [
    name,
    { title: game.title, ...search(name, position), glyphs: POSITIONS, scene: gameScene(game) },
  ];
}

/**
 * A fresh exercise, with two or three moves at each node.
 * @param {number} depth
 * @returns {unknown}
 */
function randomTree(depth) {
  /** @param {number} end */
  const below = (end) => Math.floor(Math.random() * end);
  return depth === 0 ? below(20) : range(2 + below(2)).map(() => randomTree(depth - 1));
}

function treeControls() {
  const draw = () => navigate({ tree: JSON.stringify(randomTree(3)), at: null });
  return {
    tree: textField({
      name: "tree",
      label: "Tree, as nested lists",
      initial: FIRST_TREE,
      placeholder: FIRST_TREE,
      resets,
    }),
    random: action(button("Random tree", draw)),
  };
}

/** @type {Record<string, Subject>} */
export const SEARCHES = {
  tree: {
    title: "Your own game tree",
    ...search("tree", treeControls),
    glyphs: MAX_AND_MIN,
    scene: windowsScene,
  },
  ...Object.fromEntries(Object.entries(GAMES).map(played)),
};
