// Plots one solution of a very large board, and zooms in as far as single queens.

/** @import { SolveReply, View } from "../../../types.js" */
import { fetchJson, get } from "../../lib/api.js";
import { paintedCanvas } from "../../lib/canvas.js";
import { counted, grouped } from "../../lib/format.js";
import { navigate, wholeNumber } from "../../lib/location.js";
import { button, freshSeed, numberField } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { arrowOf } from "../../ui/grid.js";
import { split, viewFrame } from "../../ui/layout.js";
import { reportPanel } from "../../ui/report.js";
import { MIN_SPAN, Region } from "./region.js";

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
  const span = wholeNumber("span", params.get("span") ?? `${n}`, 1, n);
  const row = wholeNumber("row", params.get("row"), 0, n - span);
  const col = wholeNumber("col", params.get("col"), 0, n - span);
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
  #size = numberField({ name: "n", label: "Queens", initial: 10_000, resets: REGION_PARAMS });
  #seed = numberField({ name: "seed", label: "Seed", initial: 1, min: 0 });
  #another = button("Another solution", () => navigate({ seed: freshSeed() }));
  #zoomIn = button("Zoom in", () => this.#look(0.5, 0.5, 1 / ZOOM_STEP));
  #zoomOut = button("Zoom out", () => this.#look(0.5, 0.5, ZOOM_STEP));
  #report = reportPanel("This solution", this.#zoomIn, this.#zoomOut);
  #curl = curlBox();
  #plot = paintedCanvas(
    {
      class: "plot",
      role: "img",
      "aria-label": "The solution. Arrow keys move the view.",
      tabindex: 0,
      onclick: (event) => this.#onClick(event),
      onkeydown: (event) => this.#onKey(event),
    },
    (surface) => this.#region?.paint(surface),
  );
  /** @type {{ url: string, reply: SolveReply } | undefined} Kept, so that zooming asks nothing. */
  #solved;
  /** @type {Region | undefined} */
  #region;

  element = viewFrame(
    {
      title: "Plot a huge board",
      intro: "One solution for up to ten million queens. Each dot is a queen; click to zoom in.",
      toolbar: [this.#size.element, this.#seed.element, this.#another],
    },
    split(this.#plot.element, this.#report.element, this.#curl.element),
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    const { say } = this.#report;
    const n = wholeNumber("n", this.#size.read(params), 1);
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
    say("plain", counted(n, "queen"), time, ...describe(region));
  }

  /** @param {Region | undefined} region */
  #show(region) {
    this.#region = region;
    this.#plot.repaint();
    this.#zoomIn.disabled = !region || region.span <= MIN_SPAN;
    this.#zoomOut.disabled = !region || region.span === region.solution.length;
  }

  /** @param {Parameters<Region["around"]>} where */
  #look(...where) {
    if (this.#region) navigate(this.#region.around(...where), { replace: true });
  }

  /** @param {MouseEvent} event */
  #onClick({ offsetX, offsetY }) {
    const side = this.#plot.element.clientWidth;
    this.#look(offsetY / side, offsetX / side, 1 / ZOOM_STEP);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = arrowOf(event);
    if (arrow) this.#look(0.5 + arrow[0] * PAN_SHARE, 0.5 + arrow[1] * PAN_SHARE, 1);
  }
}
