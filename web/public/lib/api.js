// Calls to the public API. Paths are relative, so the page also works under a proxy's prefix.

/** @import { Query } from "../../types.js" */
import { queryString } from "./location.js";
import { Patience } from "./patience.js";
import { Refusal } from "./refusal.js";

/** @typedef {{ url: string, body?: string }} Request */

const BUSY_STATUSES = [429, 503];
const REFUSING_STATUSES = [400, 413, 414, 422];
/** A server that is still full after this many requests is a failure. */
const ATTEMPTS = 6;
const UNREACHABLE = "The server cannot be reached.";
const BROKEN_OFF = "The server's answer broke off.";

/**
 * @param {string} path
 * @param {Query} query
 * @returns {Request}
 */
export function get(path, query = {}) {
  return { url: new URL(path + queryString(query), document.baseURI).href };
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Request}
 */
export function post(path, body) {
  return { ...get(path), body: JSON.stringify(body) };
}

/**
 * @param {Response} response
 * @param {Patience} patience
 */
async function errorOf(response, patience) {
  const { status } = response;
  if (BUSY_STATUSES.includes(status)) return new Error("The server is still busy.");
  if (status > 500) return new Error(UNREACHABLE);
  if (!REFUSING_STATUSES.includes(status))
    return new Error(`The server failed (status ${status}).`);
  // A proxy's errors are not JSON.
  const problem = await patience.wait(
    response.json().catch(() => ({})),
    BROKEN_OFF,
  );
  const detail = problem.detail ?? "The server refused this request";
  const [, field, reason = detail] = /^(\w+): (.*)$/s.exec(detail) ?? [];
  // Time limits are the page's business, and nothing that a player can change.
  if (field === "timeout_ms") return new Refusal(undefined, "That takes too long to work out");
  return new Refusal(field, reason);
}

/**
 * @param {Request} request
 * @param {Patience} patience
 */
async function send({ url, body }, patience) {
  const options = { method: body ? "POST" : "GET", body, signal: patience.signal };
  for (let attempt = 1; ; attempt++) {
    const response = await patience.wait(fetch(url, options), UNREACHABLE);
    if (response.ok) return response;
    const mayRetry = BUSY_STATUSES.includes(response.status) && attempt < ATTEMPTS;
    if (!mayRetry) throw await errorOf(response, patience);
    await patience.standBy(Number(response.headers.get("Retry-After")) || 1);
  }
}

/**
 * Yields a reply's text as it arrives. A reply that was cut short throws.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function* fetchText(request, signal) {
  const patience = new Patience(signal);
  const body = /** @type {ReadableStream} */ ((await send(request, patience)).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (;;) {
    const { done, value } = await patience.wait(reader.read(), BROKEN_OFF);
    if (done) return;
    yield value;
  }
}

/**
 * @template Reply
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function fetchJson(request, signal) {
  let text = "";
  for await (const part of fetchText(request, signal)) text += part;
  return JSON.parse(text);
}

/**
 * Yields a stream's whole lines, in batches as they arrive.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
export async function* fetchLines(request, signal) {
  let unfinished = "";
  for await (const part of fetchText(request, signal)) {
    const lines = (unfinished + part).split("\n");
    unfinished = lines.pop() ?? "";
    yield lines;
  }
}
