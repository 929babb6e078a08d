// Posts, logs and collections. explorer.test.js imports this.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { drawn, lifesax, root, show } from "./browser.js";
import {
  bytes,
  figure,
  inPage,
  linked,
  litBytes,
  save,
  saying,
  settled,
  showsLitByte,
  spot,
} from "./support.js";

const folder = join(root, "corpus/seeds/many");

inPage("each pattern is listed as the command lists it, and can be chosen", async (page) => {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const { stdout } = spawnSync(lifesax, ["info", "--each", "--json", file], { encoding: "utf8" });
    const all = stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    if (all.length < 2) continue;
    await show(page, file);
    for (const { index, line, population, name, description } of all.slice(0, 4)) {
      if (index !== 1) await page.press("#patterns", "ArrowDown");
      await saying(page, "which", `${index} of ${all.length}`);
      await drawn(page);
      assert.equal(await figure(page, "population"), String(population), file);
      const row = await page.locator('#patterns [aria-selected="true"] > *').allTextContents();
      assert.ok(row[1].endsWith((name ?? description[0]) || "No name"), file);
      assert.deepEqual(row.slice(2), [String(population), String(line)], file);
      assert.equal(await page.locator(".inside .line").first().textContent(), String(line), file);
    }
  }
});

inPage("a pattern of a post links to the post's own bytes, and is saved alone", async (page) => {
  const post = `First:\n> x = 1, y = 1\n> o!\n${"Words.\n".repeat(300)}[code]#N Row\nx = 3, y = 1\n3o![/code]\n`;
  await show(page, bytes(post));
  await page.click("#patterns .item:nth-child(2)");
  await settled(page);
  await page.hover("#picture", { position: await spot(page, 0, 0) });
  await linked(page, "Live cell (1, 0), in a run of 3");
  assert.deepEqual(await litBytes(page), [post.indexOf("3o!"), post.indexOf("3o!") + 1]);
  assert.ok(await showsLitByte(page));
  assert.deepEqual(await save(page, "whole rle"), [
    "test-2.rle",
    "#CXRLE Pos=0,0\n#N Row\nx = 3, y = 1\n3o!\n",
  ]);
  await show(page, bytes("3o!"));
  assert.ok(!(await page.isVisible("#patterns")));
});

inPage("of a long list, only the rows in view exist", async (page) => {
  await show(page, bytes(`${"o$2o! 2o$o! ".repeat(49999)}o$2o! 7o$o!\n`));
  await saying(page, "which", "1 of 100,000");
  assert.ok((await page.locator("#patterns .item").count()) < 20);
  await page.press("#patterns", "End");
  await saying(page, "which", "100,000 of 100,000");
  await drawn(page);
  assert.equal(await figure(page, "population"), "8");
});

inPage(
  "a post that opens with sound RLE has a list, with the faults of no pattern",
  async (page) => {
    await show(page, bytes("x = 3, y = 1\n3o!\n<<<<<<< ours\nThanks.\n>>>>>>> theirs\nxs4_33\n"));
    await saying(page, "which", "1 of 2");
    assert.match(await page.textContent("#faults"), /merge-conflict.*Line 3/);
  },
);

inPage("a damaged file is one pattern, and an archive is none", async (page) => {
  await show(page, bytes("Life 1.05\n#P 0 0\n.*\n**\n#P 5 5\n.*\n?*\n#P 9 9\n.*\n**\n"));
  assert.ok(!(await page.isVisible("#patterns")));
  assert.match(await page.textContent("#alert"), /Damaged/);
  await show(page, bytes(`${"\0".repeat(257)}ustar\0\nx = 3, y = 1\n3o!\n`));
  assert.match(await page.textContent("#alert"), /tar archive/);
});
