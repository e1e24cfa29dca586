import assert from "node:assert/strict";
import {
  assertAccessible,
  button,
  enter,
  hasParam,
  pageTest,
  param,
  PHONE,
  settled,
  shows,
  slowClick,
} from "./support/browser.js";
import { proxy } from "./support/service.js";

const legalMoves = (page) => page.locator('.cell[aria-disabled="false"]');

/** Always takes the first legal move, and returns the headline at the end. */
async function playCarelessly(page) {
  for (await settled(page); (await legalMoves(page).count()) > 0; await settled(page)) {
    await legalMoves(page).first().click();
  }
  return page.locator(".verdict").textContent();
}

for (const game of ["eight&level=best", "tic-tac-toe&level=best", "connect-four&level=medium"]) {
  pageTest(`a whole game of ${game}`, `#/play?game=${game}&seed=1`, async (page) => {
    assert.equal(await playCarelessly(page), "Queenside wins");
    const moves = (await param(page, "moves")).split(",");
    await button(page, "Undo").click();
    await shows(page, /^Your move/);
    assert.ok(moves.join().startsWith(await param(page, "moves")));
    assert.ok((await param(page, "moves")).split(",").length < moves.length);
  });
}

pageTest(
  "a shared position shows each move's value",
  "#/play?moves=3,3,4,4&you=both",
  async (page) => {
    await page.getByLabel("Show each move's value").check();
    await shows(page, "win in 3 moves");
    assert.equal(await page.locator(".values li").count(), 7);
    for (const col of [2, 1, 5]) {
      await settled(page);
      await page.getByRole("button", { name: `Column ${col}` }).click();
    }
    await shows(page, "Red wins");
    assert.equal(await page.locator(".winning").count(), 4);
  },
);

pageTest(
  "the service opens on a larger board",
  "#/play?game=tic-tac-toe&level=easy",
  async (page) => {
    for (const [label, value] of [
      ["Rows", 9],
      ["Columns", 11],
      ["In a row", 5],
    ])
      await enter(page, label, value);
    await page.getByLabel("You move").selectOption("second");
    await shows(page, "Your move, as O");
    assert.equal(await legalMoves(page).count(), 98);
  },
);

pageTest(
  "an illegal position shows the server's words",
  "#/play?game=eight&moves=1,1",
  async (page) => {
    const { detail } = await (await page.request.get("game/move?game=eight&moves=1,1")).json();
    await page.getByRole("alert").getByText(detail.slice("moves: ".length)).waitFor();
    await button(page, "Reset").click();
    await shows(page, "Your move, as Player 1");
  },
);

pageTest(
  "a finished game has a review that marks its blunders",
  "#/play?game=tic-tac-toe&you=second&moves=0,1,3,6,4,5",
  async (page) => {
    await shows(page, "Queenside wins");
    await button(page, "Review").click();
    await shows(page, "Move 2: Blunder");
    await shows(page, /turned a draw into a loss\. Row 1, column 1 is better/);
    await shows(page, /^X made 0 blunders\. O made 1 blunder\./);
    assert.deepEqual(await page.locator(".review .blunder").allTextContents(), [
      "2. O: row 0, column 1blunder",
    ]);
    assert.equal(await page.locator(".cell .mark").count(), 1);
    const signs = page
      .locator(".cell .badge")
      .evaluateAll((all) => all.map((badge) => badge.dataset.text));
    assert.deepEqual(await signs, ["??", "✓"]);
    assert.equal(await legalMoves(page).count(), 0);
    await assertAccessible(page);

    await button(page, "Next").click();
    await shows(page, "Move 3: Best");
    await page.getByRole("button", { name: "7. X" }).click();
    await shows(page, "Move 7: Best");
    assert.equal(await page.locator(".cell .mark").count(), 6);
    await page.goBack();
    await shows(page, "Queenside wins");
    assert.equal(await page.locator(".winning").count(), 3);
  },
  PHONE,
);

