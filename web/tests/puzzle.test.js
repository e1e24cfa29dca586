import assert from "node:assert/strict";
import {
  assertInView,
  button,
  historyLength,
  pageTest,
  param,
  PHONE,
  settled,
  shows,
} from "./support/browser.js";

const square = (page, row, col) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${col}\\b`) });

pageTest("the puzzle shows completions, a hint and conflicts", "#/puzzle", async (page) => {
  await shows(page, "92 completions");
  await square(page, 4, 1).click();
  await square(page, 3, 3).click();
  await shows(page, "2 completions");
  await square(page, 1, 0).click({ button: "right" });
  await shows(page, "1 completion");
  await button(page, "Hint").click();
  await shows(page, "Try row 0, column 4.");
  assert.deepEqual([await param(page, "fixed"), await param(page, "blocked")], ["4:1,3:3", "1:0"]);

  await square(page, 0, 0).click();
  await shows(page, "The queens on row 3, column 3 and row 0, column 0 share a diagonal.");
  assert.equal(await page.locator(".queen.bad").count(), 2);
  await page.goBack();
  await shows(page, "1 completion");
});

pageTest("the heat map follows the queens, and can be hidden", "#/puzzle", async (page) => {
  const labelled = (name) => page.getByRole("button", { name, exact: true }).waitFor();
  await labelled("Row 0, column 3, in 18 completions");
  assert.equal(await page.locator(".heat").count(), 64);
  await square(page, 0, 0).click();
  await labelled("Row 1, column 6, in 2 completions");
  await labelled("Row 0, column 3, in 0 completions");
  assert.equal(await page.locator('.heat[y="1"]').count(), 3);

  await page.getByLabel("Hide the heat map").check();
  await labelled("Row 1, column 6");
  assert.equal(await page.locator(".heat").count(), 0);
});

pageTest("the puzzle works by keyboard", "#/puzzle?n=6", async (page) => {
  await button(page, "Clear").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page, "No completion");
  for (const key of ["Enter", "ArrowRight", "Space", "ArrowDown", "Shift+Enter"])
    await page.keyboard.press(key);
  await shows(page, "1 completion");
  assert.deepEqual([await param(page, "fixed"), await param(page, "blocked")], ["0:1", "1:1"]);
});

for (const [action, device] of [
  ["click", {}],
  ["tap", PHONE],
]) {
  pageTest(
    `a ${action} that commits a new size is kept`,
    "#/puzzle",
    async (page) => {
      await settled(page);
      await page.getByLabel("Queens", { exact: true }).fill("10");
      await square(page, 6, 5)[action]();
      await shows(page, "9 queens to go.");
      assert.deepEqual([await param(page, "n"), await param(page, "fixed")], ["10", "6:5"]);
    },
    device,
  );
}

pageTest(
  "a hint is in view on a phone, and a second one is no change",
  "#/puzzle?n=4",
  async (page) => {
    await button(page, "Hint").tap();
    await shows(page, /^Try row 0/);
    const entries = await historyLength(page);
    await button(page, "Hint").tap();
    assert.equal(await historyLength(page), entries);
    await assertInView(page.locator(".queen.hint"));
  },
  PHONE,
);

pageTest("the coordinates of the square under the pointer light up", "#/puzzle", async (page) => {
  await square(page, 2, 5).hover();
  assert.deepEqual(await page.locator(".axis .lit").allTextContents(), ["5", "2"]);
});

pageTest("a count that is out of reach is told in a player's words", "#/puzzle?n=24", (page) =>
  shows(page, "Counting the completions would take too long."),
);

pageTest("an impossible position says why", "#/puzzle?n=4&fixed=0:0,1:2", async (page) => {
  await shows(page, "Row 2 has no square left.");
  assert.equal(await page.locator('.stuck[y="2"]').count(), 4);
  await square(page, 1, 2).click();
  await shows(page, /^After .* forced steps?, /);
});
