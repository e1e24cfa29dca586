// Canvases that are sharp on dense screens, and follow their size.

import { h } from "./dom.js";

/**
 * @typedef {object} Surface
 * @property {CanvasRenderingContext2D} context
 * @property {number} width In device pixels.
 * @property {number} height
 * @property {(name: string) => string} colour Reads one of the style sheet's colour variables.
 */

/**
 * @param {Parameters<typeof h>[1]} attributes
 * @param {(surface: Surface) => void} paint Uses only colours that suit both light and dark.
 */
export function paintedCanvas(attributes, paint) {
  const element = h("canvas", attributes);
  const context = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
  /** @param {string} name */
  const colour = (name) => getComputedStyle(element).getPropertyValue(`--${name}`);

  function repaint() {
    const width = (element.width = Math.round(element.clientWidth * devicePixelRatio));
    const height = (element.height = Math.round(element.clientHeight * devicePixelRatio));
    if (width > 0) paint({ context, width, height, colour });
  }

  new ResizeObserver(repaint).observe(element);
  return { element, repaint };
}
