// Play a game against the service.

/** @import { MoveReply, View } from "../../../types.js" */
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

    const position = { ...options, moves: moves.join() };
    const forService = { level: level.read(params), seed: params.get("seed") };
    // On your turn the shallowest search is enough to learn whether the game is over.
    const forYou = analysis.read(params) ? { analyze: true } : { depth: 1 };
    const yourTurn = isYours(side, moves.length);
    const request = get("game/move", {
      game: name,
      ...position,
      ...(yourTurn ? forYou : forService),
    });
    curl.show(request);
    search.href = linkTo("step", { trace: name, ...position });

    const board = boardOf(game);
    const shown = { options, moves: moves.map(Number) };
    board.show(shown);
    say("waiting", "Thinking…", game.rules(options));
    /** @type {MoveReply} */
    const reply = await fetchJson(request, signal);
    if (reply.over) return say(...ending(game, side, reply.winner), game.rules(options));
    if (!yourTurn) return navigate({ moves: [...moves, reply.move].join() }, { replace: true });

    const player = game.players[moves.length % 2];
    say(
      "plain",
      side === "both" ? `${player} to move` : `Your move, as ${player}`,
      game.rules(options),
    );
    board.show({ ...shown, open: true, badge: badges(reply.options ?? []) });
    fill(values, ...valueRows(reply.options ?? [], game.move));
    valuePanel.hidden = !reply.options?.length;
  }

  const head = {
    title: "Play against minimax",
    intro: "The service looks ahead, and picks the move that leaves you the least.",
    toolbar: [choice, optionSlot, level, you, analysis].map((control) => control.element),
  };
  return { element: viewFrame(head, split(stage, report, valuePanel, curl.element)), update };
}
