import assert from "node:assert/strict";
import { button, enter, pageTest, param, shows } from "./support/browser.js";

const square = (page, row, col) => page.getByRole("button", { name: `Row ${row}, column ${col}` });

pageTest("browsing pages through all the solutions", "/", async (page) => {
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

pageTest("a board with no solution says so", "/#/browse?n=3", (page) =>
  shows(page, "3 queens have no solution."),
);

pageTest("sixteen queens stream into one page of boards", "/#/browse?n=16", async (page) => {
  await button(page, "Next").click();
  await shows(page, "25–48 of 14,772,512 solutions");
  assert.equal(await page.locator(".gallery li").count(), 24);
  await enter(page, "Start at no.", 100_000);
  await shows(page, "No. 100,023");
});

pageTest("leaving a view cancels its request", "/#/puzzle", async (page) => {
  const isLong = (request) => request.url().includes("queens/14/trace");
  const [sent, cancelled] = ["request", "requestfailed"].map((name) =>
    page.waitForEvent(name, isLong),
  );
  await page.goto("/#/step?n=14");
  await sent;
  assert.equal(await page.locator("main").getAttribute("aria-busy"), "true");
  await page.getByRole("link", { name: "Browse" }).click();
  assert.equal((await cancelled).failure().errorText, "net::ERR_ABORTED");
  await shows(page, "1–24 of 92 solutions");
  assert.equal(await page.getByRole("alert").count(), 0);
});

pageTest("the puzzle shows completions, a hint and conflicts", "/#/puzzle", async (page) => {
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
  await shows(page, "3:3 and 0:0 share a diagonal.");
  assert.equal(await page.locator(".queen.bad").count(), 2);
  await page.goBack();
  await shows(page, "1 completion");
});

pageTest("the puzzle works by keyboard", "/#/puzzle?n=6", async (page) => {
  await button(page, "Clear").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page, "No completion");
  for (const key of ["Enter", "ArrowRight", "Space", "ArrowDown", "Shift+Enter"])
    await page.keyboard.press(key);
  await shows(page, "1 completion");
  assert.deepEqual([await param(page, "fixed"), await param(page, "blocked")], ["0:1", "1:1"]);
});

pageTest(
  "a huge board is plotted, and zooming asks nothing more",
  "/#/plot?n=200000",
  async (page) => {
    await shows(page, "200,000 queens in view.");
    const inked = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length;
    });
    assert.ok(inked > 1000, `${inked} pixels`);
    const requests = [];
    page.on("request", (request) => requests.push(request.resourceType()));
    while (await button(page, "Zoom in").isEnabled()) await button(page, "Zoom in").click();
    assert.equal(await param(page, "span"), "8");
    await shows(page, /^[1-8] queens? in view/);
    assert.ok(!requests.includes("fetch"));
  },
);
