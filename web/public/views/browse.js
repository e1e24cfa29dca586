// Pages through a board's solutions while they stream in.

/** @import { CountReply, View } from "../../types.js" */
import { fetchJson, fetchLines, get, keepProblem, Problem } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, grouped } from "../lib/format.js";
import { linkTo, navigate, remember, wholeNumber } from "../lib/location.js";
import { chessboard, queen, squaresOf } from "../ui/chessboard.js";
import { button, numberField, switchField } from "../ui/controls.js";
import { curlBox } from "../ui/curl.js";
import { viewFrame } from "../ui/layout.js";

/** Above this, the service no longer lists in order by default. */
const MAX_N = 32;
/** Up to this size, solutions come by the million and the total takes seconds at most. */
const MAX_QUICK_N = 17;
const PAGE = 24;
/** One request's share of the list. It bounds the memory that the tab holds. */
const batchSize = (/** @type {number} */ n) => PAGE * (n <= MAX_QUICK_N ? 2000 : 5);

/**
 * The solutions from number `offset` on that have arrived.
 * @typedef {object} Batch
 * @property {number} n
 * @property {number} offset
 * @property {string[]} lines Parsed only when shown.
 * @property {boolean} open Whether more are on their way.
 * @property {number} [total]
 */

/**
 * @param {number} n
 * @param {string} line
 * @param {number} index
 */
function card(n, line, index) {
  const squares = squaresOf(JSON.parse(line));
  const fixed = squares.map((square) => square.join(":")).join();
  const board = chessboard(n, `Columns ${line}`, ...squares.map((square) => queen(square)));
  const link = h("a", { href: linkTo("puzzle", { n, fixed }) }, board, `No. ${grouped(index + 1)}`);
  return h("li", {}, link);
}

/**
 * @param {Batch} batch
 * @param {number} first
 * @param {number} shown
 */
function describe({ n, lines, open, total }, first, shown) {
  if (shown === 0 && open) return "Searching…";
  if (shown === 0)
    return first === 0 ? `${n} queens have no solution.` : "The list ends before here.";
  const of = total === undefined ? "" : ` of ${counted(total, "solution")}`;
  const progress = open ? ` · ${grouped(lines.length)} received…` : "";
  return `${grouped(first + 1)}–${grouped(first + shown)}${of}${progress}`;
}

/** @returns {View} */
export function browseView() {
  const size = numberField({
    name: "n",
    label: "Queens",
    initial: 8,
    max: MAX_N,
    resets: ["from"],
  });
  const start = numberField({ name: "from", label: "Start at no.", initial: 1 });
  const unique = switchField({
    name: "unique",
    label: "Skip rotations and reflections",
    resets: ["from"],
  });
  const previous = button("Previous", () => turnTo(Math.max(0, first - PAGE)));
  const next = button("Next", () => turnTo(first + PAGE));
  const summary = h("p", { role: "status" });
  const gallery = h("ol", { class: "gallery" });
  const curl = curlBox();

  /** @type {Batch} */
  let batch = { n: 0, offset: 0, lines: [], open: false };
  let first = 0;

  /** @param {number} index */
  function turnTo(index) {
    const from = index + 1;
    if (index < batch.offset || index + PAGE > batch.offset + batchSize(batch.n))
      return navigate({ from });
    first = index;
    remember({ from });
    start.read(new URLSearchParams({ from: `${from}` }));
    fill(gallery);
    draw();
  }

  function draw() {
    const lines = batch.lines.slice(first - batch.offset, first - batch.offset + PAGE);
    for (let place = gallery.children.length; place < lines.length; place++) {
      gallery.append(card(batch.n, lines[place], first + place));
    }
    summary.textContent = describe(batch, first, lines.length);
    previous.disabled = first === 0;
    next.disabled = lines.length < PAGE || first + PAGE >= (batch.total ?? Infinity);
  }

  /**
   * @param {Batch} batch
   * @param {import("../lib/api.js").Request} request
   * @param {AbortSignal} signal
   */
  async function receive(batch, request, signal) {
    for await (const lines of fetchLines(request, signal)) {
      for (const line of lines) batch.lines.push(line);
      draw();
    }
    const reachedEnd = batch.lines.length > 0 && batch.lines.length < batchSize(batch.n);
    if (reachedEnd) batch.total = batch.offset + batch.lines.length;
    batch.open = false;
    draw();
  }

  /** @type {View["update"]} */
  async function update(params, signal) {
    fill(gallery);
    fill(summary);
    const n = wholeNumber("n", size.read(params), 1, MAX_N);
    const onlyUnique = unique.read(params);
    first = wholeNumber("from", start.read(params), 1) - 1;
    // Starting some pages back lets Previous work without a new request.
    const offset = Math.max(0, first - 2 * PAGE);
    const query = {
      format: "ndjson",
      unique: onlyUnique,
      offset: offset || null,
      limit: batchSize(n),
    };
    const request = get(`queens/${n}`, query);
    curl.show(request);
    batch = { n, offset, lines: [], open: true };
    draw();
    await receive(batch, request, signal);
    if (batch.total !== undefined || n > MAX_QUICK_N) return;
    /** @type {CountReply | Problem} */
    const count = await fetchJson(get(`queens/${n}/count`), signal).catch(keepProblem);
    if (count instanceof Problem) return;
    batch.total = (onlyUnique ? count.unique : count.total) ?? undefined;
    draw();
  }

  const head = {
    title: "Browse solutions",
    intro: "Every way to place n queens so that none attacks another, streamed in order.",
    toolbar: [size.element, start.element, unique.element],
  };
  const pager = h("div", { class: "pager" }, summary, previous, next);
  return { element: viewFrame(head, pager, gallery, curl.element), update };
}
