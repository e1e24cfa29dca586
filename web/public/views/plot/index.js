// Plots one solution of a very large board, and zooms in as far as single queens.

/** @import { SolveReply, View } from "../../../types.js" */
import { fetchJson, get } from "../../lib/api.js";
import { paintedCanvas } from "../../lib/canvas.js";
import { capitalized, counted, grouped, squareName } from "../../lib/format.js";
import { limitsOf } from "../../lib/limits.js";
import { navigate, without } from "../../lib/location.js";
import { wholeNumber } from "../../lib/params.js";
import { button, enable } from "../../ui/button.js";
import { freshSeed, numberField } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { arrowOf } from "../../ui/grid.js";
import { byPointer, split, viewFrame } from "../../ui/layout.js";
import { reportPanel } from "../../ui/report.js";
import { watchGestures } from "./gestures.js";
import { MIN_SPAN, Region } from "./region.js";

const ROUTE = "/queens/{n}/solve";
const ZOOM_STEP = 4;
/** An arrow key moves the view by this share of its side. */
const PAN_SHARE = 1 / 4;
const REGION_PARAMS = ["row", "col", "span"];

/**
 * @param {number[]} solution
 * @param {URLSearchParams} params
 */
function regionOf(solution, params) {
  const n = solution.length;
  const span = wholeNumber("span", params.get("span") ?? `${n}`, { min: 1, max: n });
  const row = wholeNumber("row", params.get("row"), { max: n - span });
  const col = wholeNumber("col", params.get("col"), { max: n - span });
  return new Region(solution, { row, col, span });
}

/** @param {Region} region */
function describe({ row, col, span, queens }) {
  /** @param {number} first */
  const extent = (first) => `${grouped(first)} to ${grouped(first + span - 1)}`;
  return [`Rows ${extent(row)}, columns ${extent(col)}.`, `${counted(queens, "queen")} in view.`];
}

/** @implements {View} */
export class PlotView {
  #size = numberField({
    name: "n",
    label: "Queens",
    initial: 10_000,
    ...limitsOf(ROUTE, "n"),
    resets: REGION_PARAMS,
  });
  #seed = numberField({
    name: "seed",
    label: "Seed",
    initial: 1,
    ...limitsOf(ROUTE, "seed"),
    resets: REGION_PARAMS,
  });
  #another = button("Another solution", () =>
    navigate({ ...without(REGION_PARAMS), seed: freshSeed() }),
  );
  #zoomIn = button("Zoom in", () => this.#look(0.5, 0.5, 1 / ZOOM_STEP));
  #zoomOut = button("Zoom out", () => this.#look(0.5, 0.5, ZOOM_STEP));
  #whole = button("Whole board", () => navigate(without(REGION_PARAMS)));
  #report = reportPanel("This solution", this.#zoomIn, this.#zoomOut, this.#whole);
  #curl = curlBox();
  #plot = paintedCanvas(
    {
      class: "plot",
      role: "img",
      "aria-label": "The solution. Arrow keys move the view.",
      tabindex: 0,
      onkeydown: (event) => this.#onKey(event),
    },
    (surface) => (this.#dragged ?? this.#region)?.paint(surface),
  );
  /** @type {{ url: string, reply: SolveReply } | undefined} Kept, so that zooming asks nothing. */
  #solved;
  /** @type {Region | undefined} */
  #region;
  /** @type {Region | undefined} What a drag shows until it ends. */
  #dragged;

  element = viewFrame(
    {
      title: "Plot a huge board",
      intro: byPointer(
        "Each dot is a queen. Click to zoom in, then drag to look around.",
        "Each dot is a queen. Tap to zoom in, then drag to look around.",
      ),
      toolbar: [this.#size.element, this.#seed.element, this.#another],
    },
    split(this.#plot.element, this.#report.element, this.#curl.element),
  );

  constructor() {
    watchGestures(this.#plot.element, {
      hover: (down, across) => this.#name(down, across),
      tap: (down, across) => this.#look(down, across, 1 / ZOOM_STEP),
      drag: (down, across) => this.#preview(0.5 - down, 0.5 - across),
      drop: (down, across) => this.#look(0.5 - down, 0.5 - across, 1),
    });
  }

  /** @type {View["update"]} */
  async update(params, signal) {
    const { say } = this.#report;
    const n = Number(this.#size.read(params));
    const request = get(`queens/${n}/solve`, { seed: this.#seed.read(params) });
    this.#curl.show(request);
    if (this.#solved?.url !== request.url) {
      this.#show(undefined);
      say("waiting", "Solving…");
      this.#solved = { url: request.url, reply: await fetchJson(request, signal) };
    }
    const { status, solution, elapsed_ms } = this.#solved.reply;
    if (!solution) return say("bad", status === "impossible" ? "No solution" : "Out of time");
    const region = regionOf(solution, params);
    const time = `Solved in ${grouped(Number(elapsed_ms.toPrecision(3)))} ms.`;
    this.#show(region);
    say("plain", counted(n, "queen"), ...describe(region), time);
  }

  /** @param {Region | undefined} region */
  #show(region) {
    [this.#region, this.#dragged] = [region, undefined];
    this.#plot.repaint();
    const zoomed = region !== undefined && !region.isWhole;
    this.#plot.element.classList.toggle("zoomed", zoomed);
    enable(this.#zoomIn, region !== undefined && region.span > MIN_SPAN);
    enable(this.#zoomOut, zoomed);
    enable(this.#whole, zoomed);
  }

  /**
   * @param {number} down
   * @param {number} across
   * @param {number} factor
   */
  #look(down, across, factor, replace = false) {
    if (!this.#region) return;
    const bounds = this.#region.around(down, across, factor);
    const isWhole = bounds.span === this.#region.solution.length;
    navigate(isWhole ? without(REGION_PARAMS) : bounds, { replace });
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #preview(down, across) {
    if (!this.#region || this.#region.isWhole) return;
    this.#dragged = new Region(this.#region.solution, this.#region.around(down, across, 1));
    this.#plot.repaint();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #name(down, across) {
    const square = this.#region?.squareAt(down, across);
    this.#plot.element.title = square ? capitalized(squareName(square)) : "";
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = arrowOf(event);
    if (!arrow) return;
    // A held key is one change.
    this.#look(0.5 + arrow[0] * PAN_SHARE, 0.5 + arrow[1] * PAN_SHARE, 1, event.repeat);
  }
}
