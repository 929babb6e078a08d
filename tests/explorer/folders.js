// Dropped folders, and the menu of their files. explorer.test.js imports this.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawn, isFirefox } from "./browser.js";
import { drop, figure, inPage, paste, saying, scratch } from "./support.js";

/** Drops a folder as Firefox gives it. Its last lot of entries waits for `window.release`, if it is slow. */
function dropFolder(page, size, { isSlow = false } = {}) {
  return page.evaluate(
    ([files, waits]) => {
      const file = (name) => ({ name, file: (give) => give(new File(["3o!"], name)) });
      const lots = [Array.from({ length: files }, (_, at) => file(`${files - at}.rle`))];
      const readEntries = (give) =>
        lots.length ? give(lots.pop()) : waits ? (window.release = () => give([])) : give([]);
      const entry = { name: "folder", isDirectory: true, createReader: () => ({ readEntries }) };
      const dataTransfer = { items: [{ webkitGetAsEntry: () => entry }], getData: () => "" };
      document.body.dispatchEvent(
        Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }),
      );
    },
    [size, isSlow],
  );
}

inPage(
  "a dropped folder gives its files",
  async (page) => {
    const folder = join(scratch, "dropped");
    mkdirSync(join(folder, "inner"), { recursive: true });
    for (const name of ["b10.rle", "b9.rle", "inner/c.rle", ".hidden"])
      writeFileSync(join(folder, name), "3o!");
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await drawn(page);
    assert.deepEqual(await page.locator("#files option").allTextContents(), [
      "dropped/b9.rle",
      "dropped/b10.rle",
      "dropped/inner/c.rle",
    ]);
  },
  { skip: isFirefox && "only Chromium can be told to drop a folder" },
);

inPage("a folder is read through its entries where there are no handles", async (page) => {
  await dropFolder(page, 2);
  await drawn(page);
  assert.deepEqual(await page.locator("#files option").allTextContents(), [
    "folder/1.rle",
    "folder/2.rle",
  ]);
});

inPage("a folder that is cut at 10,000 files says so", async (page) => {
  for (const [size, words] of [
    [10001, "Only 10,000 files are listed; the folder has more."],
    [10000, ""],
  ]) {
    await dropFolder(page, size);
    await drawn(page);
    assert.equal(await page.$eval("#files", (menu) => menu.length), 10000);
    assert.equal(await page.textContent("#left-out"), words);
  }
});

inPage("a slow folder shows its work, and gives way to what is opened meanwhile", async (page) => {
  await dropFolder(page, 3, { isSlow: true });
  await saying(page, "doing", "Looking through the folder: 3 files");
  await paste(page, "2o$2o!");
  await drawn(page);
  await page.evaluate(() => (window.release(), new Promise((done) => setTimeout(done))));
  await drawn(page);
  assert.deepEqual(
    [await page.textContent("#name"), await figure(page, "population")],
    ["Pasted text", "4"],
  );
});

inPage("a name can be typed in the menu of files", async (page) => {
  await drop(page, { "a.rle": "3o!", "gun.rle": "2o$2o!", "u.rle": "3o!" });
  await drawn(page);
  await page.focus("#files");
  await page.keyboard.type("gu");
  assert.equal(await page.inputValue("#files"), "gun.rle");
});
