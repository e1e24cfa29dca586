// Headless Chromium on the page, for a whole test file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const server = await startServer();
after(server.stop);
process.on("exit", server.stop);

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
  encoding: "utf8",
}).trim();
const browser = await chromium.launch({ executablePath, args: FLAGS });
after(() => browser.close());

/**
 * A test in a fresh tab that starts at `path`. It also fails if the page throws, breaks its
 * Content-Security-Policy, or asks any other host for anything.
 */
export function pageTest(name, path, body, contextOptions = {}) {
  test(name, async () => {
    const page = await browser.newPage({ baseURL: server.url, ...contextOptions });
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

/** A parameter of the page's URL. */
export async function param(page, name) {
  return new URLSearchParams((await page.evaluate(() => location.hash)).split("?")[1]).get(name);
}
