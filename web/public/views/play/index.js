// Play a game against the service.

/** @import { MoveReply, Query, View } from "../../../types.js" */
/** @import { Board, Game } from "./games.js" */
import { fetchJson, get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { linkTo, splitList, navigate } from "../../lib/location.js";
import {
  button,
  controlSlot,
  freshSeed,
  selectField,
  switchField,
  titlesOf,
} from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { panel, split, viewFrame } from "../../ui/layout.js";
import { reportPanel } from "../../ui/report.js";
import { GAME_PARAMS, GAMES } from "./games.js";
import { badges, valueRows } from "./values.js";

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
  #side = selectField({ name: "you", label: "You move", choices: SIDES });
  #analysis = switchField({ name: "values", label: "Show each move's value" });
  #restart = button("New game", () => navigate({ moves: null, seed: freshSeed() }), {
    class: "button primary",
  });
  #undo = button("Undo", () => navigate({ moves: this.#moves.slice(0, this.#yourLast).join() }));
  #search = h("a", { class: "button" }, "Step through the search");
  #report = reportPanel("This game", this.#restart, this.#undo, this.#search);
  #values = h("ol", { class: "values" });
  #valuePanel = panel("Moves, best first", this.#values);
  #stage = h("div", { class: "game" });
  #curl = curlBox();
  /** @type {{ game: Game, board: Board } | undefined} */
  #table;
  /** @type {string[]} */
  #moves = [];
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
    const shown = { options, moves: moves.map(Number) };
    board.show(shown);
    say("waiting", "Thinking…", rules);

    /** @type {MoveReply} */
    const reply = await fetchJson(request, signal);
    if (reply.over) return say(...ending(game, side, reply.winner), rules);
    if (!isYours(side, moves.length)) return this.#play(reply.move, { replace: true });
    const player = game.players[moves.length % 2];
    say("plain", side === "both" ? `${player} to move` : `Your move, as ${player}`, rules);
    board.show({ ...shown, open: true });
    if (!analysing) return;

    /** @type {MoveReply} */
    const { options: ranked = [] } = await fetchJson(analysing, signal);
    board.show({ ...shown, open: true, badge: badges(ranked) });
    fill(this.#values, ...valueRows(ranked, game.move));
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
    const moves = (this.#moves = splitList(params.get("moves")));
    this.#yourLast = moves.findLastIndex((_, turn) => isYours(side, turn));
    this.#undo.disabled = this.#yourLast < 0;
    this.#valuePanel.hidden = true;
    this.#search.href = linkTo("step", { trace: name, ...options, moves: moves.join() });

    /**
     * @param {string[]} played
     * @param {Query} query
     */
    const ask = (played, query) =>
      get("game/move", { game: name, ...options, moves: played.join(), ...query });
    const strength = { level: this.#level.read(params), seed: params.get("seed") };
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
      this.#table = { game, board: game.board((move) => this.#play(move)) };
      fill(this.#stage, this.#table.board.element);
    }
    return this.#table.board;
  }
}
