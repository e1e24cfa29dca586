// Compares the costs of a subject's variants, as bars.

/** @import { TraceReply } from "../../../types.js" */
/** @import { Options, Subject } from "./subjects/parts.js" */
import { fetchJson, get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { grouped } from "../../lib/format.js";
import { keepRefusal, Refusal } from "../../lib/refusal.js";

/** @typedef {{ value: string, name: string, chosen: boolean, reply: TraceReply | Refusal }} Variant */

/**
 * @param {Variant[]} runs
 * @param {[measure: string, title: string]} entry
 */
function bars(runs, [measure, title]) {
  const values = runs.map(({ reply }) =>
    reply instanceof Refusal ? 0 : Number(reply.summary[measure]),
  );
  const largest = Math.max(1, ...values);
  const rows = runs.map(({ name, chosen, reply }, index) =>
    h(
      "tr",
      { class: chosen && "chosen" },
      h("th", { scope: "row" }, name),
      h("td", { class: "bar" }, h("span", { "--share": values[index] / largest })),
      h("td", {}, reply instanceof Refusal ? "–" : grouped(values[index])),
    ),
  );
  return h("table", { class: "bars" }, h("caption", {}, title), ...rows);
}

/**
 * Asks for each variant's summary in turn, so that one page takes one of the server's job slots.
 * @param {Subject} subject
 * @param {Options} options
 * @param {AbortSignal} signal
 */
export async function fetchVariants(subject, options, signal) {
  /** @type {Variant[]} */
  const runs = [];
  for (const [variant, name] of Object.entries(subject.variants)) {
    const [path, query] = subject.request({ ...options, [subject.variant]: variant });
    /** @type {TraceReply | Refusal} */
    const reply = await fetchJson(get(path, { ...query, limit: 0 }), signal).catch(keepRefusal);
    runs.push({
      value: variant,
      name,
      chosen: variant === (options[subject.variant] ?? variant),
      reply,
    });
  }
  return runs;
}

/**
 * @param {Subject} subject
 * @param {Variant[]} runs
 */
export function costChart(subject, runs) {
  const charts = Object.entries(subject.measures).map((entry) => bars(runs, entry));
  const refusals = runs.map(
    ({ name, reply }) =>
      reply instanceof Refusal && h("p", { class: "note" }, `${name}: ${reply.message}.`),
  );
  return [h("div", { class: "charts" }, ...charts), ...refusals];
}
