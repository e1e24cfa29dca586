// Headless Chromium on the page, for a whole test file.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { after, test } from "node:test";
import { promisify } from "node:util";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { proxy, which } from "./service.js";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** A small phone, less its browser's own bars. */
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({ executablePath: which("chromium"), args: FLAGS });
after(() => browser.close());

/**
 * A test in a fresh tab that starts at `path`, under the proxy's prefix. It also fails if the page throws, breaks its
 * Content-Security-Policy, or asks any other host for anything.
 */
export function pageTest(name, path, body, contextOptions = {}) {
  test(name, async () => {
    const page = await browser.newPage({ baseURL: proxy.url, ...contextOptions });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol !== "data:" && hostname !== "127.0.0.1") faults.push(request.url());
    });
    try {
      await page.goto(path);
      await body(page);
    } finally {
      await page.close();
      proxy.reset();
      assert.deepEqual(faults, []);
    }
  });
}

/** Waits until the view has all that it asked for. */
export const settled = (page) =>
  page.locator('main[aria-busy="false"]').waitFor({ state: "attached" });

/** Waits until `text`, a whole string or a pattern, is on the page. */
export const shows = (page, text) => page.getByText(text, { exact: true }).first().waitFor();

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Types into a field, and commits it. */
export async function enter(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(`${value}`);
  await page.keyboard.press("Enter");
}

/** Waits until the URL's parameter has a value; `null` is none. */
export function hasParam(page, name, value) {
  const valueIn = ({ hash }) => new URLSearchParams(hash.split("?")[1]).get(name);
  return page.waitForURL((url) => valueIn(url) === value);
}

/** A parameter of the page's URL. */
export async function param(page, name) {
  return new URLSearchParams((await page.evaluate(() => location.hash)).split("?")[1]).get(name);
}

/** Runs the curl commands that the view shows. */
export async function curlOutputs(page) {
  const commands = (await page.locator(".curl code").textContent()).split("\n");
  const run = (command) => promisify(exec)(`${command} --fail --silent --noproxy '*'`);
  return (await Promise.all(commands.map(run))).map(({ stdout }) => stdout);
}

export const historyLength = (page) => page.evaluate(() => history.length);

export const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Holds the mouse button down on an element for as long as `meanwhile` takes. */
export async function slowClick(locator, meanwhile) {
  const { mouse } = locator.page();
  await locator.hover();
  await mouse.down();
  await meanwhile();
  await mouse.up();
}

/** Drags a finger through points. */
export async function swipe(page, first, ...rest) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
}

/** Asserts that all of an element is on the screen, without scrolling. */
export async function assertInView(locator) {
  const [box, screen] = [await locator.boundingBox(), locator.page().viewportSize()];
  const fits =
    box.y >= 0 && box.y + box.height <= screen.height && box.x + box.width <= screen.width;
  assert.ok(fits, `${locator} is at ${JSON.stringify(box)}`);
}

/** Asserts that axe-core has no serious or critical finding. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  const findings = grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(findings, [], page.url());
}
