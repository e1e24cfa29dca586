// The daily puzzle: a queen in each row, column and coloured region, with no two touching.

/** @import { View } from "../../../types.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Game } from "./source.js" */
import { fetchJson, get } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { limitsOf } from "../../lib/limits.js";
import { linkTo, navigate, remember, without } from "../../lib/location.js";
import { button, enable } from "../../ui/button.js";
import { freshSeed, selectField, switchField } from "../../ui/controls.js";
import { curlBox } from "../../ui/curl.js";
import { byPointer, panel, split, viewFrame } from "../../ui/layout.js";
import { reportPanel } from "../../ui/report.js";
import { adviceOf, followed } from "./advice.js";
import { RegionBoard } from "./board.js";
import { CROSS, Marks, QUEEN } from "./marks.js";
import { pastePanel, sharePanel } from "./panels.js";
import { judge } from "./rules.js";
import { Session } from "./session.js";
import { generated, pasted, today } from "./source.js";

/** Each is `n x n`, and then the stars if there are several. */
const SIZES = {
  ...Object.fromEntries([5, 6, 7, 8, 9, 10, 11, 12, 14].map((n) => [`${n}x${n}`, `${n} × ${n}`])),
  "10x10-2": "10 × 10, two stars",
  "14x14-3": "14 × 14, three stars",
};
const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
const DEFAULTS = { size: "8x8", difficulty: "medium" };
/** The parameters that belong to one board. */
const BOARD_PARAMS = ["regions", "stars", "marks", "hint"];
const FAULTS_NAMED = 3;

/** @implements {View} */
export class DailyView {
  #size = selectField({ name: "size", label: "Size", choices: SIZES, resets: BOARD_PARAMS });
  #difficulty = selectField({
    name: "difficulty",
    label: "Difficulty",
    choices: DIFFICULTIES,
    resets: BOARD_PARAMS,
  });
  #noDots = switchField({ name: "plain", label: "Hide the dots" });
  #main = button("Hint", () => this.#act(), { class: "button primary lead" });
  #undo = button("Undo", () => navigate({ marks: this.#session.previous, hint: null }));
  #clear = button("Clear", () => navigate(without(["marks", "hint"])));
  #report = reportPanel("This puzzle", this.#main, this.#undo, this.#clear);
  #board = new RegionBoard((marks) => navigate({ marks: `${marks}`, hint: null }));
  #share = sharePanel();
  #curl = curlBox();
  #rules = h("span");
  /** @type {Game & { url: string } | undefined} */
  #game;
  #session = new Session();
  /** What the main button does now. */
  #act = () => {};

  element = viewFrame(
    {
      title: "Daily queens",
      intro: this.#rules,
      toolbar: [
        this.#size.element,
        this.#difficulty.element,
        button("Today's puzzle", () => this.#deal(today())),
        button("New puzzle", () => this.#deal(freshSeed())),
        this.#noDots.element,
      ],
    },
    split(
      this.#board.element,
      this.#report.element,
      panel(
        "How to play",
        byPointer(
          "Click once for a cross and twice for a queen, or right-click. Drag to draw or erase crosses.",
          "Tap once for a cross and twice for a queen. Drag to draw or erase crosses.",
        ),
      ),
      this.#share.element,
      pastePanel(limitsOf("/puzzle/solve", "stars"), (regions, stars) =>
        navigate({ ...without(BOARD_PARAMS), regions, stars }),
      ),
      this.#curl.element,
    ),
  );

  /** @type {View["update"]} */
  async update(params, signal) {
    const { request, game } = await this.#load(params, signal);
    const { puzzle } = game;
    const marks = new Marks(puzzle.regions.length, params.get("marks") ?? "");
    const showsDots = !this.#noDots.read(params);
    const { faults, missing, isSolved } = judge(puzzle, marks.squaresWith(QUEEN));
    const { say } = this.#report;
    const each = counted(puzzle.stars, "queen");
    patch(this.#rules, `Put ${each} in each row, column and colour. No two may touch.`);
    this.#session.visit(`${marks}`);
    enable(this.#undo, this.#session.previous !== undefined);
    enable(this.#clear, `${marks}` !== "");
    this.#board.show(puzzle, marks, { showsDots });
    this.#curl.show(request);

    if (isSolved) {
      this.#offer("Another", () => this.#deal(freshSeed()));
      return say("good", "Solved!", this.#session.finish(), game.about);
    }
    this.#offer("Hint", () => navigate({ hint: true }));
    if (faults.length > 0) say("bad", "Conflict", ...faults.slice(0, FAULTS_NAMED));
    else say("plain", `${counted(missing, "queen")} to go`, game.about);
    if (!params.has("hint")) return;

    /** @param {string} mark */
    const listed = (mark) => `${marks.squaresWith(mark).map((square) => square.join(":"))}`;
    const position = { queens: listed(QUEEN), crosses: listed(CROSS) };
    const hinting = get("puzzle/hint", { ...puzzle, regions: `${puzzle.regions}`, ...position });
    this.#curl.show(request, hinting);
    const advice = adviceOf(await fetchJson(hinting, signal));
    this.#board.show(puzzle, marks, { showsDots, advice });
    this.#advise(advice, marks);
  }

  /**
   * The game that `params` name. A move does not fetch it again.
   * @param {URLSearchParams} params
   * @param {AbortSignal} signal
   */
  async #load(params, signal) {
    const settings = new URLSearchParams({ ...DEFAULTS, ...Object.fromEntries(params) });
    const [size, difficulty] = [this.#size.read(settings), this.#difficulty.read(settings)];
    const [n, , stars] = size.split(/[x-]/);
    const [regions, seed] = [params.get("regions"), params.get("seed") ?? today()];
    // Marks that outlast midnight still belong to their own day's puzzle.
    if (params.has("marks") && !params.has("seed")) remember({ seed });
    for (const { element } of [this.#size, this.#difficulty]) element.hidden = Boolean(regions);
    const own = { regions, stars: params.get("stars") };
    const request = regions
      ? get("puzzle/solve", own)
      : get("puzzle/generate", { n, stars, difficulty, seed });
    if (this.#game?.url !== request.url) {
      const game = await (regions ? pasted : generated)(request, signal);
      [this.#game, this.#session] = [{ ...game, url: request.url }, new Session()];
    }
    this.#share.show(linkTo("daily", regions ? own : { size, difficulty, seed }));
    return { request, game: this.#game };
  }

  /**
   * @param {Advice} advice
   * @param {Marks} marks
   */
  #advise(advice, marks) {
    const next = `${followed(advice, marks)}`;
    this.#session.hint(`${marks}`);
    this.#report.say(advice.tone, advice.headline, ...advice.lines);
    this.#offer(advice.undo ? "Remove" : "Apply", () => navigate({ marks: next, hint: null }));
    enable(this.#main, next !== `${marks}`);
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  #offer(label, act) {
    patch(this.#main, label);
    enable(this.#main, true);
    this.#act = act;
  }

  /** @param {string | number} seed */
  #deal(seed) {
    navigate({ ...without(BOARD_PARAMS), seed });
  }
}
