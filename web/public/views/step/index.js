// Step through a trace, with the problem, the code, the call stack and the tree side by side.

/** @import { View } from "../../../types.js" */
/** @import { Place } from "./place.js" */
/** @import { Recording } from "./recording.js" */
import { h, patch } from "../../lib/dom.js";
import { grouped } from "../../lib/format.js";
import { navigate, remember } from "../../lib/location.js";
import { wholeNumber } from "../../lib/params.js";
import { controlSlot, selectField, titlesOf } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { byPointer, panel, viewFrame } from "../../ui/layout.js";
import { costChart, fetchVariants } from "./chart.js";
import { codePane } from "./code.js";
import { meaningOf } from "./meanings.js";
import { placeOf, positionOf } from "./place.js";
import { Player } from "./player.js";
import { MARKS } from "./recording.js";
import { Run } from "./run.js";
import { narration, stackRecords } from "./stack.js";
import { SUBJECT_PARAMS, SUBJECTS } from "./subjects/index.js";
import { treeDrawing } from "./tree.js";

const INTRO = "Watch the code run and the stack grow.";

/** @param {Run} run */
function shortfallOf({ last, summary }) {
  if (last === summary.events - 1) return "";
  return `This page can follow only the first ${grouped(last + 1)} of this run's events. The costs cover all of it.`;
}

/** @param {Recording} recording */
function legendOf({ calls, prunedDepth }) {
  /** @type {Set<string | undefined>} */
  const used = new Set(calls.map(({ mark }) => mark));
  if (prunedDepth > 0) used.add("pruned");
  const marks = Object.entries(MARKS).filter(([mark]) => used.has(mark));
  const more = calls[0].end === Infinity ? [["unloaded", "More follows"]] : [];
  return [["open", "On the stack"], ["future", "Not yet reached"], ...marks, ...more].map(
    ([mark, meaning]) => h("li", { class: mark }, meaning),
  );
}

