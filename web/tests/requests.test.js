import assert from "node:assert/strict";
import {
  assertInView,
  button,
  hasFocus,
  pageTest,
  param,
  PHONE,
  settled,
  shows,
} from "./support/browser.js";
import { proxy } from "./support/service.js";

const GAME = "#/play?seed=1";
/** The request for the service's own move. */
const ANSWER = /game\/move.*level=/;

/** Stops the page's clock, and makes the first move. */
async function move(page) {
  await settled(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await button(page, "Column 3").click();
}

async function assertAnswered(page) {
  await shows(page, "Your move, as Red");
  assert.match(await param(page, "moves"), /^3,\d$/);
  assert.equal(await page.locator(".notices").innerText(), "");
}

pageTest(
  "a slow server is called slow until it answers",
  GAME,
  async (page) => {
    const held = proxy.hold(ANSWER);
    await move(page);
    const release = await held;
    await page.clock.runFor(5000);
    await shows(page, "The server is slow to answer.");
    await assertInView(button(page, "Try again"));
    release();
    await assertAnswered(page);
  },
  PHONE,
);

pageTest("a silent server is given up on, and can be asked again", GAME, async (page) => {
  const held = proxy.hold(ANSWER);
  await move(page);
  await held;
  await page.clock.runFor(31_000);
  await shows(page, "The server did not answer.");
  assert.ok(await page.getByText("Thinking…").isHidden());
  assert.equal(await button(page, "Reset").count(), 0);
  await button(page, "Try again").press("Enter");
  await assertAnswered(page);
  assert.ok(await hasFocus(page.getByRole("heading", { level: 1 })));
});

pageTest("a full server is asked again after Retry-After", GAME, async (page) => {
  const waiting = "The server is busy. Asking again in 7 s.";
  proxy.busy(ANSWER, { times: 1, seconds: 7 });
  await move(page);
  await shows(page, waiting);
  await page.clock.runFor(6900);
  assert.ok(await page.getByText(waiting).isVisible());
  await page.clock.runFor(100);
  await assertAnswered(page);
});

pageTest("a server that stays full is not asked for ever", GAME, async (page) => {
  proxy.busy(ANSWER, { times: 6, seconds: 1 });
  await move(page);
  for (let retry = 0; retry < 5; retry++) {
    await shows(page, /^The server is busy/);
    await page.clock.runFor(1000);
  }
  await shows(page, "The server is still busy.");
  await button(page, "Try again").click();
  await assertAnswered(page);
});

pageTest("a lost connection can be retried", "#/puzzle", async (page) => {
  await settled(page);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Browse" }).click();
  await shows(page, "The server cannot be reached.");
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await shows(page, "1–24 of 92 solutions");
});

pageTest("a stream that breaks off goes on from its last board", "healthz", async (page) => {
  let cut;
  proxy.answer(/ndjson/, (_, response) => {
    response
      .writeHead(200, { "Content-Type": "application/x-ndjson" })
      .write("[1,3,5,0,2,4]\n[2,5");
    cut = () => response.destroy();
  });
  await page.goto("./#/browse?n=6");
  await shows(page, "No. 1");
  cut();
  await shows(page, "The server's answer broke off.");
  await button(page, "Try again").click();
  await shows(page, "1–4 of 4 solutions");
});

pageTest("leaving a view cancels its request", "#/puzzle", async (page) => {
  const held = proxy.hold(/trace/);
  const cancelled = page.waitForEvent("requestfailed", (request) => /trace/.test(request.url()));
  await page.getByRole("link", { name: "Step" }).click();
  await held;
  assert.equal(await page.locator("main").getAttribute("aria-busy"), "true");
  await page.getByRole("link", { name: "Browse" }).click();
  assert.equal((await cancelled).failure().errorText, "net::ERR_ABORTED");
  await shows(page, "1–24 of 92 solutions");
  assert.equal(await page.getByRole("alert").count(), 0);
});
