// Posts, logs and collections. explorer.test.js imports this.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { drawn, lifesax, root, show } from "./browser.js";
import {
  bytes,
  figure,
  focused,
  goTo,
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
      assert.ok(row[1].endsWith(name ?? description[0] ?? ""), file);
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
  assert.ok((await page.locator("#patterns .item").count()) < 40);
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

const glossary = bytes(
  [
    "A glossary.\n",
    ":blinker: The smallest\n   oscillator.\n\t.*.\n\t.*.\n\t.*.\n",
    ":glider: The <b>smallest</b> spaceship.\n\t.*.\n\t..*\n\t***\n",
    `:pond: A still life.${"\n   It is round.".repeat(60)}\n\n\t.**.\n\t*..*\n\t*..*\n\t.**.\n`,
    "[code]\nxs4_33\n[/code]\n[code]\nx = 3, y = 1\n3o!\n[/code]\n",
  ].join("\n"),
);
const labels = (page) => page.locator("#patterns .item > :nth-child(2)").allTextContents();

inPage(
  "a pattern with no name goes by the text above it, and can be searched for",
  async (page) => {
    await show(page, glossary);
    const [blinker, glider, pond, , last] = await labels(page);
    assert.deepEqual(
      [blinker, glider, pond.slice(0, 27), last],
      [
        ":blinker: The smallest oscillator.",
        ":glider: The smallest spaceship.",
        ":pond: A still life. It is ",
        "No name",
      ],
    );
    await page.keyboard.press("/");
    await page.keyboard.type("SMALLEST");
    assert.deepEqual(await labels(page), [glider, blinker]);
    await page.keyboard.type(" g");
    assert.equal(await page.textContent("#pattern-count"), "1 of 5");
    await page.keyboard.press("Enter");
    await saying(page, "which", "2 of 5");
    await drawn(page);
    assert.deepEqual([await figure(page, "population"), await focused(page)], ["5", "patterns"]);
  },
);

inPage("going to another pattern's line, or a click on it, chooses that pattern", async (page) => {
  await show(page, glossary);
  await page.hover(`[data-offset="${glossary.indexOf("..*")}"]`);
  await linked(page, "Pattern 2 has byte");
  await goTo(page, "78");
  await saying(page, "which", "3 of 5");
  await linked(page, "line 78");
  assert.equal(await figure(page, "population"), "8");
  assert.ok(await showsLitByte(page));
  await goTo(page, "9");
  await linked(page, "line 9");
  const star = `[data-offset="${glossary.indexOf("***")}"]`;
  const before = await page.locator(star).boundingBox();
  await page.mouse.click(before.x + 3, before.y + 9);
  await linked(page, "Live cell (0, 2)");
  assert.match(await page.textContent('#patterns [aria-selected="true"]'), /:glider:/);
  assert.deepEqual(await page.locator(star).boundingBox(), before);
});

inPage("at 1,280 pixels, a listed pattern with blocks keeps its name whole", async (page) => {
  await show(page, bytes("#Life 1.05\n#N Gosper glider gun\n#P 0 0\n*\n#P 9 9\n*\n\n".repeat(2)));
  assert.ok(
    (await page.isVisible("#blocks")) && (await labels(page)).includes("Gosper glider gun"),
  );
  const cut = await page.$$eval(".item > *, h2", (all) =>
    all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
  );
  assert.deepEqual(cut, []);
});
