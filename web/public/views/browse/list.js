// The part of a board's list of solutions that has been seen. Positions count from 0.

/** @import { CountReply, ListReply, Query } from "../../../types.js" */
import { fetchJson, fetchLines, get } from "../../lib/api.js";
import { keepRefusal, Refusal } from "../../lib/refusal.js";

/** One turn of counting towards a far position. It ends before the server would be called slow. */
const TURN_MS = 2500;
/** A request may pass over this many solutions without a turn of its own. */
const NEAR = 48;

export class SolutionList {
  /** @type {Map<number, number[]>} */
  #solutions = new Map();
  /**
   * For a position, the `after` that makes the service go on from there.
   * @type {Map<number, string>}
   */
  #bookmarks = new Map([[0, ""]]);
  /** @type {number | undefined} */
  total;
  /** No solution is at this position or after it. */
  end = Infinity;

  /**
   * @param {number} n
   * @param {string} unique
   */
  constructor(n, unique) {
    this.n = n;
    this.unique = unique;
  }

  /** @param {Query} query */
  request(query) {
    return get(`queens/${this.n}`, { unique: this.unique, ...query });
  }

  /**
   * The solutions from `first` on that are here, up to the first gap.
   * @param {number} first
   * @param {number} most
   */
  slice(first, most) {
    const found = [];
    for (let next; found.length < most && (next = this.#solutions.get(first + found.length));) {
      found.push(next);
    }
    return found;
  }

  /**
   * The nearest position up to `position` from which the service can go on at once.
   * @param {number} position
   */
  reached(position) {
    return [...this.#bookmarks.keys()].reduce((best, at) =>
      at <= position && at > best ? at : best,
    );
  }

  /** @param {number} position */
  isFar(position) {
    return position < this.end && position - this.reached(position) > NEAR;
  }

  /**
   * Has the service count towards `position` for one turn.
   * @param {number} position
   * @param {AbortSignal} signal
   */
  async approach(position, signal) {
    const before = position - 1;
    const request = this.request({ ...this.#from(before), limit: 1, timeout_ms: TURN_MS });
    /** @type {ListReply} */
    const { solutions, next } = await fetchJson(request, signal);
    if (solutions.length > 0) return this.#add(before, solutions[0]);
    if (next === null) return void (this.end = before);
    // The link's path may lack a proxy's prefix, so only its query is used.
    const rest = new URL(next, request.url).searchParams;
    this.#bookmarks.set(before - Number(rest.get("offset")), rest.get("after") ?? "");
  }

  /**
   * Fetches those of `count` solutions from `first` on that are missing.
   * @param {number} first
   * @param {number} count
   * @param {AbortSignal} signal
   * @param {() => void} onProgress
   */
  async load(first, count, signal, onProgress) {
    let next = first + this.slice(first, count).length;
    const limit = first + count - next;
    if (limit === 0 || next >= this.end) return;
    const request = this.request({ format: "ndjson", ...this.#from(next), limit });
    for await (const lines of fetchLines(request, signal)) {
      for (const line of lines) this.#add(next++, JSON.parse(line));
      onProgress();
    }
    if (next === first + count) return;
    this.end = next;
    if (this.#bookmarks.has(next)) this.total = next;
  }

  /**
   * Learns the total, if that is quick.
   * @param {AbortSignal} signal
   */
  async count(signal) {
    const request = get(`queens/${this.n}/count`, { timeout_ms: 4 * TURN_MS });
    /** @type {CountReply | Refusal} */
    const count = await fetchJson(request, signal).catch(keepRefusal);
    if (count instanceof Refusal) return;
    this.total = (this.unique ? count.unique : count.total) ?? undefined;
    this.end = this.total ?? this.end;
  }

  /** @param {number} position */
  #from(position) {
    const start = this.reached(position);
    return { after: this.#bookmarks.get(start), offset: position - start || null };
  }

  /**
   * @param {number} position
   * @param {number[]} solution
   */
  #add(position, solution) {
    this.#solutions.set(position, solution);
    this.#bookmarks.set(position + 1, solution.join());
  }
}
