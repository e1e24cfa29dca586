// The state of a game's search: the board, or for a tree what each open call can be sure of.

/** @import { Game } from "../../play/games.js" */
/** @import { Moment } from "../subjects/parts.js" */
import { h } from "../../../lib/dom.js";
import { numberList } from "../../../lib/params.js";
import { withInfinity } from "../stack.js";

/** @param {Game} game */
export function gameScene(game) {
  /** @param {Moment} moment */
  return ({ stack, options }) => {
    const searched = stack.slice(1).map((call) => call.event.args.move);
    const board = game.board();
    const position = {
      options,
      moves: [...numberList("moves", options.moves), ...searched].map(Number),
      board: `${stack[stack.length - 1].event.data?.position}`.split("/"),
    };
    board.show(position);
    return board.element;
  };
}

/** @param {unknown} value */
const numberOf = (value) => Number(`${value}`.replace("inf", "Infinity"));

/**
 * For each open call, the values that still matter and its best so far, on one number line.
 * @param {Moment} moment
 */
export function windowsScene({ recording, at, stack }) {
  const leaves = [stack[0].event.args.node].flat(Infinity).map(numberOf).filter(Number.isFinite);
  const [least, most] = [Math.min(...leaves), Math.max(...leaves)];
  /** @param {unknown} value The line's ends stand for the infinities. */
  function shareOf(value) {
    const number = numberOf(value);
    if (!Number.isFinite(number)) return number > 0 ? 1 : 0;
    return 0.1 + (0.8 * (number - least)) / (most - least || 1);
  }
  const rows = stack.map((call) => {
    const { node, score, alpha, beta } = recording.scopeOf(call, at);
    const [from, to] = [shareOf(alpha ?? "-inf"), shareOf(beta ?? "inf")];
    const player = call.event.depth % 2 === 0 ? "MAX" : "MIN";
    const facts = Object.entries({
      α: alpha,
      β: beta,
      [Array.isArray(node) ? "best" : "value"]: score,
    });
    const known = facts.filter(([, value]) => value !== undefined).map((fact) => fact.join("="));
    return h(
      "li",
      { class: from < to ? "first" : "cutoff" },
      h("b", {}, Array.isArray(node) ? player : "Leaf"),
      withInfinity(known.join("  ")),
      h(
        "div",
        {},
        h("span", { "--from": Math.min(from, to), "--to": Math.max(from, to) }),
        score !== undefined && h("i", { "--from": shareOf(score) }),
      ),
    );
  });
  const prunes = "alpha" in stack[0].event.args;
  const help = prunes ? "Only values from α to β matter." : "Minimax has no bounds.";
  return h(
    "div",
    { class: "scrolling" },
    h("ol", { class: "windows" }, ...rows),
    h("p", { class: "note" }, `${help} The dot is the best so far.`),
  );
}
