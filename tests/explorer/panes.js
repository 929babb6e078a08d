// The two panes agree on where the user is. explorer.test.js imports this.
import assert from "node:assert/strict";
import { show } from "./browser.js";
import {
  bytes,
  countPixels,
  goTo,
  inPage,
  linked,
  LIT,
  litBytes,
  saying,
  settled,
  showsLitCell,
  spot,
} from "./support.js";

inPage("a fault, or a line that opens with dead cells, moves the picture too", async (page) => {
  await show(page, bytes("x = 3, y = 3001\no1000$\n2bo?$\n2000$\n2bo!\n"));
  for (const [go, words, cell] of [
    [() => page.keyboard.press("n"), "damage", "(2, 1000)"],
    [() => goTo(page, "5"), "the nearest in the text is (2, 3001)", "(2, 3001)"],
  ]) {
    await go();
    await linked(page, words);
    await settled(page);
    assert.ok(await showsLitCell(page));
    await page.click("#picture", { position: await spot(page, 0, 0) });
    await linked(page, `Live cell ${cell}`);
  }
});

inPage("a key moves on from the pinned byte, wherever the pointer has gone", async (page) => {
  await show(page, bytes("#Life 1.05\n#D Words\n#P 0 0\n.*.\n"));
  await page.click('[data-offset="28"]');
  await linked(page, "Live cell (1, 0)");
  await page.hover('[data-offset="14"]');
  await page.keyboard.press("ArrowLeft");
  await linked(page, "Dead cell (0, 0) ↔ byte 0x1B");
});

inPage("a key moves on from the very cell of a run, and zooming keeps it", async (page) => {
  await show(page, bytes("20o$5b3o2b$ooo!"));
  await page.click("#picture", { position: await spot(page, 5.5, -1) });
  await linked(page, "Live cell (15, 0)");
  for (let times = 0; times < 2; times++) await page.keyboard.press("+");
  await page.keyboard.press("ArrowRight");
  await linked(page, "Live cell (16, 0)");
});

inPage("the wheel keeps a far cell that is pinned", async (page) => {
  await show(page, bytes("#Life 1.06\n0 0\n1000000000 0\n300000000 0\n"));
  const { x, y, width, height } = await page.locator("#picture").boundingBox();
  await page.mouse.click(x + 0.324 * width + 20, y + height / 2 + 20);
  await linked(page, "Live cell (300000000, 0)");
  for (let turns = 0; turns < 12; turns++)
    await page.dispatchEvent("#picture", "wheel", { deltaY: -480, clientX: x + 9, clientY: y + 9 });
  await settled(page);
  assert.match(await page.textContent("#scale"), /pixels a cell/);
  assert.ok(await showsLitCell(page));
});

inPage(
  "a node's outlines follow the camera, and pointing at its line pans nothing",
  async (page) => {
    const levels = Array.from({ length: 4 }, (_, at) => `${at + 5} ${at + 2} 0 0 ${at + 2}\n`);
    const text = `[M2]\n*$\n4 1 0 0 0\n${levels.join("")}`;
    await show(page, bytes(text));
    await page.click('[data-offset="8"]');
    await saying(page, "uses", /Node 2 .* outlined in [1-4] places? in view/);
    await page.click("#fit");
    await saying(page, "uses", "outlined in 16 places");
    await goTo(page, "900, 900");
    await page.keyboard.press("Escape");
    for (const offset of [5, 8]) {
      await page.hover(`[data-offset="${offset}"]`);
      await linked(page, `byte 0x0${offset}`);
      await saying(page, "uses", "outlined in 0 places");
    }
  },
);

inPage("each cell of a typed grid has its own byte, dead or alive", async (page) => {
  for (const [text, live, dead] of [
    ["0111\n1000\n0010\n", [2], [7]],
    ["0.0,1.0,1.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0\n", [8, 9, 10], [24, 25, 26]],
  ]) {
    await show(page, bytes(text));
    for (const [down, words, offsets] of [
      [-1, "Live cell (2, 0) ↔", live],
      [0, "Dead cell (2, 1) ↔", dead],
    ]) {
      await page.hover("#picture", { position: await spot(page, 0.5, down) });
      await linked(page, words);
      assert.deepEqual(await litBytes(page), offsets);
    }
  }
});

inPage("an apgcode's byte lights all of its cells", async (page) => {
  await show(page, bytes("xq4_153"));
  const lit = [];
  for (const [offset, words] of [
    [4, "(0, 0) ↔"],
    [5, "(1, 0), with 1 more ↔"],
  ]) {
    await page.hover(`[data-offset="${offset}"]`);
    await linked(page, words);
    lit.push(...(await countPixels(page, LIT)));
  }
  assert.equal(Math.round(lit[1] / lit[0]), 2);
});

inPage("a star in a leaf lights its own cell, even if the leaf is the root", async (page) => {
  for (const [text, cell] of [
    ["[M2]\n.*$..*$***$\n", "(−2, −2)"],
    ["[M2]\n.*$..*$***$\n4 0 0 0 1\n", "(2, 2)"],
  ]) {
    await show(page, bytes(text));
    await page.hover('[data-offset="10"]');
    await linked(page, `Live cell ${cell} ↔ byte 0x0A`);
    await page.hover("#picture", { position: await spot(page, -1, 1) });
    await linked(page, "byte 0x0C");
    assert.deepEqual(await litBytes(page), [12]);
  }
});
