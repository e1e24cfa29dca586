// A slider over a graph of the stack's height.

/** @import { Surface } from "../../lib/canvas.js" */
/** @import { Recording } from "./recording.js" */
import { paintedCanvas } from "../../lib/canvas.js";
import { h } from "../../lib/dom.js";

/** @param {number[]} numbers Too many to spread into `Math.max`. */
const greatest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

/**
 * Draws the greatest height in each pixel's share of the events.
 * @param {Surface} surface
 * @param {number[]} heights
 */
function paint({ context, width, height, colour }, heights) {
  const [scale, perPixel] = [height / greatest(heights), heights.length / width];
  context.fillStyle = colour("timeline");
  for (let x = 0; x < width; x++) {
    const bar =
      scale * greatest(heights.slice(Math.floor(x * perPixel), Math.ceil((x + 1) * perPixel)));
    context.fillRect(x, height - bar, 1, bar);
  }
}

/** @param {(at: number) => void} seek */
export function timeline(seek) {
  /** @type {number[]} */
  let heights = [];
  const graph = paintedCanvas({ "aria-hidden": "true" }, (surface) => paint(surface, heights));
  const slider = h("input", { type: "range", min: 0, "aria-label": "Event" });
  slider.oninput = () => seek(slider.valueAsNumber);
  return {
    element: h("div", { class: "timeline" }, graph.element, slider),
    /** @param {Recording} recording */
    span({ events, calls }) {
      heights = events.map(({ id }) => calls[id].event.depth + 1);
      slider.max = `${events.length - 1}`;
      graph.repaint();
    },
    /** @param {number} at */
    point(at) {
      slider.valueAsNumber = at;
    },
  };
}
