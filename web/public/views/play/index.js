// Play a game against the service.

/** @import { MoveReply, Query, View } from "../../../types.js" */
/** @import { Board, Game } from "./games.js" */
import { fetchJson, get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { linkTo, splitList, navigate } from "../../lib/location.js";
import { button, controlSlot, freshSeed, selectField, switchField } from "../../ui/controls.js";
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

/** @returns {View} */
export function playView() {
  const titles = Object.fromEntries(
    Object.entries(GAMES).map(([name, { title }]) => [name, title]),
  );
  const choice = selectField({ name: "game", label: "Game", choices: titles, resets: GAME_PARAMS });
  const optionSlot = controlSlot();
  const level = selectField({ name: "level", label: "Level", choices: LEVELS });
  const you = selectField({ name: "you", label: "You move", choices: SIDES });
  const analysis = switchField({ name: "values", label: "Show each move's value" });
  const restart = button("New game", () => navigate({ moves: null, seed: freshSeed() }), {
    class: "button primary",
  });
  const undo = button("Undo", () => navigate({ moves: moves.slice(0, yourLastTurn).join() }));
  const search = h("a", { class: "button" }, "Step through the search");
  const { element: report, say } = reportPanel("This game", restart, undo, search);
  const values = h("ol", { class: "values" });
  const valuePanel = panel("Moves, best first", values);
  const stage = h("div", { class: "game" });
  const curl = curlBox();

  /** @type {{ game: Game, board: Board } | undefined} */
  let table;
  /** @type {string[]} */
  let moves = [];
  let yourLastTurn = -1;

  /** @param {Game} game */
  function boardOf(game) {
    if (table?.game !== game) {
      table = { game, board: game.board((move) => navigate({ moves: [...moves, move].join() })) };
      fill(stage, table.board.element);
    }
    return table.board;
  }

  /** @type {View["update"]} */
  async function update(params, signal) {
    const name = choice.read(params);
    const game = GAMES[name];
    const options = optionSlot.read(game, params);
    const side = you.read(params);
    moves = splitList(params.get("moves"));
    yourLastTurn = moves.findLastIndex((_, turn) => isYours(side, turn));
    undo.disabled = yourLastTurn < 0;
    valuePanel.hidden = true;

    /**
     * @param {string[]} played
     * @param {Query} query
     */
    const ask = (played, query) =>
      get("game/move", { game: name, ...options, moves: played.join(), ...query });
    const strength = { level: level.read(params), seed: params.get("seed") };
    const yourTurn = isYours(side, moves.length);
    // On your turn the shallowest search is enough to learn whether the game is over.
    const request = ask(moves, yourTurn ? { depth: 1 } : strength);
    const analysing = analysis.read(params) && yourTurn ? ask(moves, { analyze: true }) : undefined;
    const answered = moves.length > 0 && !isYours(side, moves.length - 1);
    curl.show(...(answered ? [ask(moves.slice(0, -1), strength)] : []), analysing ?? request);
    search.href = linkTo("step", { trace: name, ...options, moves: moves.join() });

    const [board, rules] = [boardOf(game), game.rules(options)];
    const shown = { options, moves: moves.map(Number) };
    board.show(shown);
    say("waiting", "Thinking…", rules);
    /** @type {MoveReply} */
    const reply = await fetchJson(request, signal);
    if (reply.over) return say(...ending(game, side, reply.winner), rules);
    if (!yourTurn) return navigate({ moves: [...moves, reply.move].join() }, { replace: true });

    const player = game.players[moves.length % 2];
    say("plain", side === "both" ? `${player} to move` : `Your move, as ${player}`, rules);
    board.show({ ...shown, open: true });
    if (!analysing) return;

    /** @type {MoveReply} */
    const { options: ranked = [] } = await fetchJson(analysing, signal);
    board.show({ ...shown, open: true, badge: badges(ranked) });
    fill(values, ...valueRows(ranked, game.move));
    valuePanel.hidden = false;
  }

  const head = {
    title: "Play against minimax",
    intro: "The service looks ahead, and picks the move that leaves you the least.",
    toolbar: [choice, optionSlot, level, you, analysis].map((control) => control.element),
  };
  return { element: viewFrame(head, split(stage, report, valuePanel, curl.element)), update };
}
