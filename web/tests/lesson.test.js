// What the Step view teaches with: the code, each subject's data, and game trees.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  assertAccessible,
  assertInView,
  button,
  enter,
  pageTest,
  PHONE,
  settled,
  shows,
} from "./support/browser.js";

const picture = (page, name) => page.getByRole("img", { name, exact: true }).waitFor();
const texts = (page, selector) => page.locator(selector).allTextContents();

async function open(page, state) {
  await page.goto(`#/step?${state}`);
  await settled(page);
}

pageTest("the code marks the running line and where calls return to", "#/step", async (page) => {
  await open(page, "trace=fibonacci&n=3&at=5");
  await shows(page, "call fibonacci(n=0)");
  await button(page, "Forward").click();
  assert.deepEqual(await texts(page, ".code [aria-current]"), ["return n"]);
  assert.deepEqual(await texts(page, ".code .waiting"), [
    "left = fibonacci(n - 1)↩ #0",
    "right = fibonacci(n - 2)↩ #1",
  ]);
  await shows(page, "back to #1, line 5: right = fibonacci(n - 2)");
  assert.deepEqual(await texts(page, ".records .id"), ["#3", "#1", "#0"]);
  assert.deepEqual((await texts(page, ".tree .id")).sort(), ["#0", "#1"]);
  await assertAccessible(page);
});

pageTest("a tail call is shown beside its loop, and a stack whole", "#/step", async (page) => {
  await open(page, "trace=factorial&n=4&form=tail-recursive&at=2");
  await shows(page, "return factorial(n - 1, n * product)");
  await shows(page, "n, product = n - 1, n * product");
  assert.deepEqual(await texts(page, ".facts td"), ["2", "12", "3", "4", "4", "1"]);
  await open(page, "trace=hanoi&form=explicit-stack&at=1");
  assert.equal((await texts(page, ".facts td")).join(""), "22ABC13ACB");
});

pageTest("each queens method shows its own data", "#/step?n=4&at=3", async (page) => {
  await shows(page, "6 squares scanned");
  await page.getByLabel("Method").selectOption("marks");
  await shows(page, "Each number counts a square's attackers.");
  assert.equal((await texts(page, ".count")).join(), ",,,,1,1,,,1,1,2,1,2,,1,1");
  await page.getByLabel("Method").selectOption("arrays");
  await picture(page, "rising_free: 0110111");
  await page.getByLabel("Method").selectOption("bits");
  await picture(page, "columns[2]: 1010");
  await picture(page, "safe[2]: 0000");
  await assertAccessible(page);
});

pageTest("queens start from a position, and stop at the first", "#/step?n=8", async (page) => {
  await enter(page, "Fixed queens", "0:3");
  await enter(page, "Blocked squares", "1:0");
  await page.getByLabel("Stop at the first").check();
  await settled(page);
  await button(page, "Last").click();
  await shows(page, "solve_from(row=0) returns 1");
  await picture(page, "Queens in columns 3, 1, 4, 7, 5, 0, 2, 6");
});

pageTest("sorts, searches and walks draw their values", "#/step", async (page) => {
  for (const [state, name] of [
    ["mergesort&at=20", "Values: 2, 5, 1, 7"],
    ["mergesort&at=21", "Values: 1, 2, 5, 7"],
    ["quicksort&at=6", "Values: 5, 2, 1, 7"],
    ["quicksort&at=7", "Values: 1, 2, 5, 7"],
    ["binary-search&target=7", "Values: 1, 2, 5, 7"],
    ["tree-walk&order=pre&at=5", "visited: 5, 2, 1"],
    ["permutations&at=4", "rest: 7, 1"],
  ]) {
    await open(page, `trace=${state}&values=5,2,7,1`);
    await picture(page, name);
    assert.equal(await page.getByLabel("Size n").inputValue(), "4");
  }
});

pageTest(
  "sorted values turn quicksort's tree into a chain",
  "#/step?trace=quicksort",
  async (page) => {
    await page.getByText(/^The tree is bushy/).waitFor();
    await button(page, "Sorted").click();
    await page.getByText(/^The tree is a chain/).waitFor();
    await picture(page, "Values: 1, 2, 3, 4, 5, 6, 7, 8");
    await button(page, "Shuffle").click();
    await settled(page);
    assert.equal(await page.getByLabel("Values", { exact: true }).inputValue(), "");
    await assertAccessible(page);
  },
);

pageTest(
  "a typed tree is searched, and its pruned branches crossed out",
  "#/step?trace=tree",
  async (page) => {
    await enter(page, "Tree, as nested lists", "((5 6) (4 (7 8) 9))");
    await shows(page, "call max_value(node=[[5,6],[4,[7,8],9]], alpha=-∞, beta=∞)");
    assert.deepEqual(await texts(page, ".tree .level"), ["MAX", "MIN", "MAX"]);
    assert.deepEqual(
      [await page.locator(".node").count(), await page.locator(".cross").count()],
      [10, 0],
    );
    await button(page, "Next cut-off").click();
    await shows(page, /^cutoff /);
    assert.deepEqual(await texts(page, ".node.running .bound"), ["α=5", "β=4"]);
    assert.deepEqual(
      [await page.locator(".node.pruned").count(), await page.locator(".cross").count()],
      [4, 2],
    );
    await assertAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download SVG").click(),
    ]);
    assert.match(await readFile(await download.path(), "utf8"), /^<svg [^]*>MIN<[^]*pruned/);

    await enter(page, "Tree, as nested lists", "[[1,2]");
    await page.getByText(/a bracket is never closed/).waitFor();
  },
);

pageTest("pruned moves are named, and differ from those to come", "#/step", async (page) => {
  await open(page, "trace=tic-tac-toe&at=36");
  const pruned = await texts(page, ".node.pruned title");
  assert.ok(
    pruned.length > 0 && pruned.every((title) => /^Move \d\nPruned$/.test(title)),
    `${pruned}`,
  );
  assert.equal(await page.locator(".cross").count(), pruned.length);
  assert.ok((await page.locator(".node.future:not(.pruned)").count()) > 0);
  assert.equal(await page.locator(".node.running .stone").count(), 1);
  await open(page, "trace=eight&at=2");
  assert.deepEqual(await texts(page, ".node.open .position"), ["sum 3", "sum 1", "sum 0"]);
});

pageTest("every link of the lesson opens a run", "#/step", async (page) => {
  const lesson = await readFile(new URL("../../docs/lesson.md", import.meta.url), "utf8");
  const states = [...lesson.matchAll(/#\/step\?([^)]*)\)/g)].map(([, state]) => state);
  assert.ok(states.length > 10);
  for (const state of states) {
    await open(page, state);
    const subject = new URLSearchParams(state).get("trace") ?? "queens";
    assert.equal(await page.locator("[name=trace]").inputValue(), subject);
    await shows(page, /^Event 1 of /);
  }
});

pageTest(
  "on a phone every pane fits the width, and a student's tree comes first",
  "#/step",
  async (page) => {
    for (const state of ["n=8&method=arrays&at=9", "trace=quicksort&at=9", "trace=tree&at=9"]) {
      await open(page, state);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, state);
      await assertInView(page.locator(state.includes("tree") ? ".tree" : ".scene"));
    }
  },
  PHONE,
);
