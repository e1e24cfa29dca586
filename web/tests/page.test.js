import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { button, pageTest, server, settled, shows } from "./support/browser.js";

const VIEWS = ["Browse", "Puzzle", "Plot", "Play", "Step"];
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };

async function eachView(page, check) {
  for (const name of VIEWS) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("[aria-current=page]", { hasText: name }).waitFor();
    await settled(page);
    await check(name);
  }
}

pageTest("each view shows curl commands that work", "/", (page) =>
  eachView(page, async (name) => {
    for (const command of (await page.locator(".curl code").textContent()).split("\n")) {
      const output = execSync(`${command} --fail --silent --noproxy '*'`, { encoding: "utf8" });
      assert.match(output, /^[[{]/, name);
    }
  }),
);

pageTest(
  "each view fits a phone, in the dark",
  "/",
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
    }),
  PHONE,
);

pageTest("an error shows the server's text, as text", "/#/step?trace=hanoi&n=26", async (page) => {
  await shows(page, /^n: must be a whole number from 0 to 25/);
  await page.goto("/#/step?trace=eight&moves=<b>x</b>");
  await page.getByRole("alert").getByText("<b>x</b>").waitFor();
  assert.equal(await page.locator("main b").count(), 0);
});

pageTest("a lost connection can be retried", "/#/puzzle", async (page) => {
  await settled(page);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Browse" }).click();
  await shows(page, "The server cannot be reached.");
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await shows(page, "1–24 of 92 solutions");
});

pageTest("the page works under a proxy's prefix", "/healthz", async (page) => {
  await page.route("**/*", async (route) => {
    const [, path] = route.request().url().split("/prefix/");
    if (path === undefined) return route.abort();
    await route.fulfill({ response: await route.fetch({ url: `${server.url}/${path}` }) });
  });
  await page.goto("/prefix/");
  await shows(page, "1–24 of 92 solutions");
  await page.unrouteAll({ behavior: "wait" });
});

pageTest("the explorer loads offline and sends a request", "/docs", async (page) => {
  await page
    .locator(".opblock-get", { hasText: "Count the solutions" })
    .getByRole("button")
    .first()
    .click();
  await button(page, "Execute").click();
  await page.locator(".live-responses-table").getByText('"total": 92').waitFor();
});

pageTest("another origin reads a stream while it is still being made", "/healthz", async (page) => {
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
