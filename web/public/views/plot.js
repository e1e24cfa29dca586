// Plots one solution of a very large board, and zooms in as far as single queens.

/** @import { SolveReply, View } from "../../types.js" */
/** @import { Surface } from "../lib/canvas.js" */
import { fetchJson, get } from "../lib/api.js";
import { paintedCanvas } from "../lib/canvas.js";
import { counted, grouped } from "../lib/format.js";
import { navigate, wholeNumber } from "../lib/location.js";
import { button, freshSeed, numberField } from "../ui/controls.js";
import { curlBox } from "../ui/curl.js";
import { ARROWS } from "../ui/grid.js";
import { split, viewFrame } from "../ui/layout.js";
import { reportPanel } from "../ui/report.js";

const ZOOM_STEP = 4;
const MIN_SPAN = 8;
/** An arrow key moves the window by this share of its side. */
const PAN_SHARE = 1 / 4;
/** Dots are sized to cover this share of the plot, so that it is neither blank nor solid. */
const INK = 0.1;

/** @typedef {{ row: number, col: number, span: number }} Region Its top left corner and its side. */

/**
 * The columns and rows, counted from the corner, of the queens in `region`.
 * @param {number[]} solution
 * @param {Region} region
 * @param {(x: number, y: number) => void} visit
 */
function eachQueen(solution, { row, col, span }, visit) {
  for (let y = 0; y < span; y++) {
    const x = solution[row + y] - col;
    if (x >= 0 && x < span) visit(x, y);
  }
}

/**
 * The queen in `region` that is nearest to `point`, or the point itself if there is none.
 * @param {number[]} solution
 * @param {Region} region
 * @param {{ x: number, y: number }} point
 */
function nearestQueen(solution, region, point) {
  let [nearest, least] = [point, Infinity];
  eachQueen(solution, region, (x, y) => {
    const distance = (x - point.x) ** 2 + (y - point.y) ** 2;
    if (distance < least) [nearest, least] = [{ x, y }, distance];
  });
  return nearest;
}

/**
 * @param {Surface} surface
 * @param {number[]} solution
 * @param {Region} region
 * @param {number} queens How many lie in the region.
 */
function paint({ context, width, colour }, solution, region, queens) {
  const scale = width / region.span;
  const side = Math.sqrt((INK * width * width) / queens);
  context.fillStyle = colour("plot");
  if (side >= 2) {
    const radius = Math.min(side, Math.max(scale * 0.8, 6 * devicePixelRatio)) / 2;
    eachQueen(solution, region, (x, y) => {
      context.beginPath();
      context.arc((x + 0.5) * scale, (y + 0.5) * scale, radius, 0, 2 * Math.PI);
      context.fill();
    });
    return;
  }
  // Millions of drawing calls would take seconds, so each queen adds to its pixel's opacity.
  context.fillRect(0, 0, width, width);
  const image = context.getImageData(0, 0, width, width);
  const opacity = Math.min(255, Math.ceil(3 * 255 * side * side));
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 0;
  eachQueen(solution, region, (x, y) => {
    image.data[4 * (Math.floor(y * scale) * width + Math.floor(x * scale)) + 3] += opacity;
  });
  context.putImageData(image, 0, 0);
}

/** @returns {View} */
export function plotView() {
  const size = numberField({
    name: "n",
    label: "Queens",
    initial: 10_000,
    resets: ["row", "col", "span"],
  });
  const seed = numberField({ name: "seed", label: "Seed", initial: 1, min: 0 });
  const another = button("Another solution", () => navigate({ seed: freshSeed() }));
  const zoomIn = button("Zoom in", () => look(0.5, 0.5, 1 / ZOOM_STEP));
  const zoomOut = button("Zoom out", () => look(0.5, 0.5, ZOOM_STEP));
  const { element: report, say } = reportPanel("This solution", zoomIn, zoomOut);
  const curl = curlBox();

  /** @type {{ url: string, reply: SolveReply } | undefined} Kept, so that zooming asks nothing. */
  let solved;
  /** @type {number[]} */
  let solution = [];
  let region = { row: 0, col: 0, span: 0 };
  let queensInView = 0;

  const label = "The solution. Arrow keys move the view.";
  const plot = paintedCanvas(
    { class: "plot", role: "img", "aria-label": label, tabindex: 0 },
    (surface) => paint(surface, solution, region, queensInView),
  );
  plot.element.onclick = ({ offsetX, offsetY }) => {
    look(offsetY / plot.element.clientHeight, offsetX / plot.element.clientWidth, 1 / ZOOM_STEP);
  };
  plot.element.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    look(0.5 + arrow[0] * PAN_SHARE, 0.5 + arrow[1] * PAN_SHARE, 1);
  };

  /**
   * Centres the view on a point, given in shares of its side, and scales its side by `factor`.
   * @param {number} down
   * @param {number} across
   * @param {number} factor
   */
  function look(down, across, factor) {
    const n = solution.length;
    if (n === 0) return;
    const span = Math.min(n, Math.max(MIN_SPAN, Math.round(region.span * factor)));
    /** @param {number} centre */
    const corner = (centre) => Math.max(0, Math.min(n - span, Math.round(centre - span / 2)));
    const point = { x: across * region.span, y: down * region.span };
    // Nearly every square is empty, so zooming in heads for a queen.
    const { x, y } = factor < 1 ? nearestQueen(solution, region, point) : point;
    navigate({ row: corner(region.row + y), col: corner(region.col + x), span }, { replace: true });
  }

  /** @param {URLSearchParams} params */
  function showRegion(params) {
    const n = solution.length;
    const span = wholeNumber("span", params.get("span") ?? `${n}`, 1, n);
    const [row, col] = ["row", "col"].map((name) =>
      wholeNumber(name, params.get(name), 0, n - span),
    );
    region = { row, col, span };
    queensInView = 0;
    eachQueen(solution, region, () => queensInView++);
    plot.repaint();
    zoomIn.disabled = span <= MIN_SPAN;
    zoomOut.disabled = span === n;
    /** @param {number} first */
    const extent = (first) => `${grouped(first)} to ${grouped(first + span - 1)}`;
    return [
      `Rows ${extent(row)}, columns ${extent(col)}.`,
      `${counted(queensInView, "queen")} in view.`,
    ];
  }

  /** @type {View["update"]} */
  async function update(params, signal) {
    const request = get(`queens/${wholeNumber("n", size.read(params), 1)}/solve`, {
      seed: seed.read(params),
    });
    curl.show(request);
    if (solved?.url !== request.url) {
      solution = [];
      plot.repaint();
      say("waiting", "Solving…");
      solved = { url: request.url, reply: await fetchJson(request, signal) };
    }
    const { status, elapsed_ms } = solved.reply;
    solution = solved.reply.solution ?? [];
    if (status === "impossible") return say("bad", "No solution");
    if (status === "unknown") return say("bad", "Out of time");
    say(
      "plain",
      counted(solution.length, "queen"),
      `Solved in ${grouped(Number(elapsed_ms.toPrecision(3)))} ms.`,
      ...showRegion(params),
    );
  }

  const head = {
    title: "Plot a huge board",
    intro: "One solution for up to ten million queens. Each dot is a queen; click to zoom in.",
    toolbar: [size.element, seed.element, another],
  };
  return { element: viewFrame(head, split(plot.element, report, curl.element)), update };
}
