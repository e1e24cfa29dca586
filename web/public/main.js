// Shows the view that the URL names, cancels the work of the one before, and reports failures.

/** @import { View } from "../types.js" */
import { h } from "./lib/dom.js";
import { hasLimits, loadLimits } from "./lib/limits.js";
import {
  currentLocation,
  follow,
  linkBackTo,
  navigate,
  refresh,
  watchLocation,
  without,
} from "./lib/location.js";
import { onDelay } from "./lib/patience.js";
import { Refusal } from "./lib/refusal.js";
import { button } from "./ui/button.js";
import { delay, failure, inWords, refusal, refuse } from "./ui/notices.js";
import { BrowseView } from "./views/browse/index.js";
import { DailyView } from "./views/daily/index.js";
import { PlayView } from "./views/play/index.js";
import { PlotView } from "./views/plot/index.js";
import { PuzzleView } from "./views/puzzle.js";
import { StepView } from "./views/step/index.js";

const HOME = "browse";
/** @type {Record<string, new () => View>} */
const VIEWS = {
  browse: BrowseView,
  puzzle: PuzzleView,
  daily: DailyView,
  plot: PlotView,
  play: PlayView,
  step: StepView,
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const retry = () => button("Try again", refresh);

/** @type {{ name: string, view: View } | undefined} */
let shown;
let work = new AbortController();

/** @param {string} name */
function open(name) {
  if (shown?.name !== name) {
    shown = { name, view: new VIEWS[name]() };
    refusal.clear();
    main.replaceChildren(shown.view.element);
    document.title = `${main.querySelector("h1")?.textContent} · Queenside`;
    for (const link of document.querySelectorAll("nav a")) {
      link.setAttribute("aria-current", link.getAttribute("data-view") === name ? "page" : "false");
    }
  }
  return shown.view;
}

/**
 * Removes the parameter at fault, or all of them if the URL has no such parameter.
 * @param {Refusal} refused
 */
function reset({ field }) {
  const names = [...currentLocation().params.keys()];
  navigate(without(field && names.includes(field) ? [field] : names));
}

/**
 * @param {unknown} error
 * @param {boolean} canUndo
 */
function fail(error, canUndo) {
  if (!(error instanceof Refusal)) {
    main.dataset.state = "failed";
    failure.show(error instanceof Error ? error.message : `${error}`, retry());
  } else if (canUndo) {
    refuse(error);
    return history.back();
  } else {
    main.dataset.state = "refused";
    failure.show(
      inWords(error),
      button("Reset", () => reset(error)),
    );
  }
  main.ariaBusy = "false";
}

/** @param {boolean} isNewEntry */
async function show(isNewEntry) {
  work.abort();
  const { signal } = (work = new AbortController());
  const { view, params } = currentLocation();
  const canUndo = isNewEntry && shown?.name === view && main.dataset.state !== "refused";
  const focused = document.activeElement;
  if (isNewEntry && shown?.name !== view) scrollTo(0, 0);
  main.ariaBusy = "true";
  delete main.dataset.state;
  failure.clear();
  try {
    if (!hasLimits()) await loadLimits(signal);
    await open(view).update(params, signal);
    if (!signal.aborted) main.ariaBusy = "false";
  } catch (error) {
    if (!signal.aborted) fail(error, canUndo);
  }
  // A link to another view, or a notice's button, is gone once it has been used.
  const isFocusLost = !focused?.isConnected && document.activeElement === document.body;
  if (isFocusLost) main.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Links within the page obey the history rule, and the navigation leads to a view as it was left.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#/']") : null;
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  follow(link.dataset.view ? linkBackTo(link.dataset.view) : link.hash);
}

main.after(h("aside", { class: "notices" }, refusal.element, delay.element, failure.element));
onDelay((message) => (message ? delay.show(message, retry()) : delay.clear()));
addEventListener("click", onClick);
watchLocation((view) => (Object.hasOwn(VIEWS, view) ? view : HOME), show);
