// Play a game against the service.

/** @import { MoveReply, PositionReply, ReviewReply, View } from "../../../types.js" */
/** @import { Board, Game, Position } from "./games.js" */
import { fetchJson } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { linkTo, navigate, remember } from "../../lib/location.js";
import { numberList } from "../../lib/params.js";
import { button, enable } from "../../ui/button.js";
import { controlSlot, freshSeed, selectField, switchField, titlesOf } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { panel, split, viewFrame } from "../../ui/layout.js";
import { reportPanel } from "../../ui/report.js";
import { GAME_PARAMS, GAMES } from "./games.js";
import { Referee } from "./referee.js";
import { explained, headlineOf, ratingIn, reviewPanel, turnOf } from "./review.js";
import { ratingsOf, valueRows, VALUES_EXPLAINED } from "./values.js";

const LEVELS = { medium: "Medium", easy: "Easy", hard: "Hard", expert: "Expert", best: "Best" };
const SIDES = { first: "First", second: "Second", both: "Both sides" };

/** A large board uses all its time, which must end before the page calls the server slow. */
const REVIEW_MS = 3000;

/**
 * @param {string} side
 * @param {number} turn Counted from 0.
 */
const isYours = (side, turn) => side === "both" || (side === "first") === (turn % 2 === 0);

/**
 * @param {Game} game
 * @param {string} side
 * @param {PositionReply["winner"]} winner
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
    resets: () => (this.#over ? ["moves", "review"] : []),
  });
  #analysis = switchField({ name: "values", label: "Show each move's value" });
  #restart = button(
    "New game",
    () =>
      navigate(
        { moves: null, review: null, seed: freshSeed() },
        { replace: this.#moves.length === 0 },
      ),
    {
      class: "button primary",
    },
  );
  #undo = button("Undo", () =>
    navigate({ moves: this.#moves.slice(0, this.#yourLast).join(), review: null }),
  );
  #search = h("a", { class: "button" }, "See the search");
  #review = button("Review", () => navigate({ review: this.#reviewed ? null : "true" }));
  #verdicts = reviewPanel();
  #report = reportPanel(
    "This game",
    this.#restart,
    this.#undo,
    ...this.#verdicts.steps,
    this.#review,
    this.#search,
  );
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
  /** @type {string | null} The move under review, as the URL names it. */
  #reviewed = null;
  /** @type {Referee | undefined} */
  #referee;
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
    split(
      this.#stage,
      this.#report.element,
      this.#valuePanel,
      this.#verdicts.element,
      this.#curl.element,
    ),
  );

  constructor() {
    this.#showActions();
  }

  /** @type {View["update"]} */
  async update(params, signal) {
    const { game, options, side, moves, referee, isNew, strength, analysing } = this.#read(params);
    const [board, rules, { say }] = [this.#boardOf(game), game.rules(options), this.#report];
    const yourTurn = isYours(side, moves.length);
    /** @type {number | undefined} A move made before the legal ones are known. */
    let early;
    this.#onMove = (move) => (early ??= move);
    if (isNew) board.show({ options, moves: [], open: () => yourTurn });
    say("waiting", "Thinking…", rules);

    const { position, over, winner, legal_moves } = await referee.position(moves, signal);
    this.#over = over;
    if (!over) this.#reviewed = null;
    this.#showActions();
    if (this.#reviewed) return this.#showReview(game, side, referee, signal);
    position.open = (move) => yourTurn && legal_moves.includes(move);
    board.show(position);
    if (over) return say(...ending(game, side, winner), rules);
    if (!yourTurn)
      return this.#play(await referee.move(moves, strength, signal), { replace: true });
    if (early !== undefined && position.open(early)) return this.#play(early);
    this.#onMove = (move) => this.#play(move);
    const player = game.players[moves.length % 2];
    say("plain", side === "both" ? `${player} to move` : `Your move, as ${player}`, rules);
    if (analysing) this.#showValues(game, position, await fetchJson(analysing, signal));
  }

  /** A phone has room for one row of buttons. */
  #showActions() {
    const isReviewing = Boolean(this.#reviewed);
    for (const action of [this.#restart, this.#undo]) action.hidden = isReviewing;
    for (const step of this.#verdicts.steps) step.hidden = !isReviewing;
    this.#verdicts.element.hidden ||= !isReviewing;
    this.#search.hidden = this.#over;
    this.#review.hidden = !this.#over;
    patch(this.#review, isReviewing ? "Close review" : "Review");
  }

  /**
   * Shows the board before one move of a finished game, and every move's verdict.
   * @param {Game} game
   * @param {string} side
   * @param {Referee} referee
   * @param {AbortSignal} signal
   */
  async #showReview(game, side, referee, signal) {
    const request = referee.ask("review", this.#moves, { timeout_ms: REVIEW_MS });
    this.#curl.show(request);
    /** @type {ReviewReply} */
    const { moves: judged } = await referee.fetchOnce(request, signal);
    const turn = turnOf(`${this.#reviewed}`, judged, (turn) => isYours(side, turn));
    const { position } = await referee.position(this.#moves.slice(0, turn), signal);
    const names = {
      players: game.players,
      move: (/** @type {number} */ move) => game.moveName(move, position.options),
    };
    this.#boardOf(game).show({ ...position, rating: ratingIn(judged[turn]) });
    this.#verdicts.element.hidden = false;
    this.#verdicts.show(judged, names, turn);
    const tone = judged[turn].verdict === "blunder" ? "bad" : "plain";
    this.#report.say(
      tone,
      `Move ${turn + 1}: ${headlineOf(judged[turn])}`,
      explained(judged[turn], names),
    );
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
    this.#reviewed = params.get("review");
    this.#search.href = linkTo("step", { trace: name, ...options, moves: moves.join() });

    const isNew = !this.#referee?.isFor(name, options);
    if (!this.#referee || isNew) this.#referee = new Referee(name, options);
    const [referee, { ask }] = [this.#referee, this.#referee];
    // Without a seed the lower levels would always pick their best candidate.
    const strength = { level: this.#level.read(params), seed: params.get("seed") ?? freshSeed() };
    remember({ seed: strength.seed });
    const yourTurn = isYours(side, moves.length);
    const analysing =
      this.#analysis.read(params) && yourTurn && ask("move", moves, { analyze: true });
    const answered =
      this.#yourLast < moves.length - 1 ? [ask("move", moves.slice(0, -1), strength)] : [];
    this.#curl.show(
      ...answered,
      analysing || (yourTurn ? ask("position", moves) : ask("move", moves, strength)),
    );
    return { game: GAMES[name], options, side, moves, referee, isNew, strength, analysing };
  }

  /**
   * @param {number | null} move
   * @param {{ replace?: boolean }} [history]
   */
  #play(move, history) {
    navigate({ moves: [...this.#moves, move].join(), review: null }, history);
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
