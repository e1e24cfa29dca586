// Calls to the public API. Paths are relative, so the page also works under a proxy's prefix.

/** @import { Query } from "../../types.js" */
import { queryString } from "./location.js";

/** @typedef {{ url: string, body?: string }} Request */

/** A reply that is not a success. Its message is the server's own explanation. */
export class Problem extends Error {}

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
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function send({ url, body }, signal) {
  const response = await fetch(url, { method: body ? "POST" : "GET", body, signal }).catch(
    (cause) => {
      throw new Error("The server cannot be reached.", { cause });
    },
  );
  if (response.ok) return response;
  // A proxy's errors are not JSON.
  const problem = await response.json().catch(() => ({}));
  signal.throwIfAborted();
  throw new Problem(problem.detail ?? `The server answered with status ${response.status}.`);
}

/**
 * @template Reply
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function fetchJson(request, signal) {
  const reply = await (await send(request, signal)).json();
  signal.throwIfAborted();
  return reply;
}

/**
 * Yields a stream's whole lines, in batches as they arrive. A stream that was cut short throws.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
export async function* fetchLines(request, signal) {
  const body = /** @type {ReadableStream} */ ((await send(request, signal)).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch((cause) => {
      throw new Error("The stream broke off before its end.", { cause });
    });
    signal.throwIfAborted();
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield lines;
  }
}

/**
 * For `catch`, where the server's refusal is a result to show and not a failure of the view.
 * @param {unknown} error
 */
export function keepProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
