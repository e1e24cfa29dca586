import assert from "node:assert/strict";
import {
  button,
  centreOf,
  hasFocus,
  hasParam,
  historyLength,
  pageTest,
  param,
  PHONE,
  settled,
  shows,
  swipe,
} from "./support/browser.js";

const ZOOMED = "#/plot?n=1000&row=400&col=400&span=200";

pageTest(
  "a huge board is plotted, and zooming asks nothing more",
  "#/plot?n=200000",
  async (page) => {
    await shows(page, "200,000 queens in view.");
    const inked = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length;
    });
    assert.ok(inked > 1000, `${inked} pixels`);
    const requests = [];
    page.on("request", (request) => requests.push(request.resourceType()));
    while (await button(page, "Zoom in").isEnabled()) await button(page, "Zoom in").click();
    assert.equal(await param(page, "span"), "8");
    await shows(page, /^[1-8] queens? in view/);
    assert.ok(!requests.includes("fetch"));
  },
);

pageTest("Back undoes one zoom, and the button keeps the focus", "#/plot?n=128", async (page) => {
  await settled(page);
  await page.locator("canvas").click();
  await button(page, "Zoom in").press("Enter");
  await hasParam(page, "span", "8");
  assert.ok(await hasFocus(button(page, "Zoom in")));
  await page.goBack();
  await hasParam(page, "span", "32");
});

for (const name of ["Another solution", "Whole board"]) {
  pageTest(`${name} shows the whole board`, ZOOMED, async (page) => {
    await settled(page);
    await button(page, name).click();
    await shows(page, "1,000 queens in view.");
    const entries = await historyLength(page);
    await page.locator("canvas").press("ArrowLeft");
    assert.equal(await historyLength(page), entries);
  });
}

pageTest(
  "a finger moves the view, as one change",
  ZOOMED,
  async (page) => {
    await settled(page);
    const [canvas, entries] = [page.locator("canvas"), await historyLength(page)];
    const [{ x, y }, { width }] = [await centreOf(canvas), await canvas.boundingBox()];
    await swipe(page, { x, y }, { x, y: y - width / 8 }, { x, y: y - width / 4 });
    await shows(page, "Rows 450 to 649, columns 400 to 599.");
    assert.equal(await historyLength(page), entries + 1);
  },
  PHONE,
);
