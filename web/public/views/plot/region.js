// A square part of a solved board: its queens, its picture, and the parts next to it.

/** @import { Square } from "../../../types.js" */
/** @import { Surface } from "../../lib/canvas.js" */

export const MIN_SPAN = 8;
/** Dots are sized to cover this share of the plot, so that it is neither blank nor solid. */
const INK = 0.1;
/** Where queens outnumber pixels, the plot's mean opacity out of 255. */
const MEAN_OPACITY = 80;
/** In CSS pixels. A dot grows past this only to fill its square. */
const DOT = 7;

export class Region {
  queens = 0;

  /**
   * @param {number[]} solution
   * @param {{ row: number, col: number, span: number }} bounds The top left corner and the side.
   */
  constructor(solution, { row, col, span }) {
    this.solution = solution;
    this.row = row;
    this.col = col;
    this.span = span;
    this.#eachQueen(() => this.queens++);
  }

  get isWhole() {
    return this.span === this.solution.length;
  }

  /**
   * @param {number} down A point, in shares of this region's side.
   * @param {number} across
   * @returns {Square}
   */
  squareAt(down, across) {
    return [this.row + Math.floor(down * this.span), this.col + Math.floor(across * this.span)];
  }

  /**
   * The bounds that have a point at their centre, and `factor` times this region's side.
   * @param {number} down The point, in shares of this region's side.
   * @param {number} across
   * @param {number} factor
   */
  around(down, across, factor) {
    const n = this.solution.length;
    const span = Math.min(n, Math.max(MIN_SPAN, Math.round(this.span * factor)));
    /** @param {number} centre */
    const corner = (centre) => Math.max(0, Math.min(n - span, Math.round(centre - span / 2)));
    const point = { x: across * this.span, y: down * this.span };
    // Nearly every square is empty, so zooming in heads for a queen.
    const { x, y } = factor < 1 ? this.#nearestQueen(point) : point;
    return { row: corner(this.row + y), col: corner(this.col + x), span };
  }

  /** @param {Surface} surface */
  paint({ context, width, colour }) {
    const scale = width / this.span;
    const side = Math.sqrt((INK * width * width) / this.queens);
    context.fillStyle = colour("plot");
    if (side < 2) return this.#paintDensity(context, width);
    const radius = Math.min(side, Math.max(scale, DOT * devicePixelRatio)) / 2;
    this.#eachQueen((x, y) => {
      context.beginPath();
      context.arc((x + 0.5) * scale, (y + 0.5) * scale, radius, 0, 2 * Math.PI);
      context.fill();
    });
  }

  /**
   * Millions of drawing calls would take seconds, so each queen adds to its pixel's opacity.
   * @param {CanvasRenderingContext2D} context
   * @param {number} width
   */
  #paintDensity(context, width) {
    context.fillRect(0, 0, width, width);
    const image = context.getImageData(0, 0, width, width);
    const [scale, opacity] = [width / this.span, (MEAN_OPACITY * width * width) / this.queens];
    for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 0;
    this.#eachQueen((x, y) => {
      const pixel = Math.floor(y * scale) * width + Math.floor(x * scale);
      image.data[4 * pixel + 3] += Math.ceil(opacity);
    });
    context.putImageData(image, 0, 0);
  }

  /** @param {{ x: number, y: number }} point Returned as it is if the region is empty. */
  #nearestQueen(point) {
    let [nearest, least] = [point, Infinity];
    this.#eachQueen((x, y) => {
      const distance = (x - point.x) ** 2 + (y - point.y) ** 2;
      if (distance < least) [nearest, least] = [{ x, y }, distance];
    });
    return nearest;
  }

  /** @param {(x: number, y: number) => void} visit Gets a column and a row, from the corner. */
  #eachQueen(visit) {
    for (let y = 0; y < this.span; y++) {
      const x = this.solution[this.row + y] - this.col;
      if (x >= 0 && x < this.span) visit(x, y);
    }
  }
}
