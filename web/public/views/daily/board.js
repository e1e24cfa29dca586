// The coloured board. A pick cycles a square's mark, and a drag draws or erases crosses.

/** @import { RegionPuzzle, Square } from "../../../types.js" */
/** @import { Advice } from "./advice.js" */
import { h, patch, range, svg } from "../../lib/dom.js";
import { capitalized, squareName } from "../../lib/format.js";
import { coordinateFrame } from "../../ui/coordinates.js";
import { Grid, squareOf } from "../../ui/grid.js";
import { CROSS, EMPTY, Marks, QUEEN } from "./marks.js";
import { borders, paints } from "./regions.js";
import { judge } from "./rules.js";

/** @type {Record<string, string>} */
const NEXT_MARK = { [EMPTY]: CROSS, [CROSS]: QUEEN, [QUEEN]: EMPTY };
/** @type {Record<string, string | undefined>} */
const MARK_NAMES = { [CROSS]: "cross", [QUEEN]: "queen" };

/**
 * @param {Square[] | undefined} squares
 * @param {Square} square
 */
const includes = (squares, [row, col]) => squares?.some(([r, c]) => r === row && c === col);

/**
 * The squares from one to another. A quick drag reports only a few points.
 * @param {Square} from
 * @param {Square} to
 * @returns {Square[]}
 */
function line(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  /** @type {(axis: number, step: number) => number} */
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return range(steps + 1).map((step) => [along(0, step), along(1, step)]);
}

export class RegionBoard {
  #grid = new Grid(
    "regions",
    (square, event) => this.#pick(square, event, NEXT_MARK[this.#marks.at(square)]),
    (square, event) => this.#pick(square, event, this.#marks.at(square) === QUEEN ? EMPTY : QUEEN),
  );
  #borders = h("div", { class: "borders" });
  #frame = coordinateFrame(this.#grid.element, this.#borders);
  element = this.#frame.element;

  /** @type {RegionPuzzle} */
  #puzzle = { regions: [], stars: 1 };
  #marks = new Marks(0);
  #showsDots = true;
  /** @type {{ at: Square, erases: boolean } | undefined} */
  #stroke;
  /** Whether the latest press has left its square, so that it is no click. */
  #hasDragged = false;
  #onChange;

  /** @param {(marks: Marks) => void} onChange Called once for each pick or drag. */
  constructor(onChange) {
    this.#onChange = onChange;
    const { element } = this.#grid;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    // Otherwise a quick stroke counts as a fling, and the browser swallows the next tap to stop it.
    element.addEventListener("touchmove", (event) => this.#stroke && event.preventDefault());
    for (const end of ["pointerup", "pointercancel"])
      element.addEventListener(end, () => this.#release());
  }

  /**
   * @param {RegionPuzzle} puzzle
   * @param {Marks} marks
   * @param {{ showsDots: boolean, advice?: Advice }} options Dots mark what the queens rule out.
   */
  show(puzzle, marks, { showsDots, advice }) {
    [this.#puzzle, this.#marks, this.#showsDots] = [puzzle, marks, showsDots];
    const { regions } = puzzle;
    const judgement = judge(puzzle, marks.squaresWith(QUEEN));
    const squares = regions.join("");
    const paintOf = paints(regions);

    this.#grid.show(marks.n, marks.n, (row, col) => {
      /** @type {Square} */
      const square = [row, col];
      const [region, mark] = [regions[row][col], marks.at(square)];
      const isCrowded = judgement.isCrowded(square);
      const states = {
        "in conflict": mark === QUEEN && (isCrowded || judgement.isTouched(square)),
        "ruled out": mark === EMPTY && (showsDots || advice) && judgement.isRuledOut(square),
        wrong: includes(advice?.undo, square),
        "look here": includes(advice?.because, square),
        "put a queen here": includes(advice?.place, square),
        "cross this": includes(advice?.cross, square),
        "trial queen": includes(advice?.trial, square),
      };
      const held = Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
      const name = [capitalized(squareName(square)), `region ${region}`, MARK_NAMES[mark], ...held];
      const classes = [
        paintOf.get(region),
        MARK_NAMES[mark] && `has-${MARK_NAMES[mark]}`,
        isCrowded && "crowded",
        ...held.map((state) => state.replaceAll(" ", "-")),
      ];
      return {
        label: name.filter(Boolean).join(", "),
        class: classes.filter(Boolean).join(" "),
        content: [
          squares.indexOf(region) === row * marks.n + col && h("small", {}, region),
          svg(
            "svg",
            { viewBox: "0 0 100 100", "--turn": row + col },
            svg("use", { href: "#queen", class: "crown" }),
            svg("path", { class: "cross", d: "M37 37l26 26m0-26L37 63" }),
            svg("circle", { class: "dot", cx: 50, cy: 50, r: 6 }),
          ),
        ],
      };
    });
    this.#grid.element.classList.toggle("advised", advice !== undefined);
    this.#grid.element.classList.toggle("solved", judgement.isSolved);
    patch(this.#borders, borders(regions));
    this.#frame.show(marks.n, marks.n);
  }

  /**
   * @param {Square} square
   * @param {MouseEvent} event
   * @param {string} mark
   */
  #pick(square, event, mark) {
    const isByKey = event.detail === 0;
    if (isByKey || !this.#hasDragged) this.#onChange(this.#marks.with(mark, [square]));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const at = event.isPrimary && event.button === 0 ? squareOf(event.target) : undefined;
    this.#release();
    this.#stroke = at && { at, erases: this.#marks.at(at) === CROSS };
    this.#hasDragged = false;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (event.buttons === 0) this.#release();
    const stroke = this.#stroke;
    const at = stroke && squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!at || `${at}` === `${stroke.at}`) return;
    // The stroke then ends here even if the pointer is lifted elsewhere.
    this.#grid.element.setPointerCapture(event.pointerId);
    const squares = line(stroke.at, at).filter((square) => this.#marks.at(square) !== QUEEN);
    const marks = this.#marks.with(stroke.erases ? EMPTY : CROSS, squares);
    [stroke.at, this.#hasDragged] = [at, true];
    this.show(this.#puzzle, marks, { showsDots: this.#showsDots });
  }

  #release() {
    const hasDrawn = this.#stroke && this.#hasDragged;
    this.#stroke = undefined;
    if (hasDrawn) this.#onChange(this.#marks);
  }
}
