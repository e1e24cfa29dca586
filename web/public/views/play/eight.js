// The board of Eight: the sum on its way to the target, and the numbers to pick from.

/** @import { Game } from "./games.js" */
import { h, patch } from "../../lib/dom.js";
import { Grid } from "../../ui/grid.js";
import { badge, rated } from "./values.js";

/** @type {Game["board"]} */
export function eightBoard(onMove) {
  const total = h("p", { class: "sum" });
  const track = h("div", { class: "track" });
  const picks = new Grid("picks", onMove && (([, col], event) => onMove(col + 1, event)));
  return {
    element: h("div", { class: "eight" }, total, track, onMove && picks.element),
    point: (pick) => picks.point(pick === undefined ? pick : [0, pick - 1]),
    show({ options, moves, open, rating }) {
      const sum = moves.reduce((sum, pick) => sum + pick, 0);
      const length = Math.max(sum, Number(options.target));
      patch(total, h("strong", {}, sum), ` of ${options.target}`);
      const segments = moves.map((pick, turn) =>
        h("span", { class: `player-${(turn % 2) + 1}`, "--share": pick / length }, pick),
      );
      patch(track, ...segments);
      picks.show(1, Number(options.max_pick), (_, index) => {
        const pick = index + 1;
        const content = [h("strong", {}, pick), badge(rating?.(pick))];
        return {
          label: rated(`Pick ${pick}`, rating?.(pick)),
          content,
          disabled: !open?.(pick),
        };
      });
    },
  };
}
