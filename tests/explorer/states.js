// The colours of states, near and far. explorer.test.js imports this.
import assert from "node:assert/strict";
import { show } from "./browser.js";
import {
  bytes,
  command,
  countPixels,
  goTo,
  INK,
  inPage,
  linked,
  settled,
  spot,
} from "./support.js";

const asTree = (rle) => command(rle, "convert", "-", "-", "--to", "macrocell").stdout;

/** Gives the red, green and blue behind each of these elements. */
const grounds = (page, parts) =>
  page.$$eval(parts, (all) =>
    all.map((one) => getComputedStyle(one).backgroundColor.match(/\d+/g).map(Number)),
  );

inPage("a mark is not called alive, and the key tells the states", async (page) => {
  await show(page, bytes("x = 3, y = 1, rule = LifeHistory\nABC!"));
  await page.hover("#picture", { position: await spot(page, 0, 0) });
  await linked(page, "Mark at (1, 0) in state 2");
  assert.equal(await page.textContent("dl > :nth-child(2)"), "Cells and marks32 alive");
  assert.deepEqual(await page.locator("#key span").allTextContents(), ["1", "2, a mark", "3"]);
});

inPage("from afar, a pixel has the colour of its commonest state", async (page) => {
  // In each square of 16 cells, state 3 is the commonest. It has no majority, and is not in the
  // fullest quarter.
  const [top, bottom] = ["8B4C4.", "5C3A4C4D"].map((row) => `${row.repeat(400)}$\n`);
  const band = top.repeat(8) + bottom.repeat(7) + "$\n";
  const rle = bytes(`#CXRLE Pos=0,1\nx = 6400, y = 6400, rule = /2/9\n${band.repeat(400)}!`);
  for (const file of [rle, asTree(rle)]) {
    await show(page, file);
    assert.match(await page.textContent("#scale"), /^(1[2-9]|2[0-2]) cells a pixel/);
    const [, , wanted] = await grounds(page, "#key i");
    const { x, y } = await spot(page, 0, 0);
    const seen = await page.$eval(
      "#picture",
      (canvas, place) => [...canvas.getContext("2d").getImageData(...place, 50, 1).data],
      [x, y],
    );
    assert.ok(
      seen.every((part, at) => at % 4 === 3 || Math.abs(part - wanted[at % 4]) < 9),
      `${seen}`,
    );
  }
});

inPage("the dots of a sparse pattern have the colours of their states", async (page) => {
  const rle = bytes("#CXRLE Pos=90000,90000\nx = 200003, y = 1, rule = /2/9\nA100000.B100000.C!");
  for (const file of [rle, asTree(rle)]) {
    await show(page, file);
    const [, ...others] = await grounds(page, "#key i");
    for (const pixels of await countPixels(page, INK, ...others))
      assert.ok(pixels >= 9 && pixels <= 25, `${pixels}`);
  }
});

function luminance(colour) {
  const [red, green, blue] = colour.map((part) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

inPage(
  "in dark mode, each state has a contrast of 3, in the key and in the picture",
  async (page) => {
    const letter = (at) =>
      ("pqrstuvwxy"[Math.floor(at / 24) - 1] ?? "") + String.fromCharCode(65 + (at % 24));
    const cells = Array.from({ length: 255 }, (_, at) => letter(at)).join("");
    await show(page, bytes(`x = 255, y = 1, rule = /2/256\n${cells}!`));
    const [[ground], colours] = [
      await grounds(page, "#picture-panel"),
      await grounds(page, "#key i"),
    ];
    assert.deepEqual([colours.length, luminance(ground) < 0.1], [255, true]);
    for (const colour of colours)
      assert.ok((luminance(colour) + 0.05) / (luminance(ground) + 0.05) >= 3, `${colour}`);
    await goTo(page, "14, 2");
    await settled(page);
    assert.ok(!(await countPixels(page, colours[11], colours[16])).includes(0));
  },
  { colorScheme: "dark" },
);