pageTest(
  "a review is offered only at the end, and can be closed",
  "#/play?game=eight&you=both&moves=3,2&review=true",
  async (page) => {
    await settled(page);
    assert.ok(await button(page, "Review").isHidden());
    await page.getByRole("button", { name: "Pick 3" }).click();
    await shows(page, "Player 1 wins");
    await button(page, "Review").click();
    await shows(page, "Move 2: Blunder");
    await button(page, "Close review").click();
    await shows(page, "Player 1 wins");
    assert.ok(await page.getByRole("region", { name: "Review" }).isHidden());
  },
);

pageTest(
  "only the service's legal moves can be played",
  "#/play?moves=3,3,3,3,3,3&level=expert",
  async (page) => {
    await settled(page);
    assert.equal(await legalMoves(page).count(), 6);
    await page.getByRole("button", { name: "Column 0" }).click();
    await settled(page);
    assert.equal(await page.locator(".hole.player-2").count(), 4);
  },
);

const column = (page, col) => page.getByRole("button", { name: `Column ${col}` });

pageTest(
  "a press outlasts the arrival of the values",
  "#/play?you=both&game=tic-tac-toe",
  async (page) => {
    const held = proxy.hold(/analyze/);
    await page.getByLabel("Show each move's value").check();
    const release = await held;
    await slowClick(page.getByRole("button", { name: "cell 4" }), async () => {
      release();
      await settled(page);
    });
    await hasParam(page, "moves", "4");
  },
);

pageTest("typing outlasts the service's move", "#/play?game=tic-tac-toe", async (page) => {
  const held = proxy.hold(/level=/);
  await page.getByRole("button", { name: "cell 4" }).click();
  await page.getByLabel("Rows").fill("1");
  (await held)();
  await shows(page, "Your move, as X");
  await page.keyboard.type("2");
  assert.equal(await page.getByLabel("Rows").inputValue(), "12");
});

pageTest(
  "a click that commits a new size is a move on the new board",
  "#/play?game=tic-tac-toe&you=both",
  async (page) => {
    await settled(page);
    const held = proxy.hold(/cols=5/);
    await page.getByLabel("Columns").fill("5");
    await page.getByRole("button", { name: "Row 1, column 2" }).click();
    (await held)();
    await hasParam(page, "moves", "7");
  },
);

pageTest("a double click is one move, and a right click none", "#/play?you=both", async (page) => {
  await settled(page);
  await column(page, 1).click({ button: "right" });
  await column(page, 2).dblclick({ delay: 100 });
  await settled(page);
  assert.equal(await param(page, "moves"), "2");
});

pageTest(
  "changing sides after a loss starts a new game",
  "#/play?moves=0,3,0,3,1,3,1,3",
  async (page) => {
    await shows(page, "Queenside wins");
    await page.getByLabel("You move").selectOption("second");
    await shows(page, "Your move, as Yellow");
    assert.match(await param(page, "moves"), /^\d$/);
  },
);

pageTest(
  "the first game has a seed, and Back undoes a move with its answer",
  "#/play",
  async (page) => {
    const asked = page.waitForRequest(/level=medium&seed=\d+/);
    await column(page, 3).tap();
    await asked;
    await settled(page);
    await page.goBack();
    await hasParam(page, "moves", null);
  },
  PHONE,
);

pageTest(
  "values on a large board are readable, and point at their cells",
  "#/play?game=tic-tac-toe&rows=15&cols=15&k=5&moves=112,113&values=true",
  async (page) => {
    await settled(page);
    const fits = (badge) =>
      badge.offsetWidth <= badge.parentElement.offsetWidth && badge.offsetHeight >= 10;
    for (const badge of await page.locator(".cell .badge").all())
      assert.ok(await badge.evaluate(fits));
    const best = page.locator(".values li").first();
    await best.tap();
    const [name] = /Row \d+, column \d+/.exec(await best.textContent());
    assert.ok((await page.locator(".pointed").getAttribute("title")).startsWith(name));
    assert.equal(await page.locator(".pointed .badge").getAttribute("data-text"), "1");
    await assertAccessible(page);
  },
  PHONE,
);

pageTest(
  "squares can be seen in forced colours",
  "#/play?game=tic-tac-toe",
  async (page) => {
    const edge = await legalMoves(page)
      .first()
      .evaluate((cell) => getComputedStyle(cell).boxShadow);
    assert.match(edge, /^rgb\(0, 0, 0\)/);
  },
  { forcedColors: "active" },
);
