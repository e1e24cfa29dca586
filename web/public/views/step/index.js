// Step through a trace, with the problem, the call stack and the tree side by side.

/** @import { TraceReply, View } from "../../../types.js" */
/** @import { Options, Subject } from "./subjects.js" */
import { fetchJson, get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { navigate, remember, wholeNumber } from "../../lib/location.js";
import { controlSlot, selectField } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { panel, viewFrame } from "../../ui/layout.js";
import { GAME_PARAMS } from "../play/games.js";
import { costChart } from "./chart.js";
import { player } from "./player.js";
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

/** @returns {View} */
export function stepView() {
  const titles = Object.fromEntries(
    Object.entries(SUBJECTS).map(([name, { title }]) => [name, title]),
  );
  const choice = selectField({
    name: "trace",
    label: "Trace",
    choices: titles,
    resets: SUBJECT_PARAMS,
  });
  const optionSlot = controlSlot();
  const transport = player(moveTo);
  const scene = h("div", { class: "scene" });
  const caption = h("p", { class: "narration", role: "status" });
  const records = h("ol", { class: "records", tabindex: 0 });
  const tree = h("div", { class: "tree" });
  const legend = h("ul", { class: "legend" });
  const advice = h("p", { class: "advice" });
  const chart = h("div");
  const panes = [
    panel("State", scene, caption),
    panel("Call stack", records),
    panel("Recursion tree", tree, legend),
  ];
  const body = h(
    "div",
    { class: "stepper" },
    transport.element,
    h("div", { class: "panes" }, ...panes),
    panel("Costs", advice, chart),
  );
  const curl = curlBox();

  /** @type {Run | undefined} */
  let run;
  let [at, timer] = [0, 0];

  function draw() {
    if (!run?.summary || body.inert) return;
    const { subject, options, recording, summary } = run;
    const moment = { recording, at, stack: recording.stackAt(at), options };
    const box = {
      width: tree.clientWidth,
      height: tree.clientHeight,
      depth: Number(summary.max_depth),
    };
    transport.show(at);
    fill(scene, subject.scene(moment));
    fill(caption, narration(moment));
    fill(records, ...stackRecords(moment));
    fill(tree, box.width > 0 && treeDrawing(moment, subject, box, transport.seek));
  }
  new ResizeObserver(draw).observe(tree);

  /** @param {number} position */
  function moveTo(position) {
    if (!run?.summary) return;
    const wanted = Math.min(position, run.summary.events - 1);
    if (wanted >= run.recording.events.length) return navigate({ at: wanted }, { replace: true });
    at = wanted;
    draw();
    clearTimeout(timer);
    timer = setTimeout(() => remember({ at: at || null }), REMEMBER_AFTER_MS);
  }

  /** @type {View["update"]} */
  async function update(params, signal) {
    signal.addEventListener("abort", () => clearTimeout(timer));
    body.inert = true;
    const subject = SUBJECTS[choice.read(params)];
    const options = optionSlot.read(subject, params);
    const request = get(...subject.request(options));
    curl.show(request);
    if (run?.url !== request.url)
      run = { url: request.url, subject, options, recording: new Recording() };

    const summary = await load(run, wholeNumber("at", params.get("at"), 0, MAX_EVENTS), signal);
    at = wholeNumber("at", params.get("at"), 0, summary.events - 1);
    body.inert = false;
    transport.begin(
      { recording: run.recording, events: summary.events, highlight: subject.highlight },
      signal,
    );
    fill(legend, ...legendOf(run.recording));
    fill(advice, summary.advice);
    draw();

    if (run.charted) return;
    fill(chart, h("p", { class: "note" }, "Measuring…"));
    fill(chart, ...(await costChart(subject, options, signal)));
    run.charted = true;
  }

  const head = {
    title: "Step through a recursion",
    intro: "Watch the stack grow and the search backtrack. Arrow keys step; the space bar plays.",
    toolbar: [choice.element, optionSlot.element],
  };
  return { element: viewFrame(head, body, curl.element), update };
}