/** @implements {View} */
export class StepView {
  #choice = selectField({
    name: "trace",
    label: "Trace",
    choices: titlesOf(SUBJECTS),
    resets: [...SUBJECT_PARAMS, "at", "to"],
  });
  #options = controlSlot();
  #player = new Player({
    step: (at) => this.#stepTo(at),
    jump: (at) => this.#run === this.#named && navigate({ at: at || null, to: null }),
    highlight: () => navigate({ to: "next" }),
  });
  #shortfall = h("p", { class: "note" });
  #scene = h("div", { class: "scene", tabindex: 0 });
  #caption = h("p", { class: "narration", role: "status", tabindex: 0 });
  #meaning = h("p", { class: "meaning" });
  #code = codePane();
  #records = h("ol", { class: "records", tabindex: 0 });
  #tree = h("div", { class: "tree" });
  #legend = h("ul", { class: "legend" });
  #picture = h("a", { class: "button", download: "trace.svg" }, "Download SVG");
  #advice = h("p", { class: "advice" });
  #chart = h("div");
  #curl = curlBox();
  #body = h(
    "div",
    { class: "stepper" },
    this.#player.element,
    this.#shortfall,
    h(
      "div",
      { class: "panes" },
      panel("State", this.#scene, this.#caption, this.#meaning),
      panel("Code", this.#code.element),
      panel("Call stack", this.#records),
      panel(
        "Recursion tree",
        this.#tree,
        h("div", { class: "under-tree" }, this.#legend, this.#picture),
      ),
    ),
    panel("Costs", this.#advice, this.#chart),
  );
  /** @type {Run | undefined} The run on show. */
  #run;
  /** @type {Run | undefined} The run that the URL names, which may still be loading. */
  #named;
  /** @type {Place | undefined} Where to go on in the run of another variant. */
  #carried;
  #at = 0;
  #locating = false;

  element = viewFrame(
    {
      title: "Step through a recursion",
      intro: byPointer(`${INTRO} Arrow keys step; the space bar plays.`, INTRO),
      toolbar: [this.#choice.element, this.#options.element],
    },
    this.#body,
    this.#curl.element,
  );

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(this.#tree);
    // This comes before the control's own listener, which leaves the run.
    this.#options.element.addEventListener("change", (event) => this.#carryPlace(event), true);
  }

  /** @type {View["update"]} */
  async update(params, signal) {
    this.#player.listen(signal);
    const run = this.#runFor(params);
    if (run !== this.#run) this.#player.pause();
    this.#body.classList.toggle("stale", run !== this.#run);
    this.#locating = true;
    const at = await this.#locate(run, params, signal);
    signal.throwIfAborted();
    this.#locating = false;
    [this.#run, this.#at, this.#carried] = [run, at, undefined];
    remember({ at: at || null, to: null });
    this.#body.classList.remove("stale");
    this.#player.begin(run, at);
    patch(this.#shortfall, shortfallOf(run));
    patch(this.#legend, ...legendOf(run.recording));
    this.#picture.href = run.picture.url;
    patch(this.#advice, run.summary.advice);
    this.#draw();

    if (run.variants) return;
    patch(this.#chart, h("p", { class: "note" }, "Measuring…"));
    run.variants = await fetchVariants(run.subject, run.options, signal);
    patch(this.#chart, ...costChart(run.subject, run.variants));
    this.#draw();
  }

  /**
   * Keeps what is loaded if only the position in the run has changed.
   * @param {URLSearchParams} params
   */
  #runFor(params) {
    const subject = SUBJECTS[this.#choice.read(params)];
    const fresh = new Run(subject, this.#options.read(subject, params));
    this.#curl.show(fresh.request);
    const known = [this.#run, this.#named].find((run) => run?.request.url === fresh.request.url);
    return (this.#named = known ?? fresh);
  }

  /**
   * Loads as far as the event that is asked for, and gives its position.
   * @param {Run} run
   * @param {URLSearchParams} params `to=next` asks for the first highlight after `at`.
   * @param {AbortSignal} signal
   */
  async #locate(run, params, signal) {
    /** @param {() => number | undefined} locate */
    const find = (locate) => run.find(locate, signal, () => this.#player.showLoading(run));
    const place = run !== this.#run && this.#carried;
    if (place) return (await find(() => positionOf(run, place))) ?? 0;
    await find(() => 0);
    const at = wholeNumber("at", params.get("at"), { max: run.last });
    await find(() => (run.has(at) ? at : undefined));
    if (params.get("to") !== "next") return at;
    return (await find(() => run.recording.highlights.find((next) => next > at))) ?? at;
  }

  /** @param {Event} event */
  #carryPlace({ target }) {
    const run = this.#run;
    const isVariant = target instanceof HTMLSelectElement && target.name === run?.subject.variant;
    this.#carried = run && isVariant ? placeOf(run, this.#at) : undefined;
  }

  /** @param {number} at */
  #stepTo(at) {
    if (!this.#run || this.#run !== this.#named) return;
    // A new state also calls off the search for an earlier one.
    if (!this.#run.has(at) || this.#locating)
      return navigate({ at: at || null, to: null }, { replace: true });
    this.#at = at;
    this.#draw();
    remember({ at: at || null });
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#tree;
    if (!this.#run || width === 0) return;
    const { subject, options, recording, summary, source, companion } = this.#run;
    const moment = {
      recording,
      at: this.#at,
      stack: recording.stackAt(this.#at),
      options,
      summary,
    };
    this.#player.show(this.#run, this.#at);
    patch(this.#scene, subject.scene(moment));
    patch(this.#caption, narration(moment));
    patch(this.#meaning, meaningOf(moment));
    this.#code.show(source, moment, companion);
    patch(this.#records, ...stackRecords(moment));
    patch(this.#tree, treeDrawing(moment, subject, { width, height }, this.#player));
  }
}
