// Each legal move's value, as a badge for the board and as a list.

/** @import { MoveValue } from "../../../types.js" */
import { h } from "../../lib/dom.js";

/** @param {number} score */
const signed = (score) => (score > 0 ? `+${score}` : `${score}`);

/** @param {MoveValue} value */
function inWords({ outcome, plies, score }) {
  if (outcome === "unknown") return `estimate ${signed(score)}`;
  return outcome === "draw" ? "draw" : `${outcome} in ${plies} ${plies === 1 ? "ply" : "plies"}`;
}

/** @param {MoveValue[]} values */
export function badges(values) {
  const byMove = new Map(values.map((value) => [value.move, value]));
  /** @param {number} move */
  return (move) => {
    const value = byMove.get(move);
    if (!value) return null;
    const { outcome, plies, score } = value;
    const text = { win: `W${plies}`, loss: `L${plies}`, draw: "=", unknown: signed(score) }[
      outcome
    ];
    return h("span", { class: `badge ${outcome}`, title: inWords(value) }, text);
  };
}

/**
 * @param {MoveValue[]} values
 * @param {string} noun What a move's number stands for.
 */
export function valueRows(values, noun) {
  return values.map((value) =>
    h(
      "li",
      {},
      h("span", {}, `${noun} ${value.move}`),
      h("span", { class: `badge ${value.outcome}` }, inWords(value)),
    ),
  );
}
