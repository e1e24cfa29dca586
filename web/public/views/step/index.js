// Step through a trace, with the problem, the call stack and the tree side by side.

/** @import { TraceReply, View } from "../../../types.js" */
/** @import { Options, Subject } from "./subjects.js" */
import { fetchJson, get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { navigate, remember, wholeNumber } from "../../lib/location.js";
import { controlSlot, selectField, titlesOf } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { panel, viewFrame } from "../../ui/layout.js";
import { GAME_PARAMS } from "../play/games.js";
import { costChart } from "./chart.js";
import { Player } from "./player.js";
import { MARKS, Recording } from "./recording.js";
import { narration, stackRecords } from "./stack.js";
import { SUBJECTS } from "./subjects.js";
import { treeDrawing } from "./tree.js";

/** Events asked for at a time. The next page is fetched when the player runs off the last. */
const PAGE_EVENTS = 50_000;
/** The tab holds every event up to the current one, at a few hundred bytes each. */
const MAX_EVENTS = 2_000_000;
/** Browsers limit how often a page may rewrite its URL. */
const REMEMBER_AFTER_MS = 120;
const SUBJECT_PARAMS = [...GAME_PARAMS, "n", "method", "form", "algorithm", "depth", "at"];

/**
 * One run, as far as it has been loaded.
 * @typedef {object} Run
 * @property {string} url
 * @property {Subject} subject
 * @property {Options} options
 * @property {Recording} recording
 * @property {TraceReply["summary"]} [summary]
 * @property {boolean} [charted]
 */

/**
 * Loads pages until the event at `at`, or the last one, is there.
 * @param {Run} run
 * @param {number} at
 * @param {AbortSignal} signal
 */
async function load(run, at, signal) {
  const [path, query] = run.subject.request(run.options);
  const { events } = run.recording;
  while (!run.summary || events.length < Math.min(at + 1, run.summary.events)) {
    /** @type {TraceReply} */
    const page = await fetchJson(
      get(path, { ...query, offset: events.length, limit: PAGE_EVENTS }),
      signal,
    );
    run.recording.append(page.events);
    run.summary = page.summary;
  }
  return run.summary;
}

/** @param {Recording} recording */
function legendOf({ calls }) {
  /** @type {Set<string | undefined>} */
  const used = new Set(calls.map(({ mark }) => mark));
  const marks = Object.entries(MARKS).filter(([mark]) => used.has(mark));
  return [["open", "On the stack"], ...marks].map(([mark, meaning]) =>
    h("li", { class: mark }, meaning),
  );
}

/** @implements {View} */
export class StepView {
  #choice = selectField({
    name: "trace",
    label: "Trace",
    choices: titlesOf(SUBJECTS),
    resets: SUBJECT_PARAMS,
  });
  #options = controlSlot();
  #player = new Player((at) => this.#moveTo(at));
  #scene = h("div", { class: "scene" });
  #caption = h("p", { class: "narration", role: "status" });
  #records = h("ol", { class: "records", tabindex: 0 });
  #tree = h("div", { class: "tree" });
  #legend = h("ul", { class: "legend" });
  #advice = h("p", { class: "advice" });
  #chart = h("div");
  #curl = curlBox();
  #body = h(
    "div",
    { class: "stepper" },
    this.#player.element,
    h(
      "div",
      { class: "panes" },
      panel("State", this.#scene, this.#caption),
      panel("Call stack", this.#records),
      panel("Recursion tree", this.#tree, this.#legend),
    ),
    panel("Costs", this.#advice, this.#chart),
  );
  /** @type {Run | undefined} */
  #run;
  #at = 0;
  #timer = 0;

  element = viewFrame(
    {
      title: "Step through a recursion",
      intro: "Watch the stack grow and the search backtrack. Arrow keys step; the space bar plays.",
      toolbar: [this.#choice.element, this.#options.element],
    },
    this.#body,
    this.#curl.element,
  );

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(this.#tree);
  }

  /** @type {View["update"]} */
  async update(params, signal) {
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#body.inert = true;
    const run = this.#runFor(params);
    const { subject, options, recording } = run;
    const summary = await load(run, wholeNumber("at", params.get("at"), 0, MAX_EVENTS), signal);
    this.#at = wholeNumber("at", params.get("at"), 0, summary.events - 1);
    this.#body.inert = false;
    this.#player.begin({ recording, events: summary.events, highlight: subject.highlight }, signal);
    fill(this.#legend, ...legendOf(recording));
    fill(this.#advice, summary.advice);
    this.#draw();

    if (run.charted) return;
    fill(this.#chart, h("p", { class: "note" }, "Measuring…"));
    fill(this.#chart, ...(await costChart(subject, options, signal)));
    run.charted = true;
  }

  /**
   * Keeps what is loaded if only the position in the run has changed.
   * @param {URLSearchParams} params
   */
  #runFor(params) {
    const subject = SUBJECTS[this.#choice.read(params)];
    const options = this.#options.read(subject, params);
    const { url } = get(...subject.request(options));
    this.#curl.show({ url });
    if (this.#run?.url !== url) this.#run = { url, subject, options, recording: new Recording() };
    return this.#run;
  }

  /** @param {number} position */
  #moveTo(position) {
    if (!this.#run?.summary) return;
    const at = Math.min(position, this.#run.summary.events - 1);
    if (at >= this.#run.recording.events.length) return navigate({ at }, { replace: true });
    this.#at = at;
    this.#draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => remember({ at: at || null }), REMEMBER_AFTER_MS);
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#tree;
    if (!this.#run?.summary || this.#body.inert || width === 0) return;
    const { subject, options, recording, summary } = this.#run;
    const moment = { recording, at: this.#at, stack: recording.stackAt(this.#at), options };
    const box = { width, height, depth: Number(summary.max_depth) };
    this.#player.show(this.#at);
    fill(this.#scene, subject.scene(moment));
    fill(this.#caption, narration(moment));
    fill(this.#records, ...stackRecords(moment));
    fill(
      this.#tree,
      treeDrawing(moment, subject, box, (at) => this.#player.seek(at)),
    );
  }
}
