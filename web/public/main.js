// Shows the view that the URL names, and cancels the work of the one before.

/** @import { View } from "../types.js" */
import { currentLocation, onNavigate } from "./lib/location.js";
import { statusBar } from "./ui/status.js";
import { browseView } from "./views/browse.js";
import { playView } from "./views/play/index.js";
import { plotView } from "./views/plot.js";
import { puzzleView } from "./views/puzzle.js";
import { stepView } from "./views/step/index.js";

const HOME = "browse";
const VIEWS = new Map([
  [HOME, browseView],
  ["puzzle", puzzleView],
  ["plot", plotView],
  ["play", playView],
  ["step", stepView],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const status = statusBar(show);

/** @type {{ name: string, view: View } | undefined} */
let shown;
let work = new AbortController();

/** @param {string} wanted */
function open(wanted) {
  const name = VIEWS.has(wanted) ? wanted : HOME;
  if (shown?.name !== name) {
    shown = { name, view: (VIEWS.get(name) ?? browseView)() };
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
