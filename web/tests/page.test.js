import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import {
  assertAccessible,
  assertInView,
  button,
  curlOutputs,
  enter,
  historyLength,
  pageTest,
  param,
  PHONE,
  settled,
  shows,
} from "./support/browser.js";
import { server } from "./support/service.js";

const VIEWS = ["Browse", "Puzzle", "Daily", "Plot", "Play", "Step"];

async function eachView(page, check) {
  for (const name of VIEWS) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("[aria-current=page]", { hasText: name }).waitFor();
    await settled(page);
    await check(name);
  }
}

pageTest("each view shows curl commands that work", "", (page) =>
  eachView(page, async (name) => {
    for (const output of await curlOutputs(page)) assert.match(output, /^[[{]/, name);
  }),
);

pageTest("axe-core finds nothing serious in any view", "", (page) =>
  eachView(page, () => assertAccessible(page)),
);

pageTest(
  "each view fits a phone, in the dark",
  "",
  (page) =>
    eachView(page, async (name) => {
      const [width, background] = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        getComputedStyle(document.body).backgroundColor,
      ]);
      assert.equal(width, PHONE.viewport.width, name);
      assert.ok(
        background.match(/\d+/g).every((channel) => channel < 64),
        background,
      );
      for (const part of await page
        .locator(".stage, .verdict, .report .button:visible, .player, .scene")
        .all()) {
        await assertInView(part);
      }
      assert.doesNotMatch(await page.locator(".heading").innerText(), /click|keys/i);
      await assertAccessible(page);
    }),
  { ...PHONE, colorScheme: "dark" },
);

pageTest("the navigation leads to a view as it was left", "#/play?moves=3,3", async (page) => {
  const visit = (name) => page.getByRole("link", { name, exact: true }).click();
  await shows(page, "Your move, as Red");
  const entries = await historyLength(page);
  await visit("Play");
  assert.equal(await historyLength(page), entries);
  await visit("Puzzle");
  await visit("Play");
  assert.equal(await param(page, "moves"), "3,3");
});

pageTest("a value out of range is refused, and nothing is lost", "", async (page) => {
  for (const [state, label, value, range] of [
    ["browse?from=25", "Queens", 33, "1 to 32"],
    ["puzzle?fixed=0:0", "Queens", 41, "1 to 40"],
    ["plot?n=100&span=8", "Queens", 0, "1 to 10,000,000"],
    ["play?game=eight&moves=1,2&seed=1", "Target", 2.5, "1 to 1,000"],
    ["step?trace=hanoi&at=5", "Size n", 26, "0 to 25"],
  ]) {
    await page.goto(`#/${state}`);
    const field = page.getByLabel(label, { exact: true });
    const before = await field.inputValue();
    await enter(page, label, value);
    await shows(page, `${label}: must be a whole number from ${range}, not ${value}.`);
    assert.equal(await field.inputValue(), before);
    assert.ok(page.url().endsWith(state), page.url());
  }
});

pageTest(
  "a change that the service refuses is undone",
  "#/play?game=tic-tac-toe&moves=4,0",
  async (page) => {
    await enter(page, "In a row", 5);
    await shows(page, /^In a row: .*3 x 3/);
    await shows(page, "Your move, as X");
    assert.equal(await param(page, "moves"), "4,0");
    assert.equal(await page.getByLabel("In a row").inputValue(), "3");
  },
);

pageTest(
  "Reset mends only what is wrong with a link",
  "#/play?moves=3,3&level=<b>x</b>",
  async (page) => {
    await shows(page, /^Level: must be one of .*, not <b>x<\/b>\.$/);
    await assertInView(page.getByRole("alert"));
    await assertAccessible(page);
    assert.equal(await page.locator("b").count(), 0);
    await button(page, "Reset").tap();
    await shows(page, "Your move, as Red");
    assert.equal(await param(page, "moves"), "3,3");
  },
  PHONE,
);

pageTest("the explorer offers a short list, and a way home", "docs", async (page) => {
  await page
    .locator(".opblock-get", { hasText: "List solutions" })
    .getByRole("button")
    .first()
    .click();
  await button(page, "Execute").click();
  await page.locator(".live-responses-table").getByText('"returned": 5').waitFor();
  await page.getByRole("link", { name: "← Queenside" }).click();
  await shows(page, "1–24 of 92 solutions");
});

pageTest("another origin reads a stream while it is still being made", "healthz", async (page) => {
  const elsewhere = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  await once(elsewhere, "listening");
  await page.goto(`http://127.0.0.1:${elsewhere.address().port}`);
  elsewhere.close().closeAllConnections();
  // The whole list would be terabytes, and the JSON Content-Type makes the browser ask first.
  const firstLine = await page.evaluate(async (url) => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(url, { method: "POST", headers, body: '{"format":"ndjson"}' });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    while (!text.includes("\n")) text += (await reader.read()).value;
    await reader.cancel();
    return text.split("\n")[0];
  }, `${server.url}/queens/20`);
  assert.equal(firstLine, "[0,2,4,1,3,12,14,11,17,19,16,8,15,18,7,9,6,13,5,10]");
});
