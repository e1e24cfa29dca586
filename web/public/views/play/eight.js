// The board of Eight: the sum on its way to the target, and the numbers to pick from.

/** @import { Game } from "./games.js" */
import { fill, h } from "../../lib/dom.js";
import { wholeNumber } from "../../lib/location.js";
import { buttonGrid } from "../../ui/grid.js";

/** Each pick is a button. */
const MAX_PICKS = 100;

/** @type {Game["board"]} */
export function eightBoard(onMove) {
  const total = h("p", { class: "sum" });
  const track = h("div", { class: "track" });
  const picks = buttonGrid("picks", onMove && ((index) => onMove(index + 1)));
  return {
    element: h("div", { class: "eight" }, total, track, onMove && picks.element),
    show({ options, moves, open, badge }) {
      const sum = moves.reduce((sum, pick) => sum + pick, 0);
      const length = Math.max(sum, Number(options.target));
      fill(total, h("strong", {}, sum), ` of ${options.target}`);
      const segments = moves.map((pick, turn) =>
        h("span", { class: `player-${(turn % 2) + 1}`, "--share": pick / length }, pick),
      );
      fill(track, ...segments);
      picks.show(1, wholeNumber("max_pick", options.max_pick, 1, MAX_PICKS), (_, index) => {
        const pick = index + 1;
        const content = [h("strong", {}, pick), badge?.(pick)];
        return { label: `Pick ${pick}`, content, disabled: !open || pick === moves.at(-1) };
      });
    },
  };
}
