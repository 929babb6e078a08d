// Going from fault to fault, and mending them. explorer.test.js imports this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { root, show } from "./browser.js";
import {
  bytes,
  command,
  figure,
  goTo,
  inPage,
  linked,
  litBytes,
  saveBytes,
  saying,
  showsLitByte,
  startSave,
} from "./support.js";

const threeFaults = bytes("#Life 1.05\n#P 0 0\n*?\n*\n?*\n*\n*?\n*\n");

inPage("a cut tree is said to be its largest piece, and no other damage is", async (page) => {
  await show(page, bytes("[M2]\n**$**$\n4 1 0 0 1\n*$\n4 3 0"));
  assert.equal(await figure(page, "population"), "8");
  assert.match(await page.textContent("#alert"), /only its largest whole piece .* a guessed place/);
  for (const text of ["[M2]\n**$**$\n4 1 0 0 7\n5 2 0 0 0\n", "x = 2, y = 2\n2o$o"]) {
    await show(page, bytes(text));
    assert.match(await page.textContent("#alert"), /Cells may be wrong or missing\.$/);
  }
});

inPage("a ring at a fault is said to be only on the nearest cell", async (page) => {
  await show(page, bytes("x = 901, y = 901\no900$500b?400bo!\n"));
  await page.keyboard.press("n");
  await saying(page, "remark", "The ring marks only the nearest cell");
  await show(page, threeFaults);
  await page.keyboard.press("n");
  await linked(page, "damage");
  assert.doesNotMatch(await page.textContent("#remark"), /ring/);
});

inPage("the place that the list prints can be gone to, on an empty last line too", async (page) => {
  for (const text of ["x = 2, y = 2\n2o$o\n", "\xEF\xBB\xBF2o$?o!", `3o$${"ob".repeat(90)}?o!`]) {
    await show(page, bytes(text));
    const places = await page.locator("#diagnostics .item > :first-child").allTextContents();
    for (const [at, place] of places.entries()) {
      await page.click(`#diagnostics-${at}`);
      await linked(page, /^At byte/);
      const [first] = await litBytes(page);
      await goTo(page, place);
      await linked(page, /^(?!At byte)/);
      assert.equal((await litBytes(page))[0], first, place);
      assert.ok(await showsLitByte(page), place);
    }
  }
});

inPage("N and P step from where the user is", async (page) => {
  await show(page, threeFaults);
  for (const [from, key, line] of [
    ["6", "n", 7],
    ["4", "n", 5],
    ["8", "p", 7],
    ["4", "p", 3],
    ["8", "n", 3],
  ]) {
    await goTo(page, from);
    await linked(page, new RegExp(`line ${from}$`));
    await page.keyboard.press(key);
    await linked(page, `line ${line}, damage`);
  }
});

inPage(
  "on a phone, the button for the next fault stays under the finger, beside both panes",
  async (page) => {
    await show(page, threeFaults);
    const { x, y } = await page.locator("#next-fault").boundingBox();
    for (const line of [3, 5, 7]) {
      await page.mouse.click(x + 9, y + 9);
      await linked(page, `line ${line}, damage`);
      assert.equal(await page.evaluate(() => scrollY), 0);
    }
    const text = await page.locator("#text").boundingBox();
    assert.ok(text.y + text.height <= 740);
  },
  { viewport: { width: 375, height: 740 } },
);

inPage("a fault shows its edit, in words and in the text", async (page) => {
  await show(page, bytes("x = 1, y = 1\n3o!\n"));
  assert.match(await page.textContent("#diagnostics .mendable"), /safe edit|guess/);
  await page.keyboard.press("n");
  await saying(page, "remark", "edit: replace “1” with “3” on line 1.");
  assert.equal(await page.getAttribute("#text .removed", "data-offset"), "4");
  assert.equal(await page.getAttribute('[data-offset="5"]', "data-inserted"), "3");
  await show(page, bytes("x = 3, y = 1\n3o\n"));
  await page.keyboard.press("n");
  await saying(page, "remark", "Guessed edit: insert “!” on line 2.");
  assert.equal(await page.getAttribute('[data-offset="15"]', "data-inserted"), "!");
});

inPage("a mended copy has the bytes that fix writes", async (page) => {
  const folder = join(root, "corpus/seeds/edits");
  const two = bytes("x = 1, y = 1\n1\n2o!\nAnd:\nx = 12, y = 1\n1\n2o!\n");
  const inputs = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  let changed = 0;
  for (const input of [...inputs, two]) {
    await show(page, input);
    const each = (await page.isVisible("#patterns")) ? ["--each"] : [];
    const choice = (await page.locator('[data-choice="mended guesses"]').count())
      ? "guesses"
      : "safe";
    const expected = command(input, "fix", ...each, ...(choice === "safe" ? [] : ["--guess"]), "-");
    if (expected.stdout.equals(input)) continue;
    assert.deepEqual(await saveBytes(page, `mended ${choice}`), ["test-mended", expected.stdout]);
    changed++;
  }
  assert.ok(changed >= 8, String(changed));
});

inPage("a gzip file is mended as gzip, unless it is cut", async (page) => {
  const packed = gzipSync("x = 12, y = 1\n1\n2o!\n");
  await show(page, packed);
  const [, saved] = await saveBytes(page, "mended safe");
  assert.deepEqual(gunzipSync(saved), command(packed, "fix", "-").stdout);
  await saying(page, "saved", "with 1 edit, for split-count.");
  await show(page, packed.subarray(0, -3));
  await startSave(page, "mended safe");
  await saying(page, "saved", "was not saved. It cannot be mended: a new gzip would lose");
});
