// The transport controls: play, pause, back and forward, by button and by key.

/** @import { Run } from "./run.js" */
import { h, patch, svg } from "../../lib/dom.js";
import { grouped } from "../../lib/format.js";
import { button, enable } from "../../ui/button.js";
import { takeKeys } from "./keys.js";
import { timeline } from "./timeline.js";

/**
 * @typedef {object} Moves What the player asks of its view.
 * @property {(at: number) => void} step Goes to a position, with no entry in the history.
 * @property {(at: number) => void} jump
 * @property {() => void} highlight Jumps to the next highlight.
 */

/** Events a second. */
const SPEEDS = [2, 6, 20, 100, 1000];
const DEFAULT_SPEED = 6;

const ICONS = {
  First: "M4 4h2v12H4zm12 0v12l-9-6z",
  Back: "M12.5 3.5 14 5l-5 5 5 5-1.5 1.5L6 10z",
  Play: "M6 3v14l11-7z",
  Pause: "M5 4h4v12H5zm6 0h4v12h-4z",
  Forward: "M7.5 3.5 6 5l5 5-5 5 1.5 1.5L14 10z",
  Last: "M14 4h2v12h-2zM4 4v12l9-6z",
};

/**
 * @param {HTMLButtonElement} target
 * @param {keyof typeof ICONS} name
 */
function withIcon(target, name) {
  target.ariaLabel = target.title = name;
  patch(target, svg("svg", { viewBox: "0 0 20 20" }, svg("path", { d: ICONS[name] })));
  return target;
}

/** @param {number} rate */
const speedOption = (rate) =>
  h("option", { value: rate, selected: rate === DEFAULT_SPEED }, `${rate} a second`);

export class Player {
  #moves;
  #at = 0;
  #last = 0;
  /** The position last asked for. It is ahead of `#at` while its page loads. */
  #wanted = 0;
  /** The pending animation frame while playing, and otherwise 0. */
  #frame = 0;
  /** @type {Record<string, (event?: KeyboardEvent) => void>} */
  #keys = {
    Home: () => this.jump(0),
    ArrowLeft: (event) => this.#stepBy(-1, event),
    " ": () => (this.#frame ? this.pause() : this.#play()),
    ArrowRight: (event) => this.#stepBy(1, event),
    End: () => this.jump(this.#last),
  };
  #toggle = this.#control("Play", " ", "primary");
  #next = button("", () => {
    this.pause();
    this.#moves.highlight();
  });
  #speed = h("select", { "aria-label": "Speed" }, ...SPEEDS.map(speedOption));
  #counter = h("span", { class: "counter" });
  #timeline = timeline((at, isFirst) => (isFirst ? this.jump(at) : this.#go(at)));

  element = h(
    "div",
    { class: "panel player" },
    h(
      "div",
      { class: "transport" },
      this.#control("First", "Home"),
      this.#control("Back", "ArrowLeft"),
      this.#toggle,
      this.#control("Forward", "ArrowRight"),
      this.#control("Last", "End"),
      this.#next,
      this.#speed,
    ),
    this.#counter,
    this.#timeline.element,
  );

  /** @param {Moves} moves */
  constructor(moves) {
    this.#moves = moves;
  }

  /** @param {AbortSignal} signal Gives the keyboard back. */
  listen(signal) {
    takeKeys(this.#keys, signal);
  }

  /**
   * Takes a run, or more of it. Playing goes on if `at` is what the player was waiting for.
   * @param {Run} run
   * @param {number} at
   */
  begin(run, at) {
    if (at !== this.#wanted) this.pause();
    [this.#wanted, this.#last] = [at, run.last];
    this.#timeline.span(run.recording, run.last);
    const { highlight } = run.subject;
    this.#next.hidden = !highlight;
    patch(this.#next, run.highlights > 0 ? `Next ${highlight?.noun}` : `No ${highlight?.noun}s`);
  }

  /**
   * @param {Run} run
   * @param {number} at
   */
  show(run, at) {
    this.#at = at;
    this.#timeline.point(this.#wanted);
    enable(this.#next, run.hasHighlightAfter(at));
    patch(this.#counter, `Event ${grouped(at + 1)} of ${grouped(run.summary.events)}`);
  }

  /** @param {Run} run */
  showLoading({ recording }) {
    patch(this.#counter, `Loaded ${grouped(recording.events.length)} events…`);
  }

  /** @param {number} at */
  jump(at) {
    this.pause();
    this.#moves.jump((this.#wanted = at));
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    withIcon(this.#toggle, "Play");
  }

  /** @param {number} at */
  #go(at) {
    this.#wanted = Math.max(0, Math.min(at, this.#last));
    this.#moves.step(this.#wanted);
  }

  /**
   * @param {number} events
   * @param {KeyboardEvent} [key]
   */
  #stepBy(events, key) {
    this.pause();
    // A held key would start the request for the next page again and again.
    if (!key?.repeat || this.#at === this.#wanted) this.#go(this.#wanted + events);
  }

  #play() {
    if (this.#at >= this.#last) this.#go(0);
    withIcon(this.#toggle, "Pause");
    let [due, before] = [1, performance.now()];
    const tick = () => {
      if (!this.element.isConnected) return;
      this.#frame = requestAnimationFrame(tick);
      // A hidden tab gets no frames, and must not make up for them.
      const now = performance.now();
      due += Math.min((now - before) / 1000, 1) * Number(this.#speed.value);
      before = now;
      if (due >= 1 && this.#at === this.#wanted) this.#go(this.#at + Math.floor(due));
      due %= 1;
      if (this.#at >= this.#last) this.pause();
    };
    tick();
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} key
   */
  #control(name, key, kind = "") {
    return withIcon(button("", this.#keys[key], { class: `button icon ${kind}` }), name);
  }
}
