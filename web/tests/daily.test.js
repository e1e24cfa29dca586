import assert from "node:assert/strict";
import {
  assertAccessible,
  assertInView,
  button,
  centreOf,
  hasParam,
  historyLength,
  pageTest,
  param,
  PHONE,
  settled,
  shows,
  swipe,
} from "./support/browser.js";
import { server } from "./support/service.js";

/** Its solution is 0:2, 1:0, 2:3 and 3:1. */
const SMALL = "#/daily?regions=AAAB,CDBB,DDBB,DDDB";

const square = (page, row, col) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${col}\\b`) });
const squaresThat = (page, state) =>
  page.getByRole("button", { name: new RegExp(`, ${state}(,|$)`) });
const placeQueen = (page, row, col) => square(page, row, col).click({ button: "right" });

pageTest(
  "today's puzzle follows the player's own date, and its link leaves the marks out",
  "",
  async (page) => {
    await page.clock.setFixedTime("2027-01-04T20:00:00Z");
    await page.getByRole("link", { name: "Daily" }).click();
    await shows(page, /^Today's puzzle: medium/);
    await square(page, 0, 0).click();
    await hasParam(page, "seed", "2027-01-05");
    const link = await page.getByLabel("Link to this puzzle").inputValue();
    assert.ok(link.endsWith("#/daily?size=8x8&difficulty=medium&seed=2027-01-05"), link);

    const { solution } = await (
      await fetch(`${server.url}/puzzle/generate?seed=2027-01-05`)
    ).json();
    for (const [row, col] of solution) await placeQueen(page, row, col);
    await shows(page, "It took you 0:00, with no hints.");
    await button(page, "Another").click();
    await shows(page, "8 queens to go");
    await page.getByLabel("Size").selectOption("10x10-2");
    await shows(page, "20 queens to go");
  },
  { timezoneId: "Asia/Tokyo" },
);

pageTest("picks cycle a mark, conflicts show at once, and Undo goes back", SMALL, async (page) => {
  await square(page, 0, 0).dblclick();
  await shows(page, "3 queens to go");
  assert.equal(await squaresThat(page, "ruled out").count(), 7);
  await square(page, 1, 1).press("Shift+Enter");
  await shows(page, "Queens may not touch, even at a corner.");
  await placeQueen(page, 3, 2);
  await shows(page, "There are too many queens in region D.");
  assert.equal(await squaresThat(page, "in conflict").count(), 3);
  await assertAccessible(page);

  await button(page, "Clear").click();
  for (const marks of ["q....q........q", "q....q", "q", "x", null]) {
    await button(page, "Undo").click();
    await hasParam(page, "marks", marks);
  }
  assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
});

pageTest("a drag draws or erases crosses as one change", `${SMALL}&marks=..q`, async (page) => {
  async function drag(from, to) {
    await square(page, ...from).hover();
    await page.mouse.down();
    await square(page, ...to).hover();
    await page.mouse.move(0, 0);
    await page.mouse.up();
  }
  await settled(page);
  const before = await historyLength(page);
  await drag([0, 0], [0, 3]);
  await hasParam(page, "marks", "xxqx");
  assert.equal(await historyLength(page), before + 1);
  await drag([0, 1], [0, 0]);
  await hasParam(page, "marks", "..qx");
});

pageTest(
  "on a phone the game fits the screen, and a finger taps and drags",
  SMALL,
  async (page) => {
    await settled(page);
    for (const part of [page.locator(".regions"), button(page, "Hint")]) await assertInView(part);
    await swipe(page, await centreOf(square(page, 0, 0)), await centreOf(square(page, 3, 0)));
    await hasParam(page, "marks", "x...x...x...x");
    await square(page, 1, 0).tap();
    await hasParam(page, "marks", "x...q...x...x");
  },
  PHONE,
);

pageTest("hints light up their squares, and lead to the end", `${SMALL}&marks=q`, async (page) => {
  await button(page, "Hint").click();
  await shows(page, "1 mistake");
  assert.match(await squaresThat(page, "wrong").getAttribute("aria-label"), /^Row 0, column 0/);
  await button(page, "Remove").click();
  await button(page, "Hint").click();
  await shows(page, "Region C needs one queen and has only one square left: row 1 column 0.");
  assert.match(
    await squaresThat(page, "put a queen here").getAttribute("aria-label"),
    /^Row 1, column 0/,
  );
  await assertAccessible(page);
  await button(page, "Apply").click();
  for (let queen = 1; queen < 4; queen++) {
    await button(page, "Hint").click();
    await button(page, "Apply").click();
  }
  await shows(page, "Solved!");
});

pageTest("a pasted board is played, and a bad one is refused", "#/daily?marks=x", async (page) => {
  async function paste(text) {
    await page.getByLabel("Regions").fill(text);
    await button(page, "Play this board").click();
  }
  await page.getByText("Paste a board of your own").click();
  await paste("AABB\nAABB\nCCCC\nCCCC");
  await shows(page, /^Regions: a board of 4 rows needs 4 regions/);
  await shows(page, "8 queens to go");
  await hasParam(page, "marks", "x");

  await paste("red red <b> <b>\ntan tan tan tan\ntan tan sky sky\nsky sky sky sky");
  await shows(page, /^This board has no solution\. Regions red and <b> need 2 queens/);
  assert.equal(await param(page, "marks"), null);
  assert.equal(await squaresThat(page, "region D").count(), 6);
});
