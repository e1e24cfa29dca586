// What the queens on a board of regions do to the other squares. It is worked out here, so that a
// conflict shows the moment that it arises.

/** @import { RegionPuzzle, Square } from "../../../types.js" */

/**
 * @param {Square} a
 * @param {Square} b
 */
const touch = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;

/**
 * @param {RegionPuzzle} puzzle
 * @param {Square[]} queens
 */
export function judge({ regions, stars }, queens) {
  /** @param {Square} square */
  const unitsOf = ([row, col]) => [`row ${row}`, `column ${col}`, `region ${regions[row][col]}`];
  /** @type {Map<string, number>} */
  const held = new Map();
  for (const unit of queens.flatMap(unitsOf)) held.set(unit, (held.get(unit) ?? 0) + 1);

  /** @param {Square} square */
  const fullest = (square) => Math.max(...unitsOf(square).map((unit) => held.get(unit) ?? 0));
  /** @param {Square} square */
  const isTouched = (square) => queens.some((queen) => touch(queen, square));
  const faults = [...held]
    .filter(([, count]) => count > stars)
    .map(([unit]) => `There are too many queens in ${unit}.`);
  if (queens.some(isTouched)) faults.push("Queens may not touch, even at a corner.");

  return {
    faults,
    missing: regions.length * stars - queens.length,
    isSolved: faults.length === 0 && queens.length === regions.length * stars,
    /** @param {Square} square */
    isRuledOut: (square) => fullest(square) >= stars || isTouched(square),
    /** @param {Square} square */
    isCrowded: (square) => fullest(square) > stars,
    isTouched,
  };
}
