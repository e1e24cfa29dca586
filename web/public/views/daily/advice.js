// The service's hint, as squares to light up and words to say.

/** @import { HintReply, Square } from "../../../types.js" */
/** @import { Marks } from "./marks.js" */
import { capitalized, counted } from "../../lib/format.js";
import { CROSS, EMPTY, QUEEN } from "./marks.js";

/**
 * @typedef {object} Advice
 * @property {"plain" | "bad"} tone
 * @property {string} headline
 * @property {string[]} lines
 * @property {Square[]} [because]
 * @property {Square[]} [place]
 * @property {Square[]} [cross]
 * @property {Square[]} [undo]
 * @property {Square[]} [trial] The queens that a look-ahead supposes or forces.
 */

/**
 * @param {HintReply} reply
 * @returns {Advice}
 */
export function adviceOf({ status, reason, mistakes, step, suggestion }) {
  const lines = [reason];
  if (status === "mistake")
    return { tone: "bad", headline: counted(mistakes.length, "mistake"), lines, undo: mistakes };
  if (suggestion) return { tone: "plain", headline: "A free choice", lines, place: [suggestion] };
  if (!step) return { tone: "bad", headline: "No hint", lines };
  const { technique, because, place, cross, chain } = step;
  return {
    tone: "plain",
    headline: capitalized(technique.replace("-", " ")),
    lines: [reason, ...chain.map((link, index) => `${index + 1}. ${link.reason}`)],
    because,
    place,
    // What a new queen rules out goes without saying.
    cross: place.length > 0 ? [] : cross,
    trial: chain.slice(1).flatMap((link) => link.place),
  };
}

/**
 * @param {Advice} advice
 * @param {Marks} marks
 */
export function followed({ place = [], cross = [], undo = [] }, marks) {
  return marks.with(EMPTY, undo).with(CROSS, cross).with(QUEEN, place);
}
