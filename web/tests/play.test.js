import assert from "node:assert/strict";
import { button, enter, pageTest, param, settled, shows } from "./support/browser.js";

const legalMoves = (page) => page.locator('.cell[aria-disabled="false"]');

/** Always takes the first legal move, and returns the headline at the end. */
async function playCarelessly(page) {
  for (await settled(page); (await legalMoves(page).count()) > 0; await settled(page)) {
    await legalMoves(page).first().click();
  }
  return page.locator(".verdict").textContent();
}

for (const game of ["eight&level=best", "tic-tac-toe&level=best", "connect-four&level=medium"]) {
  pageTest(`a whole game of ${game}`, `/#/play?game=${game}&seed=1`, async (page) => {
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
  "/#/play?moves=3,3,4,4&you=both",
  async (page) => {
    await page.getByLabel("Show each move's value").check();
    await shows(page, "win in 3 plies");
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
  "/#/play?game=tic-tac-toe&level=easy",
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
  "/#/play?game=eight&moves=1,1",
  async (page) => {
    const { detail } = await (await page.request.get("/game/move?game=eight&moves=1,1")).json();
    await page.getByRole("alert").getByText(detail).waitFor();
    await page.getByRole("link", { name: "Reset" }).click();
    await shows(page, "Your move, as Red");
  },
);
