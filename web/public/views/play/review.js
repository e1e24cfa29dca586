// A finished game's moves, each with its verdict.

/** @import { ReviewedMove } from "../../../types.js" */
/** @import { Rating } from "./values.js" */
import { h, patch } from "../../lib/dom.js";
import { capitalized, counted } from "../../lib/format.js";
import { navigate } from "../../lib/location.js";
import { wholeNumber } from "../../lib/params.js";
import { button, enable } from "../../ui/button.js";
import { panel } from "../../ui/layout.js";

/** @type {Record<ReviewedMove["verdict"], { tone: Rating["tone"], sign: string }>} */
const VERDICTS = {
  best: { tone: "win", sign: "✓" },
  inaccuracy: { tone: "unknown", sign: "?" },
  blunder: { tone: "loss", sign: "??" },
};

/** A longer list of equal moves is cut short. */
const BEST_NAMED = 3;

/**
 * @typedef {object} Names
 * @property {[string, string]} players
 * @property {(move: number) => string} move
 */

/** @param {ReviewedMove} judged */
const verdictOf = ({ verdict, exact }) => (exact ? verdict : `likely ${verdict}`);

/**
 * Marks the move that was played, and those that were best, on the board before it.
 * @param {ReviewedMove} judged
 * @returns {(move: number) => Rating | undefined}
 */
export function ratingIn(judged) {
  return (move) => {
    const played = move === judged.move;
    if (!played && !judged.best.includes(move)) return undefined;
    const { tone, sign } = VERDICTS[played ? judged.verdict : "best"];
    const words = played ? `played, ${verdictOf(judged)}` : "best";
    return { move, rank: sign, tone, words, brief: sign };
  };
}

/**
 * A move's verdict in a sentence or two.
 * @param {ReviewedMove} judged
 * @param {Names} names
 */
export function explained({ move, player, best, verdict, exact, outcome, best_outcome }, names) {
  const played = `${names.players[player - 1]} chose ${names.move(move)}`;
  if (verdict === "best") return `${played}. No move ${exact ? "is" : "looks"} better.`;
  const cost =
    exact && verdict === "blunder" ? `, and turned a ${best_outcome} into a ${outcome}` : "";
  const better = best.slice(0, BEST_NAMED).map(names.move).join(" or ");
  return `${played}${cost}. ${capitalized(better)} ${exact ? "is" : "looks"} better.`;
}

/** @param {ReviewedMove} judged */
export const headlineOf = (judged) => capitalized(verdictOf(judged));

/**
 * The turn to show, from 0.
 * @param {string} asked A move's number, or "true" for the person's first blunder.
 * @param {ReviewedMove[]} moves
 * @param {(turn: number) => boolean} isYours
 */
export function turnOf(asked, moves, isYours) {
  if (asked !== "true") return wholeNumber("review", asked, { min: 1, max: moves.length }) - 1;
  return Math.max(
    0,
    moves.findIndex(({ verdict }, turn) => verdict === "blunder" && isYours(turn)),
  );
}

/** The list of verdicts, and the buttons that step through it. Back leaves it in one step. */
export function reviewPanel() {
  let current = 0;
  /** @param {number} turn */
  const onPick = (turn) => navigate({ review: turn + 1 }, { replace: true });
  const previous = button("Previous", () => onPick(current - 1));
  const next = button("Next", () => onPick(current + 1));
  const summary = h("p", { class: "note" });
  const list = h("ol", { class: "values review" });
  return {
    element: panel("Review", summary, list),
    steps: [previous, next],
    /**
     * @param {ReviewedMove[]} moves
     * @param {Names} names
     * @param {number} shown The turn that the board shows.
     */
    show(moves, names, shown) {
      current = shown;
      enable(previous, shown > 0);
      enable(next, shown < moves.length - 1);
      const blunders = moves.filter(({ verdict }) => verdict === "blunder");
      const tallies = names.players.map((name, index) => {
        const own = blunders.filter(({ player }) => player === index + 1);
        return `${name} made ${counted(own.length, "blunder")}.`;
      });
      patch(summary, `${tallies.join(" ")} A blunder is a move that worsens the result.`);
      const rows = moves.map((judged, turn) => {
        const label = `${turn + 1}. ${names.players[judged.player - 1]}: ${names.move(judged.move)}`;
        const verdict = h(
          "span",
          { class: `badge ${VERDICTS[judged.verdict].tone}` },
          verdictOf(judged),
        );
        const attributes = {
          type: "button",
          class: judged.verdict,
          onclick: () => onPick(turn),
          "aria-current": turn === shown && "step",
        };
        return h("li", {}, h("button", attributes, h("span", {}, label), verdict));
      });
      patch(list, ...rows);
      const row = /** @type {HTMLElement} */ (list.children[shown]);
      const isHidden =
        row.offsetTop < list.scrollTop ||
        row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight;
      if (isHidden) list.scrollTop = row.offsetTop - list.clientHeight / 2;
    },
  };
}
