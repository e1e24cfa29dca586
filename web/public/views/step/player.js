// The transport controls: play, pause, back and forward, by button and by key.

import { h, svg } from "../../lib/dom.js";
import { grouped } from "../../lib/format.js";
import { button } from "../../ui/controls.js";
import { Recording } from "./recording.js";
import { timeline } from "./timeline.js";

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
  target.replaceChildren(svg("svg", { viewBox: "0 0 20 20" }, svg("path", { d: ICONS[name] })));
  return target;
}

/**
 * Whether the key already means something to the element that has the focus.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target, altKey, metaKey }) {
  const owners = `select, input:not([type=range]), pre${key === " " ? ", button" : ""}`;
  return altKey || metaKey || (target instanceof Element && target.matches(owners));
}

/** @param {number} rate */
const speedOption = (rate) =>
  h("option", { value: rate, selected: rate === DEFAULT_SPEED }, `${rate} a second`);

export class Player {
  #onMove;
  #recording = new Recording();
  #at = 0;
  #total = 0;
  /** The pending animation frame while playing, and otherwise 0. */
  #frame = 0;
  /** @type {Record<string, () => void>} */
  #keys = {
    Home: () => this.seek(0),
    ArrowLeft: () => this.seek(this.#at - 1),
    " ": () => (this.#frame ? this.#pause() : this.#play()),
    ArrowRight: () => this.seek(this.#at + 1),
    End: () => this.seek(this.#recording.events.length - 1),
  };
  #toggle = this.#control("Play", " ", "primary");
  #jump = button("", () => this.#seekHighlight());
  #speed = h("select", { "aria-label": "Speed" }, ...SPEEDS.map(speedOption));
  #counter = h("span", { class: "counter" });
  #timeline = timeline((at) => this.seek(at));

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
      this.#jump,
      this.#speed,
      this.#counter,
    ),
    this.#timeline.element,
  );

  /** @param {(at: number) => void} onMove Gets each new position, which may be past the end. */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /**
   * Takes a recording, and the keyboard, until `signal` aborts.
   * @param {{ recording: Recording, events: number, highlight?: string }} run `events` counts the
   *   whole run, loaded or not.
   * @param {AbortSignal} signal
   */
  begin({ recording, events, highlight }, signal) {
    this.#recording = recording;
    this.#total = events;
    this.#timeline.span(recording);
    this.#jump.hidden = !highlight;
    this.#jump.textContent = `Next ${highlight}`;
    signal.addEventListener("abort", () => this.#pause());
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @param {number} at */
  show(at) {
    this.#at = at;
    this.#timeline.point(at);
    this.#counter.textContent = `Event ${grouped(at + 1)} of ${grouped(this.#total)}`;
  }

  /** @param {number} at */
  seek(at) {
    this.#pause();
    this.#onMove(Math.max(0, at));
  }

  #seekHighlight() {
    this.seek(Math.min(this.#recording.nextHighlight(this.#at), this.#recording.events.length));
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    withIcon(this.#toggle, "Play");
  }

  #play() {
    if (this.#at >= this.#total - 1) this.#onMove(0);
    withIcon(this.#toggle, "Pause");
    let [due, before] = [1, performance.now()];
    const tick = () => {
      this.#frame = requestAnimationFrame(tick);
      // A hidden tab gets no frames, and must not make up for them.
      const now = performance.now();
      due += Math.min((now - before) / 1000, 1) * Number(this.#speed.value);
      before = now;
      if (due >= 1) this.#onMove(this.#at + Math.floor(due));
      due %= 1;
      if (this.#at >= this.#total - 1) this.#pause();
    };
    tick();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!(event.key in this.#keys) || isTaken(event)) return;
    event.preventDefault();
    this.#keys[event.key]();
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} key
   */
  #control(name, key, kind = "") {
    return withIcon(button("", this.#keys[key], { class: `button icon ${kind}` }), name);
  }
}
