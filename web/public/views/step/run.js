// One run of a subject, loaded a page at a time from its start.

/** @import { TraceReply } from "../../../types.js" */
/** @import { Variant } from "./chart.js" */
/** @import { Options, Subject } from "./subjects/parts.js" */
import { fetchJson, get } from "../../lib/api.js";
import { Recording } from "./recording.js";

/** Events asked for at a time. */
const PAGE_EVENTS = 50_000;
/** The tab holds every event up to the current one, at a few hundred bytes each. */
const MAX_EVENTS = 2_000_000;

export class Run {
  recording = new Recording();
  /** @type {TraceReply["summary"]} Covers the whole run, once a page is here. */
  summary = { events: Infinity };
  /** @type {string[]} */
  source = [];
  /** @type {Variant[] | undefined} The summary and the code of each variant, once they are here. */
  variants;

  /**
   * @param {Subject} subject
   * @param {Options} options
   */
  constructor(subject, options) {
    this.subject = subject;
    this.options = options;
    this.request = get(...subject.request(options));
  }

  /** The position of the last event that the page can show. */
  get last() {
    return Math.min(this.summary.events, MAX_EVENTS) - 1;
  }

  /** How many highlights the whole run has. */
  get highlights() {
    return Number(this.summary[this.subject.highlight?.count ?? ""] ?? 0);
  }

  /** The variant whose code goes beside this run's. */
  get companion() {
    const wanted = this.subject.beside?.[this.options[this.subject.variant]];
    const { name, reply } = this.variants?.find(({ value }) => value === wanted) ?? {};
    return name && reply && "source" in reply ? { name, source: reply.source } : undefined;
  }

  /** The request for its tree as a picture. */
  get picture() {
    const [path, query] = this.subject.request(this.options);
    return get(path, { ...query, data: null, format: "svg" });
  }

  /** @param {number} at */
  has(at) {
    return at < this.recording.events.length;
  }

  /**
   * Whether a highlight that the page can show may come after `at`.
   * @param {number} at
   */
  hasHighlightAfter(at) {
    const { highlights } = this.recording;
    const someUnloaded = highlights.length < this.highlights && !this.has(this.last);
    return someUnloaded || (highlights.at(-1) ?? -1) > at;
  }

  /**
   * Loads pages until `locate` has found its event, or there are no more.
   * @param {() => number | undefined} locate
   * @param {AbortSignal} signal
   * @param {() => void} onPage
   */
  async find(locate, signal, onPage) {
    const [path, query] = this.subject.request(this.options);
    for (;;) {
      const at = this.has(0) ? locate() : undefined;
      if (at !== undefined || this.has(this.last)) return at;
      const offset = this.recording.events.length;
      /** @type {TraceReply} */
      const page = await fetchJson(get(path, { ...query, offset, limit: PAGE_EVENTS }), signal);
      this.recording.append(page.events);
      [this.summary, this.source] = [page.summary, page.source];
      onPage();
    }
  }
}
