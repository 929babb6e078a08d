// Trees, states, bounded grids, saving, and several files. explorer.test.js imports this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { drawn, lifesax, show } from "./browser.js";
import {
  bytes,
  drop,
  figure,
  goTo,
  inPage,
  linked,
  litBytes,
  paintAt,
  save,
  saying,
  spot,
  startSave,
} from "./support.js";

const levels = Array.from({ length: 27 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}\n`);
const giant = bytes(`[M2]\n${"********$".repeat(8)}\n${levels.join("")}`);

const colourAt = (page, { x, y }) =>
  page.$eval(
    "#picture",
    (canvas, place) =>
      canvas
        .getContext("2d")
        .getImageData(...place, 1, 1)
        .data.join(),
    [x, y],
  );

inPage("a giant is drawn from its tree, down to one cell and its byte", async (page) => {
  await show(page, giant);
  assert.equal((await figure(page, "population")).replaceAll(",", ""), String(4n ** 30n));
  assert.equal(await paintAt(page, await spot(page, 0, 0)), "live");
  await goTo(page, "-6, 1004");
  await linked(page, "Live cell (−6, 1004) ↔ byte 0x22, line 2");
  assert.deepEqual(await litBytes(page), [0x22]);
  assert.equal(await page.locator("#chain button").count(), 28);
});

inPage("a node's line outlines where it is used", async (page) => {
  await show(page, bytes("[M2]\n*$\n.*$\n**$\n4 1 2 0 1\n"));
  await goTo(page, "2");
  await saying(page, "uses", "Node 1 is 8 cells wide, and outlined in");
  await page.click("#fit");
  await page.click("#unpin");
  await page.hover('[data-offset="5"]');
  await saying(page, "uses", "outlined in 2 places");
  await page.hover('[data-offset="12"]');
  await linked(page, "Node 3 adds no cell");
});

inPage("states have their own colours, and pointing names them", async (page) => {
  for (const [text, words] of [
    ["x = 3, y = 1, rule = 23/3/9\nABC!", "(2, 0) in state 3 ↔ byte 0x1E"],
    ["[M2]\n#R 23/3/9\n1 0 1 0 0\n1 2 3 0 0\n2 1 2 0 0\n", "(1, −1) in state 3 ↔ byte 0x1D"],
  ]) {
    await show(page, bytes(text));
    const colours = new Set();
    for (const x of [-1, 0, 1]) {
      const place = await spot(page, x, 0);
      colours.add(await colourAt(page, { x: place.x - 9, y: place.y + 9 }));
    }
    assert.equal(colours.size, 3);
    await page.hover("#picture", { position: await spot(page, 1, 0) });
    await linked(page, words);
  }
});

inPage("a bounded grid shows its edge, and the rule says what it means", async (page) => {
  await show(page, bytes("x = 1, y = 1, rule = B3/S23:T5,5\no!"));
  const edge = await spot(page, -2.5, 1);
  assert.match(await colourAt(page, edge), /^187,3[56],3[56],/);
  assert.match(await page.textContent("#rule small"), /born with 3; on a torus of 5 × 5/);
  for (const [rule, words] of [
    ["345/2/4", /Generations/],
    ["B2-a/S12", /non-totalistic/],
    ["LifeHistory", /mark/],
  ]) {
    await show(page, bytes(`x = 1, y = 1, rule = ${rule}\no!`));
    assert.match(await page.textContent("#rule small"), words);
  }
});

inPage("it saves what the command would, in each format", async (page) => {
  // Enough cells that the writers spool them.
  const soup = bytes(
    `#N Soup\nx = 600, y = 300, rule = B3/S23\n${`${"ob".repeat(300)}$\n`.repeat(300)}!`,
  );
  await show(page, soup);
  for (const format of ["life105", "life106", "plaintext", "rle", "macrocell", "csv"]) {
    const expected = execFileSync(lifesax, ["convert", "--to", format, "-", "-"], {
      input: soup,
      stdio: "pipe",
    });
    assert.ok((await save(page, `whole ${format}`))[1] === String(expected), format);
  }
});

inPage(
  "it saves the part of a giant that is in view, and refuses all of it as cells",
  async (page) => {
    await show(page, giant);
    await startSave(page, "whole rle");
    await saying(page, "saved", "too large");
    await goTo(page, "0, 0");
    await linked(page, "Live cell (0, 0)");
    const [name, text] = await save(page, "view rle");
    assert.equal(name, "test-part.rle");
    assert.match(text, /^#CXRLE Pos=-\d\d,-\d\d\nx = \d\d, y = \d\d/);
  },
);

inPage("several dropped files give a list", async (page) => {
  await drop(page, { "a.rle": "2o$2o!", "b.rle": "3o!" });
  await drawn(page);
  assert.equal(await figure(page, "population"), "4");
  await page.selectOption("#files", "b.rle");
  await drawn(page);
  assert.equal(await figure(page, "population"), "3");
});
