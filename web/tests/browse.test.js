import assert from "node:assert/strict";
import {
  button,
  enter,
  curlOutputs,
  hasFocus,
  pageTest,
  settled,
  shows,
} from "./support/browser.js";
import { proxy } from "./support/service.js";

pageTest("browsing pages through all the solutions", "", async (page) => {
  await shows(page, "1–24 of 92 solutions");
  await page.getByRole("img", { name: "Columns [0,4,7,5,2,6,1,3]" }).waitFor();
  for (let turn = 0; turn < 3; turn++) await button(page, "Next").click();
  await page.reload();
  await shows(page, "73–92 of 92 solutions");
  assert.ok(await button(page, "Next").isDisabled());

  await page.getByLabel("Skip rotations").check();
  await shows(page, "1–12 of 12 solutions");
  await page.getByRole("link", { name: "No. 12" }).click();
  await shows(page, "Solved");
});

pageTest("a board with no solution says so", "#/browse?n=3", (page) =>
  shows(page, "3 queens have no solution."),
);

pageTest("sixteen queens stream into one page of boards", "#/browse?n=16", async (page) => {
  await button(page, "Next").click();
  await shows(page, "25–48 of 14,772,512 solutions");
  assert.equal(await page.locator(".gallery li").count(), 24);
  await enter(page, "Start at no.", 100_000);
  await shows(page, "No. 100,023");
});

pageTest("Back undoes one page, and Next keeps the focus", "#/browse?n=9", async (page) => {
  await shows(page, "1–24 of 352 solutions");
  const held = proxy.hold(/ndjson/);
  await button(page, "Next").press("Enter");
  (await held)();
  for (let turn = 0; turn < 2; turn++) await page.keyboard.press("Enter");
  await shows(page, "73–96 of 352 solutions");
  assert.ok(await hasFocus(button(page, "Next")));
  await page.goBack();
  await shows(page, "49–72 of 352 solutions");
});

pageTest("the curl command gives the boards on screen", "#/browse?n=9&from=101", async (page) => {
  await settled(page);
  const labels = await page
    .locator(".gallery [role=img]")
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const [output] = await curlOutputs(page);
  assert.deepEqual(
    labels,
    output
      .trim()
      .split("\n")
      .map((line) => `Columns ${line}`),
  );
});

pageTest("a start past the end leads to the last page", "#/browse?from=500", async (page) => {
  await shows(page, "The list ends with solution no. 92.");
  await button(page, "Go to the last page").click();
  await shows(page, "73–92 of 92 solutions");
});

pageTest("a start too far to count to at once offers ways on", "#/puzzle", async (page) => {
  // 28 solutions start with column 0, and 30, 47 and 44 with the next three.
  for (const [after, passed] of [28, 58, 105, 149].entries()) {
    const next = `/queens/9?after=${after}&limit=1&offset=${338 - passed}`;
    proxy.answer(/queens\/9\?.*timeout_ms/, (_, response) =>
      response.end(JSON.stringify({ solutions: [], next })),
    );
  }
  await page.goto("#/browse?n=9&from=340");
  await shows(page, "The server has to count its way to no. 340, and has passed 149.");
  await button(page, "Keep going").click();
  await shows(page, "340–352 of 352 solutions");
  await page.getByRole("img", { name: "Columns [8,6,3,1,7,5,0,2,4]" }).waitFor();
});
