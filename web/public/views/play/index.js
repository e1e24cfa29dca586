// Play a game against the service.

/** @import { MoveReply, Query, View } from "../../../types.js" */
/** @import { Board, Game, Position } from "./games.js" */
import { fetchJson, get } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { linkTo, navigate, remember } from "../../lib/location.js";
import { numberList } from "../../lib/params.js";
import { button, enable } from "../../ui/button.js";
import { controlSlot, freshSeed, selectField, switchField, titlesOf } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { panel, split, viewFrame } from "../../ui/layout.js";
import { reportPanel } from "../../ui/report.js";
import { GAME_PARAMS, GAMES } from "./games.js";
import { ratingsOf, valueRows, VALUES_EXPLAINED } from "./values.js";

const LEVELS = { medium: "Medium", easy: "Easy", hard: "Hard", best: "Best" };
const SIDES = { first: "First", second: "Second", both: "Both sides" };

/**
 * @param {string} side
 * @param {number} turn Counted from 0.
 */
const isYours = (side, turn) => side === "both" || (side === "first") === (turn % 2 === 0);

/**
 * @param {Game} game
 * @param {string} side
 * @param {MoveReply["winner"]} winner
 * @returns {["good" | "bad" | "plain", string]}
 */
function ending(game, side, winner) {
  if (winner === null) return ["plain", "A draw"];
  if (side === "both") return ["good", `${game.players[winner - 1]} wins`];
  return isYours(side, winner - 1) ? ["good", "You win"] : ["bad", "Queenside wins"];
}

/** @implements {View} */
export class PlayView {
  #choice = selectField({
    name: "game",
    label: "Game",
    choices: titlesOf(GAMES),
    resets: GAME_PARAMS,
  });
  #options = controlSlot();
  #level = selectField({ name: "level", label: "Level", choices: LEVELS });
  #side = selectField({
    name: "you",
    label: "You move",
    choices: SIDES,
    // Changing sides after the end would turn a loss into a win.
    resets: () => (this.#over ? ["moves"] : []),
  });
  #analysis = switchField({ name: "values", label: "Show each move's value" });
  #restart = button(
    "New game",
    () => navigate({ moves: null, seed: freshSeed() }, { replace: this.#moves.length === 0 }),
    {
      class: "button primary",
    },
  );
  #undo = button("Undo", () => navigate({ moves: this.#moves.slice(0, this.#yourLast).join() }));
  #search = h("a", { class: "button" }, "See the search");
  #report = reportPanel("This game", this.#restart, this.#undo, this.#search);
  #values = h("ol", { class: "values", tabindex: 0, "aria-label": "Values" });
  #valuePanel = panel(
    "Moves, best first",
    this.#values,
    h("p", { class: "note" }, VALUES_EXPLAINED),
  );
  #stage = h("div", { class: "game" });
  #curl = curlBox();
  /** @type {{ game: Game, board: Board } | undefined} */
  #table;
  /** @type {number[]} */
  #moves = [];
  #over = false;
  /** @type {(move: number) => void} What a click on the board does just now. */
  #onMove = () => {};
  /** The turn of the person's last move, or -1. */
  #yourLast = -1;

  element = viewFrame(
    {
      title: "Play against minimax",
      intro: "The service looks ahead, and picks the move that leaves you the least.",
      toolbar: [this.#choice, this.#options, this.#level, this.#side, this.#analysis].map(
        (control) => control.element,
      ),
    },
    split(this.#stage, this.#report.element, this.#valuePanel, this.#curl.element),
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    const { game, options, side, moves, request, analysing } = this.#read(params);
    const [board, rules, { say }] = [this.#boardOf(game), game.rules(options), this.#report];
    const position = { options, moves, open: isYours(side, moves.length) };
    /** @type {number | undefined} A move made before it is known that the game goes on. */
    let early;
    this.#onMove = (move) => (early ??= move);
    board.show(position);
    say("waiting", "Thinking…", rules);

    /** @type {MoveReply} */
    const reply = await fetchJson(request, signal);
    this.#over = reply.over;
    if (reply.over) {
      board.show({ ...position, open: false });
      return say(...ending(game, side, reply.winner), rules);
    }
    if (!position.open) return this.#play(reply.move, { replace: true });
    if (early !== undefined) return this.#play(early);
    this.#onMove = (move) => this.#play(move);
    const player = game.players[moves.length % 2];
    say("plain", side === "both" ? `${player} to move` : `Your move, as ${player}`, rules);
    if (analysing) this.#showValues(game, position, await fetchJson(analysing, signal));
  }

  /**
   * @param {Game} game
   * @param {Position} position
   * @param {MoveReply} reply
   */
  #showValues(game, position, { options = [] }) {
    const [board, ratings] = [this.#boardOf(game), ratingsOf(options)];
    board.show({ ...position, rating: (move) => ratings.find((rating) => rating.move === move) });
    const rows = valueRows(ratings, (move) => game.moveName(move, position.options), board.point);
    patch(this.#values, ...rows);
    this.#valuePanel.hidden = false;
  }

  /**
   * Sets the controls from the URL, and works out what to ask the service.
   * @param {URLSearchParams} params
   */
  #read(params) {
    const name = this.#choice.read(params);
    const options = this.#options.read(GAMES[name], params);
    const side = this.#side.read(params);
    const moves = (this.#moves = numberList("moves", params.get("moves")));
    this.#yourLast = moves.findLastIndex((_, turn) => isYours(side, turn));
    enable(this.#undo, this.#yourLast >= 0);
    this.#valuePanel.hidden = true;
    this.#search.href = linkTo("step", { trace: name, ...options, moves: moves.join() });

    /**
     * @param {number[]} played
     * @param {Query} query
     */
    const ask = (played, query) =>
      get("game/move", { game: name, ...options, moves: played.join(), ...query });
    // Without a seed the lower levels would always pick their best candidate.
    const strength = { level: this.#level.read(params), seed: params.get("seed") ?? freshSeed() };
    remember({ seed: strength.seed });
    const yourTurn = isYours(side, moves.length);
    // On your turn the shallowest search is enough to learn whether the game is over.
    const request = ask(moves, yourTurn ? { depth: 1 } : strength);
    const analysing = this.#analysis.read(params) && yourTurn && ask(moves, { analyze: true });
    const answered = this.#yourLast < moves.length - 1 ? [ask(moves.slice(0, -1), strength)] : [];
    this.#curl.show(...answered, analysing || request);
    return { game: GAMES[name], options, side, moves, request, analysing };
  }

  /**
   * @param {number | null} move
   * @param {{ replace?: boolean }} [history]
   */
  #play(move, history) {
    navigate({ moves: [...this.#moves, move].join() }, history);
  }

  /** @param {Game} game */
  #boardOf(game) {
    if (this.#table?.game !== game) {
      // The second click of a double click is not a move.
      const board = game.board((move, { detail }) => detail < 2 && this.#onMove(move));
      this.#table = { game, board };
      this.#stage.replaceChildren(board.element);
    }
    return this.#table.board;
  }
}
