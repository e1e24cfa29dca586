// The service, as the judge of one game with one set of options.

/** @import { MoveReply, PositionReply, Query } from "../../../types.js" */
/** @import { Position } from "./games.js" */
import { fetchJson, get } from "../../lib/api.js";

export class Referee {
  #query;
  #options;
  /** @type {Map<string, any>} The replies that never change, by their URL. */
  #known = new Map();

  /**
   * @param {string} game
   * @param {Record<string, string>} options
   */
  constructor(game, options) {
    this.#query = { game, ...options };
    this.#options = options;
  }

  /**
   * @param {string} game
   * @param {Record<string, string>} options
   */
  isFor(game, options) {
    return JSON.stringify({ game, ...options }) === JSON.stringify(this.#query);
  }

  /** @type {(route: string, moves: number[], query?: Query) => ReturnType<typeof get>} */
  ask = (route, moves, query) =>
    get(`game/${route}`, { ...this.#query, moves: moves.join(), ...query });

  /**
   * @param {ReturnType<typeof get>} request
   * @param {AbortSignal} signal
   */
  async fetchOnce(request, signal) {
    if (!this.#known.has(request.url))
      this.#known.set(request.url, await fetchJson(request, signal));
    return this.#known.get(request.url);
  }

  /**
   * How the game stands after `moves`, and what its board should show.
   * @param {number[]} moves
   * @param {AbortSignal} signal
   */
  async position(moves, signal) {
    /** @type {PositionReply} */
    const reply = await this.fetchOnce(this.ask("position", moves), signal);
    /** @type {Position} */
    const position = {
      options: this.#options,
      moves,
      board: reply.board,
      winning: reply.winning_cells,
    };
    return { ...reply, position };
  }

  /**
   * The service's own move. The position after it comes with it, and needs no request.
   * @param {number[]} moves
   * @param {Query} strength
   * @param {AbortSignal} signal
   */
  async move(moves, strength, signal) {
    /** @type {MoveReply} */
    const { move, after } = await fetchJson(this.ask("move", moves, strength), signal);
    this.#known.set(this.ask("position", [...moves, Number(move)]).url, after);
    return move;
  }
}
