// A slider over the whole run, on a graph of the stack's height in the part that is loaded.

/** @import { Surface } from "../../lib/canvas.js" */
import { paintedCanvas } from "../../lib/canvas.js";
import { h } from "../../lib/dom.js";
import { Recording } from "./recording.js";

/**
 * Draws the greatest height in each pixel's share of the events, and a line where none is known.
 * @param {Surface} surface
 * @param {Recording} recording
 * @param {number} total
 */
function paint({ context, width, height, colour }, { events, calls }, total) {
  const heights = new Array(width).fill(0);
  events.forEach(({ id }, at) => {
    const end = Math.min(width, ((at + 1) * width) / total);
    for (let x = Math.floor((at * width) / total); x < end; x++) {
      heights[x] = Math.max(heights[x], calls[id].event.depth + 1);
    }
  });
  const scale = height / Math.max(1, ...heights);
  context.fillStyle = colour("timeline");
  heights.forEach((calls, x) => {
    const bar = Math.max(2, scale * calls);
    context.fillRect(x, height - bar, 1, bar);
  });
}

/** @param {(at: number, isFirst: boolean) => void} seek A drag calls it many times. */
export function timeline(seek) {
  let shown = { recording: new Recording(), events: 0, total: 1 };
  let dragging = false;
  const graph = paintedCanvas({ "aria-hidden": "true" }, (surface) =>
    paint(surface, shown.recording, shown.total),
  );
  const slider = h("input", { type: "range", min: 0, "aria-label": "Event" });
  slider.oninput = () => {
    seek(slider.valueAsNumber, !dragging);
    dragging = true;
  };
  for (const type of ["pointerdown", "change"])
    slider.addEventListener(type, () => (dragging = false));
  return {
    element: h("div", { class: "timeline" }, graph.element, slider),
    /**
     * @param {Recording} recording
     * @param {number} last
     */
    span(recording, last) {
      const events = recording.events.length;
      if (recording === shown.recording && events === shown.events) return;
      shown = { recording, events, total: last + 1 };
      slider.max = `${last}`;
      graph.repaint();
    },
    /** @param {number} at */
    point(at) {
      slider.valueAsNumber = at;
    },
  };
}
