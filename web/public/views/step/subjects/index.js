// What can be traced: each subject's request, its variants and its picture.

/** @import { Subject } from "./parts.js" */
import { switchField, textField } from "../../../ui/controls.js";
import { GAME_PARAMS } from "../../play/games.js";
import { MAX_N_WITH_DATA, queensScene } from "../scenes/queens.js";
import { SEARCHES } from "./games.js";
import { comparing, resets, sizeField } from "./parts.js";
import { RECURSIONS } from "./recursions.js";

/** The parameters that belong to one subject. */
export const SUBJECT_PARAMS = [
  ...["n", "method", "first", "fixed", "blocked"],
  ...["form", "values", "seed", "target", "order"],
  ...["algorithm", "depth", "tree", ...GAME_PARAMS],
];

const METHODS = { scan: "Scan", marks: "Marks", arrays: "Arrays", bits: "Bits" };

/**
 * @param {string} name
 * @param {string} label
 */
const squaresField = (name, label) =>
  textField({ name, label, initial: "", placeholder: "such as 0:1,2:0", resets });

/** @type {Subject} */
const QUEENS = {
  title: "N-Queens",
  ...comparing("method", "Method", METHODS, () => ({
    n: sizeField(5, "/queens/{n}/trace", ["fixed", "blocked"]),
    fixed: squaresField("fixed", "Fixed queens"),
    blocked: squaresField("blocked", "Blocked squares"),
    first: switchField({ name: "first", label: "Stop at the first", resets }),
  })),
  request: ({ n, ...query }) => [
    `queens/${Number(n)}/trace`,
    { ...query, data: Number(n) <= MAX_N_WITH_DATA || null },
  ],
  measures: { checks: "Cells, flags or words touched", calls: "Calls" },
  highlight: { noun: "solution", count: "solutions" },
  label: ({ parent, start }, recording) => parent && recording.localsOf(parent, start).col,
  scene: queensScene,
};

/** @type {Record<string, Subject>} */
export const SUBJECTS = { queens: QUEENS, ...RECURSIONS, ...SEARCHES };
