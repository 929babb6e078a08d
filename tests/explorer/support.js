// What the browser tests share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { drawn, isFirefox, launch, lifesax, visit } from "./browser.js";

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

/** Firefox takes these options of a page only as preferences of a whole browser. */
function preferencesFor({ colorScheme, forcedColors }) {
  if (colorScheme === "dark") return { "layout.css.prefers-color-scheme.content-override": 0 };
  return forcedColors && { "browser.display.document_color_use": 2 };
}

/** A test on a fresh page, which must raise no error and make no request. */
export function inPage(name, body, { skip = false, ...options } = {}) {
  return test(name, { skip }, async (context) => {
    const firefoxUserPrefs = isFirefox && preferencesFor(options);
    const own = firefoxUserPrefs && (await launch({ firefoxUserPrefs }));
    const page = await visit(own || browser, options);
    context.after(() => (own || page).close());
    await body(page);
    assert.deepEqual(page.trouble, []);
  });
}

export const figure = (page, id) => page.textContent(`#${id} b`);
export const linked = (page, words) => page.locator("#link", { hasText: words }).waitFor();
export const saying = (page, id, words) => page.locator(`#${id}`, { hasText: words }).waitFor();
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
export function paste(page, text, { withPicture = false } = {}) {
  return page.evaluate(
    ([pasted, hasPicture]) => {
      const files = hasPicture ? [new File(["\x89PNG"], "image.png", { type: "image/png" })] : [];
      const clipboardData = { files, getData: () => pasted };
      document.body.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
      );
    },
    [text, withPicture],
  );
}

export async function goTo(page, place) {
  await page.fill("#go", place);
  await page.press("#go", "Enter");
}

/** Waits until both panes show the user's place. */
export async function settled(page) {
  await page.waitForSelector('#status[aria-busy="false"]', { state: "attached" });
  await drawn(page);
  await page.waitForSelector('#status[aria-busy="false"]', { state: "attached" });
}

/** Counts the picture's pixels of each colour, which is given as red, green and blue. */
export function countPixels(page, ...colours) {
  return page.$eval(
    "#picture",
    async (canvas, wanted) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return wanted.map(([red, green, blue]) => {
        const value = (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
        return pixels.reduce((sum, pixel) => sum + (pixel === value), 0);
      });
    },
    colours,
  );
}

export const LIT = [255, 176, 0];
export const INK = [28, 43, 69];
export const showsLitCell = async (page) => (await countPixels(page, LIT))[0] !== 0;

/** Whether some lit byte is inside the text pane, and not behind its gutter. */
export const showsLitByte = (page) =>
  page.$eval("#text", (pane) => {
    const { top, bottom, right } = pane.getBoundingClientRect();
    return [...pane.querySelectorAll(".lit")].some((one) => {
      const { x, y, height } = one.getBoundingClientRect();
      const gutter = one.closest(".row").firstChild.getBoundingClientRect();
      return y + height / 2 > top && y + height / 2 < bottom && x >= gutter.right && x < right;
    });
  });

/** From here on, each file that the page saves is added to `window.downloads`. */
export function catchDownloads(page) {
  return page.evaluate(() => {
    window.downloads = [];
    URL.createObjectURL = (blob) => ((window.blob = blob), "#");
    HTMLAnchorElement.prototype.click = function () {
      window.downloads.push([this.download, window.blob]);
    };
  });
}

/** Chooses an entry of "Save as". */
export async function startSave(page, choice) {
  await page.click("#save-as");
  await page.click(`[data-choice="${choice}"]`);
}

/** Gives the name and the bytes of the file that the browser was handed. */
export async function saveBytes(page, choice) {
  await catchDownloads(page);
  await startSave(page, choice);
  await page.waitForFunction(() => window.downloads.length !== 0);
  const [name, base64] = await page.evaluate(async () => {
    const [[download, blob]] = window.downloads;
    const reader = new FileReader();
    await new Promise((done) => ((reader.onload = done), reader.readAsDataURL(blob)));
    return [download, reader.result.split("base64,")[1] ?? ""];
  });
  return [name, Buffer.from(base64, "base64")];
}

export const save = async (page, choice) => (await saveBytes(page, choice)).map(String);

/** Runs the command on some bytes. */
export const command = (input, ...words) =>
  spawnSync(lifesax, words, { input, maxBuffer: 1 << 30 });

export const infoOf = (input, ...words) =>
  JSON.parse(command(input, "info", "--json", ...words, "-").stdout);

/** Gives a function that gives the next seeded number below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
}

export const focused = (page) => page.evaluate(() => document.activeElement.id);

/** Gives the integers in some words of the page, which groups digits and has a minus of its own. */
export const numbersIn = (text) =>
  (
    text
      .replace(/(\d),(?=\d)/g, "$1")
      .replace(/−/g, "-")
      .match(/-?\d+/g) ?? []
  ).map(Number);
