// What the browser tests share.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, visit } from "./browser.js";

export const lifep = join(process.env.LIFESAX_CORPUS || "", "lifep");
export const needsLifep = {
  skip: !existsSync(lifep) && "LIFESAX_CORPUS names no folder with LIFEP in it",
};
export const bytes = (text) => Buffer.from(text, "latin1");
export const scratch = mkdtempSync(join(tmpdir(), "lifesax-test-"));
export const browser = await launch();

after(() => {
  rmSync(scratch, { recursive: true });
  return browser.close();
});

/** A test on a fresh page, which must raise no error and make no request. */
export function inPage(name, body, { skip = false, ...options } = {}) {
  return test(name, { skip }, async () => {
    const page = await visit(browser, options);
    await body(page);
    assert.deepEqual(page.trouble, []);
    await page.close();
  });
}

export const figure = (page, id) => page.textContent(`#${id} b`);
export const linked = (page, words) => page.locator("#link", { hasText: words }).waitFor();
export const litBytes = (page) =>
  page.$$eval("#text .lit", (all) => all.map((one) => Number(one.dataset.offset)));

/** The middle of the cell that is this many cells from the middle of the picture. */
export async function spot(page, across, down) {
  const side = parseInt(await page.textContent("#scale"));
  const { width, height } = await page.$eval("#picture", (one) => ({
    width: one.width,
    height: one.height,
  }));
  return { x: width / 2 + across * side, y: height / 2 + down * side };
}

/** What is painted at a spot, a little off the axes. */
export function paintAt(page, { x, y }) {
  return page.evaluate(
    async ([left, top]) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const [red, , blue, alpha] = document
        .getElementById("picture")
        .getContext("2d")
        .getImageData(left, top, 1, 1).data;
      return alpha === 0 ? "dead" : red > blue + 50 ? "lit" : "live";
    },
    [x - 8, y + 8],
  );
}

/** Drops files, which are given as their texts by name. */
export function drop(page, files) {
  return page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of texts) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, Object.entries(files));
}

// Firefox empties the data of a ClipboardEvent that a script makes.
export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = { files: [], getData: () => pasted };
    document.body.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
    );
  }, text);
}

export async function goTo(page, place) {
  await page.fill("#go", place);
  await page.press("#go", "Enter");
}
