// A short pass in Firefox, over WebDriver BiDi. Playwright drives only its own build of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { proxy, which } from "./support/service.js";

test("each view works in Firefox", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: which("firefox-esr"),
    defaultViewport: { width: 1280, height: 800 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const shows = (text) => page.waitForSelector(`::-p-text(${text})`);
  const visit = (view) => page.click(`nav [data-view=${view}]`);

  await page.goto(proxy.url);
  await shows("1–24 of 92 solutions");
  await page.click("::-p-text(Next)");
  await shows("25–48 of 92 solutions");
  await page.evaluate(() => history.back());
  await shows("1–24 of 92 solutions");

  await visit("puzzle");
  await page.click("[name=n]", { count: 3 });
  await page.keyboard.type("6");
  await page.click('[data-square="0:1"]');
  await shows("5 queens to go.");

  await visit("plot");
  await shows("10,000 queens in view.");
  await page.click("canvas");
  await page.waitForSelector("canvas.zoomed");

  await visit("play");
  await page.click('[data-square="0:3"]');
  await page.waitForSelector(".hole.player-2");

  await visit("step");
  await shows("Event 1 of 224");
  await page.focus("[name=method]");
  await page.keyboard.press("ArrowRight");
  await shows("Event 2 of 224");
  assert.equal(await page.$eval("[name=method]", ({ value }) => value), "scan");
  await page.click("[aria-label=Last]");
  await shows("Event 224 of 224");
  await page.keyboard.press(" ");
  await page.waitForSelector("[aria-label=Pause]");
  assert.deepEqual(faults, []);
});
