// Where a game's puzzle comes from: the generator, or a board that the player has pasted.

/** @import { GeneratePuzzleReply, RegionPuzzle, SolvePuzzleReply } from "../../../types.js" */
/** @import { Request } from "../../lib/api.js" */
import { fetchJson } from "../../lib/api.js";

/**
 * @typedef {object} Game
 * @property {RegionPuzzle} puzzle
 * @property {string} about A sentence on what kind of puzzle it is.
 */

/** The player's own date, so that the puzzle changes at their midnight. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function generated(request, signal) {
  /** @type {GeneratePuzzleReply} */
  const { puzzle, difficulty, seed } = await fetchJson(request, signal);
  const name = seed === today() ? "Today's puzzle" : `Puzzle ${seed}`;
  return { puzzle, about: `${name}: ${difficulty}, with one solution and no need to guess.` };
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function pasted(request, signal) {
  /** @type {SolvePuzzleReply} */
  const { status, puzzle, difficulty, reason } = await fetchJson(request, signal);
  const about = {
    unique: `This board has one solution, and is rated ${difficulty}.`,
    several: "This board has more than one solution. Any will do.",
    impossible: `This board has no solution. ${reason}`,
    unknown: "This board may have no solution.",
  }[status];
  return { puzzle: { regions: lettered(puzzle.regions), stars: puzzle.stars }, about };
}

/**
 * A square has room for a letter, but not for a name.
 * @param {string[] | string[][]} rows
 */
function lettered(rows) {
  const names = [...new Set(rows.flat())];
  /** @param {string} name */
  const letter = (name) => String.fromCharCode("A".charCodeAt(0) + names.indexOf(name));
  return rows.map((row) => (Array.isArray(row) ? row.map(letter).join("") : row));
}
