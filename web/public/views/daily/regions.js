// How regions look: their borders, colours and textures.

import { range, svg } from "../../lib/dom.js";

/** As many as the style sheet has. Further regions repeat the colours under a texture. */
const [COLOURS, TEXTURES] = [8, 4];

/**
 * The top and left sides of squares at which the region changes.
 * @param {string[]} regions
 */
function edges(regions) {
  const lines = range(regions.length);
  const sides = lines.flatMap((row) =>
    lines.flatMap((col) => [
      { path: `M${col} ${row}h1`, between: [regions[row][col], regions[row - 1]?.[col]] },
      { path: `M${col} ${row}v1`, between: [regions[row][col], regions[row][col - 1]] },
    ]),
  );
  return sides.filter(({ between }) => between[0] !== between[1]);
}

/** @param {string[]} regions */
export function borders(regions) {
  const n = regions.length;
  const d = `${edges(regions)
    .map(({ path }) => path)
    .join("")}M0 ${n}H${n}V0`;
  return svg("svg", { viewBox: `0 0 ${n} ${n}`, "aria-hidden": "true" }, svg("path", { d }));
}

/**
 * The classes of each region. A colour that comes again avoids its neighbour.
 * @param {string[]} regions
 */
export function paints(regions) {
  const pairs = edges(regions).map(({ between }) => between);
  const unused = range(COLOURS * TEXTURES);
  /** @type {Map<string, number>} */
  const colours = new Map();
  return new Map(
    [...new Set(regions.join(""))].map((region) => {
      const around = pairs.filter((pair) => pair.includes(region)).flat();
      const taken = around.map((other) => colours.get(other));
      const at = unused.findIndex((paint) => !taken.includes(paint % COLOURS));
      const [paint] = unused.splice(Math.max(at, 0), 1);
      colours.set(region, paint % COLOURS);
      return [region, `colour-${paint % COLOURS} texture-${Math.floor(paint / COLOURS)}`];
    }),
  );
}
