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

/** @param {(at: number) => void} onMove Gets each new position, which may be past the end. */
export function player(onMove) {
  let recording = new Recording();
  let [at, total, frame] = [0, 0, 0];

  /** @param {number} position */
  function seek(position) {
    pause();
    onMove(Math.max(0, position));
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    withIcon(toggle, "Play");
  }

  function play() {
    if (at >= total - 1) onMove(0);
    let [due, before] = [1, performance.now()];
    withIcon(toggle, "Pause");
    frame = requestAnimationFrame(function tick() {
      frame = requestAnimationFrame(tick);
      // A hidden tab gets no frames, and must not make up for them.
      const now = performance.now();
      due += Math.min((now - before) / 1000, 1) * Number(speed.value);
      before = now;
      if (due >= 1) onMove(at + Math.floor(due));
      due %= 1;
      if (at >= total - 1) pause();
    });
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => seek(0),
    ArrowLeft: () => seek(at - 1),
    " ": () => (frame ? pause() : play()),
    ArrowRight: () => seek(at + 1),
    End: () => seek(recording.events.length - 1),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.key in keys) || isTaken(event)) return;
    event.preventDefault();
    keys[event.key]();
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} key
   */
  const control = (name, key) => withIcon(button("", keys[key], { class: "button icon" }), name);
  const toggle = control("Play", " ");
  toggle.classList.add("primary");
  const buttons = [
    control("First", "Home"),
    control("Back", "ArrowLeft"),
    toggle,
    control("Forward", "ArrowRight"),
    control("Last", "End"),
  ];
  const jump = button("", () =>
    seek(Math.min(recording.nextHighlight(at), recording.events.length)),
  );
  const choices = SPEEDS.map((rate) =>
    h("option", { value: rate, selected: rate === DEFAULT_SPEED }, `${rate} a second`),
  );
  const speed = h("select", { "aria-label": "Speed" }, ...choices);
  const counter = h("span", { class: "counter" });
  const line = timeline(seek);

  return {
    element: h(
      "div",
      { class: "panel player" },
      h("div", { class: "transport" }, ...buttons, jump, speed, counter),
      line.element,
    ),
    seek,

    /**
     * Takes a recording, and the keyboard, until `signal` aborts.
     * @param {{ recording: Recording, events: number, highlight?: string }} run `events` counts
     *   the whole run, loaded or not.
     * @param {AbortSignal} signal
     */
    begin(run, signal) {
      [recording, total] = [run.recording, run.events];
      line.span(recording);
      jump.hidden = !run.highlight;
      jump.textContent = `Next ${run.highlight}`;
      signal.addEventListener("abort", pause);
      addEventListener("keydown", onKey, { signal });
    },

    /** @param {number} position */
    show(position) {
      at = position;
      line.point(at);
      counter.textContent = `Event ${grouped(at + 1)} of ${grouped(total)}`;
    },
  };
}
