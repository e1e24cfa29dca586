// Each legal move's value, as a badge for the board and as a list.

/** @import { MoveValue } from "../../../types.js" */
import { h } from "../../lib/dom.js";
import { capitalized, counted } from "../../lib/format.js";

/**
 * A move's value as a player reads it.
 * @typedef {object} Rating
 * @property {number} move
 * @property {number | string} rank 1 for the best.
 * @property {MoveValue["outcome"]} tone
 * @property {string} words
 * @property {string} brief
 */

/** The score of a win or loss that is not proved. */
const LIKELY = 5000;
/** On a crowded board only this many moves get a badge, which shows their rank. */
const RANKS_SHOWN = 9;

export const VALUES_EXPLAINED =
  "Moves are counted for both sides. An estimate judges a position that the search could not " +
  "play out: the higher, the better for the player to move.";

/**
 * @param {MoveValue} value
 * @returns {[tone: Rating["tone"], words: string, brief: string]}
 */
function wording({ outcome, forced, plies, score }) {
  if (outcome === "draw") return [outcome, "draw", "="];
  if (plies !== null) {
    return [outcome, `${outcome} in ${counted(plies, "move")}`, capitalized(outcome[0]) + plies];
  }
  if (forced) return [forced, `forced ${forced}`, capitalized(forced[0])];
  if (score >= LIKELY) return ["win", "likely win", "W?"];
  if (score <= -LIKELY) return ["loss", "likely loss", "L?"];
  const signed = score > 0 ? `+${score}` : `${score}`;
  return [outcome, `estimate ${signed}`, signed];
}

/**
 * @param {MoveValue[]} values Best first.
 * @returns {Rating[]}
 */
export function ratingsOf(values) {
  return values.map((value, place) => {
    const [tone, words, brief] = wording(value);
    return { move: value.move, rank: place + 1, tone, words, brief };
  });
}

/**
 * @param {string} label
 * @param {Rating | undefined} rating
 */
export const rated = (label, rating) => (rating ? `${label}: ${rating.words}` : label);

/** @param {Rating | undefined} rating */
export function badge(rating, crowded = false) {
  if (!rating || (crowded && Number(rating.rank) > RANKS_SHOWN)) return null;
  const kind = `badge ${rating.tone} ${crowded ? "rank" : ""}`;
  // The style sheet draws the text, since the cell's label already says it in words.
  return h("span", { class: kind, "data-text": crowded ? rating.rank : rating.brief });
}

/**
 * @param {Rating[]} ratings
 * @param {(move: number) => string} nameOf
 * @param {(move: number | undefined) => void} point Gets the move of the row under the pointer.
 */
export function valueRows(ratings, nameOf, point) {
  return ratings.map(({ move, rank, tone, words }) =>
    h(
      "li",
      { onmouseenter: () => point(move), onmouseleave: () => point(undefined) },
      h("span", {}, `${rank}. ${capitalized(nameOf(move))}`),
      h("span", { class: `badge ${tone}` }, words),
    ),
  );
}
