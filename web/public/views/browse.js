// Pages through a board's solutions while they stream in.

/** @import { CountReply, View } from "../../types.js" */
/** @import { Request } from "../lib/api.js" */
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

/** @implements {View} */
export class BrowseView {
  #size = numberField({ name: "n", label: "Queens", initial: 8, max: MAX_N, resets: ["from"] });
  #start = numberField({ name: "from", label: "Start at no.", initial: 1 });
  #unique = switchField({
    name: "unique",
    label: "Skip rotations and reflections",
    resets: ["from"],
  });
  #previous = button("Previous", () => this.#turnTo(Math.max(0, this.#first - PAGE)));
  #next = button("Next", () => this.#turnTo(this.#first + PAGE));
  #summary = h("p", { role: "status" });
  #gallery = h("ol", { class: "gallery" });
  #curl = curlBox();
  /** @type {Batch} */
  #batch = { n: 0, offset: 0, lines: [], open: false };
  /** The index of the first solution on show. */
  #first = 0;

  element = viewFrame(
    {
      title: "Browse solutions",
      intro: "Every way to place n queens so that none attacks another, streamed in order.",
      toolbar: [this.#size.element, this.#start.element, this.#unique.element],
    },
    h("div", { class: "pager" }, this.#summary, this.#previous, this.#next),
    this.#gallery,
    this.#curl.element,
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    fill(this.#gallery);
    const n = wholeNumber("n", this.#size.read(params), 1, MAX_N);
    const unique = this.#unique.read(params);
    this.#first = wholeNumber("from", this.#start.read(params), 1) - 1;
    // Starting some pages back lets Previous work without a new request.
    const offset = Math.max(0, this.#first - 2 * PAGE);
    const query = { format: "ndjson", unique, offset: offset || null, limit: batchSize(n) };
    const request = get(`queens/${n}`, query);
    this.#curl.show(request);
    this.#batch = { n, offset, lines: [], open: true };
    await this.#receive(request, signal);
    if (this.#batch.total !== undefined || n > MAX_QUICK_N) return;

    /** @type {CountReply | Problem} */
    const count = await fetchJson(get(`queens/${n}/count`), signal).catch(keepProblem);
    if (count instanceof Problem) return;
    this.#batch.total = (unique ? count.unique : count.total) ?? undefined;
    this.#draw();
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #receive(request, signal) {
    const batch = this.#batch;
    this.#draw();
    for await (const lines of fetchLines(request, signal)) {
      for (const line of lines) batch.lines.push(line);
      this.#draw();
    }
    const reachedEnd = batch.lines.length > 0 && batch.lines.length < batchSize(batch.n);
    if (reachedEnd) batch.total = batch.offset + batch.lines.length;
    batch.open = false;
    this.#draw();
  }

  /** @param {number} index */
  #turnTo(index) {
    const { n, offset } = this.#batch;
    const from = `${index + 1}`;
    if (index < offset || index + PAGE > offset + batchSize(n)) return navigate({ from });
    this.#first = index;
    remember({ from });
    this.#start.read(new URLSearchParams({ from }));
    fill(this.#gallery);
    this.#draw();
  }

  /** Adds the boards that have arrived for this page. */
  #draw() {
    const [batch, first] = [this.#batch, this.#first];
    const lines = batch.lines.slice(first - batch.offset, first - batch.offset + PAGE);
    for (let place = this.#gallery.children.length; place < lines.length; place++) {
      this.#gallery.append(card(batch.n, lines[place], first + place));
    }
    this.#summary.textContent = describe(batch, first, lines.length);
    this.#previous.disabled = first === 0;
    this.#next.disabled = lines.length < PAGE || first + PAGE >= (batch.total ?? Infinity);
  }
}
