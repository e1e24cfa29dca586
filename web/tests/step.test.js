import assert from "node:assert/strict";
import { button, pageTest, settled, shows } from "./support/browser.js";

const chartRow = (page, name) => page.getByRole("row", { name }).first().waitFor();

pageTest("eight queens step back and forth, and play", "/#/step?n=8", async (page) => {
  await shows(page, "Event 1 of 8,318");
  await page.keyboard.press("ArrowRight");
  await shows(page, "place col=0");
  await button(page, "Next solution").click();
  await page.getByRole("img", { name: "Queens in columns 0, 4, 7, 5, 2, 6, 1, 3" }).waitFor();
  assert.equal(await page.locator(".records li").count(), 9);
  assert.equal(await page.locator(".node.solution").count(), 1);
  assert.ok((await page.locator(".node.backtrack").count()) > 0);
  await button(page, "Back").click();
  await shows(page, "call solve_from(row=8)");

  await page.waitForURL(/at=436$/);
  await page.reload();
  await shows(page, "call solve_from(row=8)");
  await chartRow(page, "Arrays 36,984");

  await button(page, "Play").click();
  await shows(page, /^Event 4[4-9]\d of/);
  await button(page, "Pause").click();
  await button(page, "Last").click();
  await shows(page, "solve_from(row=0) returns 92");
});

pageTest("Hanoi plays to the end, and stops", "/#/step?trace=hanoi", async (page) => {
  await page.getByRole("img", { name: "Peg A: 1, 2, 3" }).waitFor();
  await page.getByLabel("Speed").selectOption("1000");
  await button(page, "Play").click();
  await shows(page, "Event 37 of 37");
  await page.getByRole("img", { name: "Peg C: 1, 2, 3" }).waitFor();
  await button(page, "Play").waitFor();
});

pageTest(
  "repeats are marked until a table removes them",
  "/#/step?trace=fibonacci",
  async (page) => {
    await button(page, "Last").click();
    assert.equal(await page.locator(".node.repeat").count(), 18);
    await page.getByLabel("Form").selectOption("memoized");
    await settled(page);
    await button(page, "Last").click();
    await shows(page, "fibonacci(n=6) returns 8");
    assert.deepEqual(
      [await page.locator(".node").count(), await page.locator(".node.repeat").count()],
      [7, 0],
    );
  },
);

pageTest("a game's search shows its cut-offs", "/#/play?game=eight", async (page) => {
  await page.getByRole("link", { name: "Step through the search" }).click();
  await button(page, "Next cut-off").click();
  await shows(page, /^cutoff /);
  assert.equal(await page.locator(".node.cutoff.running").count(), 1);
  await chartRow(page, /^Minimax \d+/);
});

pageTest(
  "a long trace loads as the player reaches its pages",
  "/#/step?n=10&at=49999",
  async (page) => {
    await shows(page, "Event 50,000 of 142,878");
    await button(page, "Forward").click();
    await shows(page, "Event 50,001 of 142,878");
  },
);

pageTest("every subject and variant runs to its last event", "/#/step", async (page) => {
  const valuesOf = (select) =>
    select.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  const [subject, variant] = [page.locator("[name=trace]"), page.locator(".slot select")];
  let runs = 0;
  for (const name of await valuesOf(subject)) {
    await subject.selectOption(name);
    for (const value of await valuesOf(variant)) {
      await variant.selectOption(value);
      await settled(page);
      await button(page, "Last").click();
      assert.match(await page.locator(".narration").textContent(), / returns /, `${name} ${value}`);
      runs++;
    }
  }
  assert.equal(runs, 22);
});
