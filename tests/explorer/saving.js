// "Save as" saves once, when it is asked to, and says what it did. explorer.test.js imports this.
import assert from "node:assert/strict";
import { join } from "node:path";
import { drawn, root, show } from "./browser.js";
import {
  bytes,
  catchDownloads,
  command,
  focused,
  goTo,
  inPage,
  linked,
  paste,
  save,
  saying,
  spot,
  startSave,
} from "./support.js";

const glider = bytes("#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n");

/** From here on, a save does not reach its worker until `window.release` is called. */
const holdSaves = (page) =>
  page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.name !== "convert") return post.call(this, message);
      window.release = () => post.call(this, message);
    };
  });

inPage("the menu saves on Enter, and on no other key", async (page) => {
  await show(page, glider);
  await catchDownloads(page);
  await page.focus("#save-as");
  for (const keys of [
    ["Enter", "ArrowDown"],
    ["ArrowDown", "ArrowDown", "p", "g", "End"],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    assert.ok(await page.isVisible("#save-menu"));
    await page.keyboard.press("Escape");
    assert.deepEqual(
      [await page.isVisible("#save-menu"), await focused(page), await page.textContent("#saved")],
      [false, "save-as", ""],
    );
  }
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await saying(page, "saved", "Saved test.cells");
  assert.equal(await page.evaluate(() => window.downloads.length), 1);
});

inPage("what a save has lost stays in sight", async (page) => {
  await show(page, glider);
  await save(page, "whole life106");
  await page.hover("#picture", { position: await spot(page, 0, -1) });
  await linked(page, "Live cell");
  assert.equal(await page.textContent("#saved"), "Saved test.lif, with 5 cells. Not kept: name.");
});

inPage("a save counts what is in the file, and the marks that are not", async (page) => {
  await show(page, join(root, "corpus/seeds/formats/history.rle"));
  await save(page, "whole life106");
  await saying(page, "saved", "with 3 cells. 4 marks were left out.");
  await save(page, "whole rle");
  await saying(page, "saved", /with 7 cells\.$/);
});

inPage("a save warns as the command does that Golly cannot open it", async (page) => {
  let warnings = 0;
  for (const rule of ["B3/S23", "Star Wars", "B3/S29", "345/2/4", "B0/S23:T4,4", "W30"]) {
    const input = bytes(`x = 1, y = 1, rule = ${rule}\no!`);
    await show(page, input);
    for (const format of ["life105", "rle", "macrocell"]) {
      await save(page, `whole ${format}`);
      const said = String(command(input, "convert", "--to", format, "-", "-").stderr);
      const cause = /Golly cannot open this output: (.*)/.exec(said)?.[1];
      const words = await page.textContent("#saved");
      assert.equal(/Golly cannot open it: (.*)\.$/.exec(words)?.[1], cause, `${rule} as ${format}`);
      if (cause) warnings++;
    }
  }
  assert.ok(warnings >= 3);
});

inPage("saving an empty view says so, and names the region", async (page) => {
  await show(page, glider);
  await goTo(page, "1000, 1000");
  await linked(page, "Dead cell (1000, 1000)");
  await save(page, "view rle");
  await saying(page, "saved", /with no cells from \(9\d\d, 9\d\d\) to \(10\d\d, 10\d\d\)/);
});

inPage("a second save of one view has the same cells", async (page) => {
  await show(page, bytes(`x = 300, y = 300\n${"300o$".repeat(300)}!`));
  await goTo(page, "150, 150");
  await linked(page, "Live cell (150, 150)");
  assert.deepEqual(await save(page, "view rle"), await save(page, "view rle"));
});

inPage("a save goes on when another file is opened, unless it is cancelled", async (page) => {
  await show(page, glider);
  await catchDownloads(page);
  await holdSaves(page);
  await startSave(page, "whole plaintext");
  await page.click('#saved [aria-label="Cancel"]');
  await startSave(page, "whole rle");
  await paste(page, "3o!");
  await drawn(page);
  assert.equal(await page.textContent("#saved"), "Saving test.rle…");
  await page.evaluate(() => window.release());
  await saying(page, "saved", "Saved test.rle, with 5 cells");
  assert.equal(await page.evaluate(() => window.downloads.length), 1);
});

inPage("a save whose worker falls silent is reported", async (page) => {
  await show(page, glider);
  await holdSaves(page);
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (act) => wait(act, 0);
  });
  await startSave(page, "whole rle");
  await saying(page, "saved", "test.rle was not saved. The reader stopped");
});

inPage("a long save sends signs of life while it writes", async (page) => {
  await show(page, bytes("x = 1000000, y = 1\n1000000o!"));
  await page.evaluate(() => {
    window.messages = 0;
    const Real = Worker;
    window.Worker = function (url) {
      const worker = new Real(url);
      worker.addEventListener("message", () => window.messages++);
      return worker;
    };
  });
  await catchDownloads(page);
  await startSave(page, "whole life106");
  await saying(page, "saved", "with 1,000,000 cells");
  assert.ok((await page.evaluate(() => window.messages)) > 8);
});
