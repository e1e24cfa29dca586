// Pages through a board's solutions while they stream in.

/** @import { View } from "../../../types.js" */
import { h, patch } from "../../lib/dom.js";
import { counted, grouped } from "../../lib/format.js";
import { linkTo, navigate, refresh } from "../../lib/location.js";
import { button, enable } from "../../ui/button.js";
import { chessboard, queen, squaresOf } from "../../ui/chessboard.js";
import { numberField, switchField } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { viewFrame } from "../../ui/layout.js";
import { SolutionList } from "./list.js";

/** Above this, the service no longer lists in order by default. */
const MAX_N = 32;
/** Up to this size, the total takes seconds at most. */
const MAX_QUICK_N = 17;
const PAGE = 24;
/** The turns of counting that a far start gets, and then "Keep going". A tab must not count for ever. */
const FIRST_TURNS = 4;
const MORE_TURNS = 40;

/** @param {number} position */
const turnTo = (position) => navigate({ from: position > 0 ? position + 1 : null });

/**
 * @param {number[]} solution
 * @param {number} position
 */
function card(solution, position) {
  const [n, squares] = [solution.length, squaresOf(solution)];
  const fixed = squares.map((square) => square.join(":")).join();
  const board = chessboard(n, `Columns [${solution}]`, ...squares.map((square) => queen(square)));
  const href = linkTo("puzzle", { n, fixed });
  return h("li", {}, h("a", { href }, board, `No. ${grouped(position + 1)}`));
}

/**
 * Why a page has no boards, and the ways on from it.
 * @param {SolutionList} list
 * @param {number} first
 * @param {HTMLElement | false} keepGoing
 * @returns {[string, ...(HTMLElement | false)[]]}
 */
function emptyPage(list, first, keepGoing) {
  const { n, total, end } = list;
  if (total === 0) return [`${n} queens have no solution.`];
  if (first >= end && total) {
    const last = Math.floor((total - 1) / PAGE) * PAGE;
    const words = `The list ends with solution no. ${grouped(total)}.`;
    return [words, button("Go to the last page", () => turnTo(last))];
  }
  if (first >= end)
    return ["The list ends before here.", button("Go to the start", () => turnTo(0))];
  const reached = list.reached(first);
  if (!list.isFar(first) || (reached === 0 && !keepGoing)) return ["Searching…"];
  return [
    `The server has to count its way to no. ${grouped(first + 1)}, and has passed ${grouped(reached)}.`,
    button("Show the boards there", () => turnTo(reached)),
    keepGoing,
  ];
}

/** @implements {View} */
export class BrowseView {
  #size = numberField({
    name: "n",
    label: "Queens",
    initial: 8,
    min: 1,
    max: MAX_N,
    resets: ["from"],
  });
  #start = numberField({ name: "from", label: "Start at no.", initial: 1, min: 1 });
  #unique = switchField({
    name: "unique",
    label: "Skip rotations and reflections",
    resets: ["from"],
  });
  #previous = button("Previous", () => turnTo(Math.min(this.#first, this.#list.end) - PAGE));
  #next = button("Next", () => turnTo(this.#first + PAGE));
  #summary = h("p", { role: "status" });
  #waysOn = h("div", { class: "actions" });
  #gallery = h("ol", { class: "gallery" });
  #curl = curlBox();
  #list = new SolutionList(0, "");
  /** The position of the first solution on show. */
  #first = 0;
  /** The turns of counting that the next update may take. */
  #turns = FIRST_TURNS;

  element = viewFrame(
    {
      title: "Browse solutions",
      intro: "Every way to place n queens so that none attacks another, streamed in order.",
      toolbar: [this.#size.element, this.#start.element, this.#unique.element],
    },
    h("div", { class: "pager" }, this.#summary, this.#previous, this.#next),
    this.#waysOn,
    this.#gallery,
    this.#curl.element,
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    const [n, unique] = [Number(this.#size.read(params)), this.#unique.read(params)];
    if (n !== this.#list.n || unique !== this.#list.unique)
      this.#list = new SolutionList(n, unique);
    const [list, first] = [this.#list, (this.#first = Number(this.#start.read(params)) - 1)];
    this.#curl.show(list.request({ format: "ndjson", offset: first || null, limit: PAGE }));
    this.#draw();

    let turns = this.#turns;
    for (this.#turns = FIRST_TURNS; turns > 0 && list.isFar(first); turns--) {
      await list.approach(first, signal);
      this.#draw();
    }
    // One more than a page tells whether there is a next.
    if (!list.isFar(first)) await list.load(first, PAGE + 1, signal, () => this.#draw());
    this.#draw(true);
    if (list.total !== undefined || (n > MAX_QUICK_N && first < list.end)) return;
    await list.count(signal);
    this.#draw(true);
  }

  #draw(isIdle = false) {
    const [list, first] = [this.#list, this.#first];
    const solutions = list.slice(first, PAGE);
    const of = list.total === undefined ? "" : ` of ${counted(list.total, "solution")}`;
    const [summary, ...waysOn] =
      solutions.length > 0
        ? [`${grouped(first + 1)}–${grouped(first + solutions.length)}${of}`]
        : emptyPage(list, first, isIdle && button("Keep going", () => this.#keepGoing()));
    patch(this.#gallery, ...solutions.map((solution, place) => card(solution, first + place)));
    patch(this.#summary, summary);
    patch(this.#waysOn, ...waysOn);
    enable(this.#previous, first > 0);
    enable(this.#next, first + PAGE < list.end);
  }

  #keepGoing() {
    this.#turns = MORE_TURNS;
    refresh();
  }
}
