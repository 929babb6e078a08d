// "Save as" saves once, when it is asked to, and says what it did. explorer.test.js imports this.
import assert from "node:assert/strict";
import { show } from "./browser.js";
import { bytes, catchDownloads, goTo, inPage, linked, save, saying, spot } from "./support.js";

const glider = bytes("#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n");

inPage("keys on the closed menu save nothing", async (page) => {
  await show(page, glider);
  await catchDownloads(page);
  // The menu is not opened, since a test cannot reach into the list that a browser then shows.
  await page.$eval("#save-as", (menu) => (menu.showPicker = () => (window.wasOpened = true)));
  for (const key of ["ArrowDown", "ArrowDown", "p", "r", "End"]) await page.press("#save-as", key);
  assert.deepEqual(
    [await page.textContent("#saved"), await page.evaluate(() => window.wasOpened)],
    ["", true],
  );
});

inPage("what a save has lost stays in sight", async (page) => {
  await show(page, glider);
  await save(page, "whole life106");
  await page.hover("#picture", { position: await spot(page, 0, -1) });
  await linked(page, "Live cell");
  assert.match(
    await page.textContent("#saved"),
    /^Saved test\.lif, with 5 cells\. Not kept: name\.$/,
  );
});

inPage("saving an empty view says so, and names the region", async (page) => {
  await show(page, glider);
  await goTo(page, "1000, 1000");
  await linked(page, "Dead cell (1000, 1000)");
  await save(page, "view rle");
  await saying(page, "saved", /with no cells from \(9\d\d, 9\d\d\) to \(10\d\d, 10\d\d\)/);
});

inPage("a long save is not taken for a dead reader", async (page) => {
  await show(page, glider);
  // Any wait that starts with a save is over at once, as it would be after a long silence.
  await page.evaluate(() => {
    const [realTimeout, realPost] = [setTimeout, Worker.prototype.postMessage];
    Worker.prototype.postMessage = function (message) {
      realPost.call(this, message);
      if (message.name !== "save") return;
      window.setTimeout = (act) => realTimeout(act, 0);
      queueMicrotask(() => (window.setTimeout = realTimeout));
    };
  });
  assert.match((await save(page, "whole rle"))[1], /bo\$2bo\$3o!/);
  assert.equal(await page.textContent("#alert"), "");
});
