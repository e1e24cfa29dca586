// Shows the view that the URL names, and cancels the work of the one before.

/** @import { View } from "../types.js" */
import { currentLocation, onNavigate } from "./lib/location.js";
import { statusBar } from "./ui/status.js";
import { BrowseView } from "./views/browse.js";
import { PlayView } from "./views/play/index.js";
import { PlotView } from "./views/plot/index.js";
import { PuzzleView } from "./views/puzzle.js";
import { StepView } from "./views/step/index.js";

const HOME = "browse";
/** @type {Record<string, new () => View>} */
const VIEWS = {
  browse: BrowseView,
  puzzle: PuzzleView,
  plot: PlotView,
  play: PlayView,
  step: StepView,
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const status = statusBar(show);

/** @type {{ name: string, view: View } | undefined} */
let shown;
let work = new AbortController();

/** @param {string} wanted */
function open(wanted) {
  const name = Object.hasOwn(VIEWS, wanted) ? wanted : HOME;
  if (shown?.name !== name) {
    shown = { name, view: new VIEWS[name]() };
    main.replaceChildren(shown.view.element);
    main.querySelector(".toolbar")?.after(status.element);
    document.title = `${main.querySelector("h1")?.textContent} · Queenside`;
    for (const link of document.querySelectorAll("nav a")) {
      link.ariaCurrent = link.getAttribute("href") === `#/${name}` ? "page" : null;
    }
  }
  return shown.view;
}

async function show() {
  work.abort();
  const { signal } = (work = new AbortController());
  const { view, params } = currentLocation();
  main.ariaBusy = "true";
  status.clear();
  try {
    await open(view).update(params, signal);
  } catch (error) {
    if (!signal.aborted) status.fail(error);
  }
  if (!signal.aborted) main.ariaBusy = "false";
}

onNavigate(show);
show();
