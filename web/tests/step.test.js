import assert from "node:assert/strict";
import {
  button,
  enter,
  hasFocus,
  hasParam,
  pageTest,
  settled,
  shows,
  slowClick,
} from "./support/browser.js";
import { proxy } from "./support/service.js";

const chartRow = (page, name) => page.getByRole("row", { name }).first().waitFor();

pageTest("eight queens step back and forth, and play", "#/step?n=8", async (page) => {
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

pageTest("Hanoi plays to the end, and stops", "#/step?trace=hanoi", async (page) => {
  await page.getByRole("img", { name: "Peg A: 1, 2, 3" }).waitFor();
  await page.getByLabel("Speed").selectOption("1000");
  await button(page, "Play").click();
  await shows(page, "Event 37 of 37");
  await page.getByRole("img", { name: "Peg C: 1, 2, 3" }).waitFor();
  await button(page, "Play").waitFor();
});

pageTest(
  "repeats are marked until a table removes them",
  "#/step?trace=fibonacci",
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

pageTest("a game's search shows its cut-offs", "#/play?game=eight", async (page) => {
  await page.getByRole("link", { name: "See the search" }).click();
  await button(page, "Next cut-off").click();
  await shows(page, /^cutoff /);
  assert.equal(await page.locator(".node.cutoff.running").count(), 1);
  await chartRow(page, /^Minimax \d+/);
});

pageTest(
  "a long trace plays across its pages, and Last is its end",
  "#/step?n=10&at=49990",
  async (page) => {
    await shows(page, "Event 49,991 of 142,878");
    await page.getByLabel("Speed").selectOption("100");
    await button(page, "Play").click();
    await shows(page, /^Event 50,[1-9]\d\d of/);
    await button(page, "Last").click();
    await shows(page, "solve_from(row=0) returns 724");
    assert.ok(await button(page, "Next solution").isDisabled());
    await page.goBack();
    await shows(page, /^Event 5\d,\d+ of/);
  },
);

pageTest(
  "Forward keeps the focus while the next page loads",
  "#/step?n=10&at=49999",
  async (page) => {
    await settled(page);
    const held = proxy.hold(/offset=50000/);
    await button(page, "Forward").press("Enter");
    (await held)();
    await shows(page, "Event 50,001 of 142,878");
    assert.ok(await hasFocus(button(page, "Forward")));
  },
);

pageTest(
  "the next solution may be on a page that is not loaded",
  "#/step?n=10&at=49999",
  async (page) => {
    await button(page, "Next solution").click();
    await shows(page, /^solution queens=/);
    await shows(page, /^Event 50,\d+ of/);
  },
);

pageTest(
  "the tree shows that more follows than is loaded",
  "#/step?trace=fibonacci&n=21",
  async (page) => {
    await shows(page, "More follows");
    assert.equal(await page.locator(".node.running .more").count(), 1);
  },
);

pageTest("a highlight that the run lacks is not offered", "#/step?n=3", async (page) => {
  assert.ok(await button(page, "No solutions").isDisabled());
  await page.goto("#/step?trace=eight&algorithm=minimax");
  assert.ok(await button(page, "No cut-offs").isDisabled());
});

pageTest("another method or algorithm keeps the place", "#/step?n=8&at=437", async (page) => {
  await settled(page);
  await page.getByLabel("Method").selectOption("bits");
  await settled(page);
  await shows(page, "Event 438 of 8,318");

  await page.goto("#/step?trace=eight&depth=3");
  await button(page, "Last").click();
  for (let step = 0; step < 6; step++) await button(page, "Back").click();
  const moves = () => page.locator(".track span").allTextContents();
  const before = await moves();
  assert.equal(before[0], "3");
  await page.getByLabel("Algorithm").selectOption("minimax");
  await shows(page, /^minimax\(/);
  assert.deepEqual(await moves(), before);
});

pageTest("keys step and play after a control was used", "#/step", async (page) => {
  await page.getByLabel("Method").press("ArrowDown");
  await hasParam(page, "method", "marks");
  await settled(page);
  await page.keyboard.press("ArrowRight");
  await shows(page, "Event 2 of 224");
  await enter(page, "Size n", 8);
  await settled(page);
  await page.keyboard.press("ArrowRight");
  await shows(page, "Event 2 of 8,318");
  await button(page, "Forward").click();
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  await hasParam(page, "method", "marks");
});

pageTest(
  "a click on a node jumps to it during play",
  "#/step?trace=factorial&n=6",
  async (page) => {
    await page.getByLabel("Speed").selectOption("2");
    await button(page, "Play").click();
    await slowClick(page.locator(".node", { hasText: "(n=0)" }), () =>
      button(page, "Play").waitFor(),
    );
    await shows(page, "call factorial(n=0)");
  },
);

pageTest(
  "moves in brackets, long values and a single call are shown right",
  "#/step?trace=tic-tac-toe",
  async (page) => {
    await enter(page, "After the moves", "[4,0]");
    await page.getByRole("img", { name: "(cell 4), X" }).waitFor();
    await page.getByRole("img", { name: "(cell 0), O" }).waitFor();
    for (const [state, value] of [
      ["factorial&n=30", "265252859812191058636308480000000"],
      ["fibonacci&n=1", "1"],
    ]) {
      await page.goto(`#/step?trace=${state}`);
      await settled(page);
      await button(page, "Last").click();
      await shows(page, new RegExp(`\\) returns ${value}$`));
      assert.equal(await page.locator(".facts td").nth(1).textContent(), value);
    }
  },
);

pageTest("every subject and variant runs to its last event", "#/step", async (page) => {
  const valuesOf = (select) =>
    select.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  const [subject, variant] = [
    page.locator("[name=trace]"),
    page.locator("[name=method], [name=form], [name=algorithm]"),
  ];
  let runs = 0;
  for (const name of await valuesOf(subject)) {
    await subject.selectOption(name);
    await settled(page);
    const values = await valuesOf(variant);
    for (const value of values.length > 0 ? values : [undefined]) {
      if (value) await variant.selectOption(value);
      await settled(page);
      await button(page, "Last").click();
      assert.match(await page.locator(".narration").textContent(), / returns /, `${name} ${value}`);
      runs++;
    }
  }
  assert.equal(runs, 33);
});
