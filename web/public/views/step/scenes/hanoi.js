// The three pegs, and the tasks that wait on an explicit stack.

/** @import { Moment } from "../subjects/parts.js" */
import { h, range } from "../../../lib/dom.js";
import { explicitStack } from "./tables.js";

const PEGS = ["A", "B", "C"];
const TASK = ["n", "from", "to", "via"];

/** @param {Moment} moment */
export function hanoiScene(moment) {
  const { recording, at, options } = moment;
  const n = Number(options.n);
  const pegOf = range(n + 1).map(() => PEGS[0]);
  let moved = 0;
  for (const event of recording.events.slice(0, at + 1)) {
    if (event.event !== "step") continue;
    moved = Number(event.locals.disk);
    pegOf[moved] = `${event.locals.to}`;
  }
  const towers = PEGS.map((peg) => {
    const disks = range(n + 1).filter((disk) => disk > 0 && pegOf[disk] === peg);
    const shapes = disks.map((disk) =>
      h("span", { class: disk === moved ? "disk moved" : "disk", "--share": disk / n }),
    );
    const label = `Peg ${peg}: ${disks.join(", ") || "empty"}`;
    return h(
      "div",
      { role: "img", "aria-label": label },
      h("div", { class: "peg" }, ...shapes),
      peg,
    );
  });
  const waiting = options.form === "explicit-stack" && explicitStack(moment, TASK);
  return h(
    "div",
    { class: waiting && "with-stack" },
    h("div", { class: "pegs" }, ...towers),
    waiting,
  );
}
