// The page says nothing false. explorer.test.js imports this.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { drawn, pick, show } from "./browser.js";
import {
  bytes,
  command,
  countPixels,
  infoOf,
  drop,
  INK,
  saying,
  spot,
  figure,
  goTo,
  inPage,
  linked,
  litBytes,
  paste,
  scratch,
} from "./support.js";

const hasBlockOutline = (page) =>
  page.$eval("#picture", async (canvas) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xffd6468b);
  });

inPage("a dot under another block's cell says both, and links to the live byte", async (page) => {
  await show(page, bytes("#Life 1.05\n#P 0 0\n*.*\n#P 1 0\n*\n"));
  await page.click('[data-offset="19"]');
  await linked(page, "Cell (1, 0) is dead at byte 0x13, line 3, but alive by byte 0x1D");
  await page.click("#link button");
  await linked(page, "Live cell (1, 0) ↔ byte 0x1D");
});

inPage("a refused file shows no facts, and no outline of the file before", async (page) => {
  await show(page, bytes("#Life 1.05\n#D Words\n#P 0 0\n*\n#P here\n**\n"));
  await page.press("#blocks", "End");
  await linked(page, "a guess since its position is damaged");
  assert.match(await page.textContent("#blocks"), /guessed \(0, 0\)/);
  assert.ok(await hasBlockOutline(page));
  await show(page, bytes("3D version=1\n"));
  assert.deepEqual(
    await page.locator("dd, #description, #blocks").allTextContents(),
    Array(7).fill(""),
  );
  assert.ok(!(await hasBlockOutline(page)));
});

inPage("what is shown is what the menu says", async (page) => {
  const says = async (menu, title) => {
    await page.locator('[data-state="shown"] #format b', { hasText: title }).waitFor();
    assert.equal(await page.inputValue("#read-as"), menu);
  };
  await page.selectOption("#read-as", "plaintext");
  await paste(page, "x = 1, y = 1\no!");
  await says("plaintext", /plaintext/i);
  await paste(page, "x = 2, y = 1\n2o!");
  await says("", "RLE");

  const file = join(scratch, "edited.rle");
  writeFileSync(file, "x = 1, y = 1\no!");
  await show(page, file);
  await says("", "RLE");
  writeFileSync(file, "changed on disk");
  await page.selectOption("#read-as", "plaintext");
  await says("plaintext", /plaintext/i);

  // As a browser does after Back.
  await page.$eval("#read-as", (menu) => {
    menu.value = "rle";
    dispatchEvent(new Event("pageshow"));
  });
  await says("rle", "RLE");
});

inPage("a cut gzip gets the command's verdict and positions", async (page) => {
  const whole = gzipSync(`#C ${"words ".repeat(9)}\nx = 3, y = 3\nbo$2bo$3o!\n`);
  for (const size of [2, 12, 22, 35, whole.length - 12, whole.length - 3]) {
    const input = whole.subarray(0, size);
    const info = infoOf(input);
    await show(page, input);
    assert.equal((await page.textContent("#alert")).split(/\W/)[0].toLowerCase(), info.status);
    assert.deepEqual(
      await page.locator("#diagnostics .item > :not(:last-child)").allTextContents(),
      info.diagnostics.flatMap(({ line, column, code }) => [`${line}:${column}`, code]),
    );
  }
});

inPage("a number too long for its column ends in an ellipsis", async (page) => {
  await show(page, bytes("#Life 1.05\n#P -9223372036854775808 -9223372036854775808\n*\n"));
  const cut = await page.$$eval("#blocks .item > *", (cells) =>
    cells.map((cell) => [
      cell.getBoundingClientRect().right <= cell.parentElement.getBoundingClientRect().right,
      cell.scrollWidth <= cell.clientWidth || getComputedStyle(cell).textOverflow === "ellipsis",
    ]),
  );
  assert.deepEqual(cut, Array(5).fill([true, true]));
});

inPage("a split count and a UTF-8 character link to all their bytes", async (page) => {
  await show(page, bytes("x = 12, y = 1\n1\n2o!\n"));
  await page.hover('[data-offset="14"]');
  await linked(page, "Live cell (0, 0), in a run of 12 ↔ byte 0x0E, line 2");
  assert.deepEqual(await litBytes(page), [14, 16, 17]);
  await show(page, Buffer.from("#Life 1.05\n#P 0 0\n*é*\n"));
  await goTo(page, "byte 20");
  await linked(page, "byte 0x14");
  assert.deepEqual(await litBytes(page), [19]);
  await page.press("#text", "End");
  await linked(page, "Live cell (3, 0) ↔ byte 0x15");
  await page.press("#text", "ArrowLeft");
  await linked(page, "byte 0x13");
});

inPage("a worker that fails or falls silent is reported", async (page) => {
  for (const script of ["throw new Error()", "close()"]) {
    await page.evaluate((text) => {
      window.real ??= { Worker, setTimeout: setTimeout.bind(window) };
      window.setTimeout = (act, wait) => window.real.setTimeout(act, text === "close()" ? 0 : wait);
      window.Worker = function () {
        return new window.real.Worker(
          URL.createObjectURL(new Blob([text], { type: "text/javascript" })),
        );
      };
    }, script);
    await pick(page, bytes("o!"));
    await page.locator("#alert", { hasText: "The reader stopped" }).waitFor();
  }
  await page.evaluate(() => Object.assign(window, window.real) && null);
  await pick(page, bytes("3o!"));
  await drawn(page);
  assert.equal(await figure(page, "population"), "3");
  page.trouble.length = 0;
});

test("a refused file leaves a good page as it was", () => {
  const file = join(scratch, "good.html");
  writeFileSync(file, "good");
  const { status } = command("3D version=1\n", "explore", "-o", file, "-");
  assert.deepEqual([status, readFileSync(file, "utf8")], [2, "good"]);
});

inPage("a format is kept for its own file, and for the next if none is shown", async (page) => {
  const says = (title) =>
    page.locator('[data-state="shown"] #format b', { hasText: title }).waitFor();
  writeFileSync(join(scratch, "too large"), Buffer.alloc((64 << 20) + 1));
  await pick(page, join(scratch, "too large"));
  await saying(page, "alert", "64 MiB");
  await page.selectOption("#read-as", "plaintext");
  await paste(page, "x = 1, y = 1\no!");
  await says(/plaintext/i);

  await drop(page, { "a.rle": "2o$2o!", "b.rle": "3o!" });
  await says("RLE");
  await page.selectOption("#read-as", "plaintext");
  for (const [name, title] of [
    ["b.rle", "RLE"],
    ["a.rle", /plaintext/i],
  ]) {
    await page.selectOption("#files", name);
    await says(title);
  }
});

inPage("an MCell pattern lies inside the edge of its board", async (page) => {
  await show(page, bytes("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 4x4\n#L 4A$4A$4A$4A\n"));
  await page.hover("#picture", { position: await spot(page, -1.5, -1.5) });
  await linked(page, "Live cell (0, 0)");
  const { x, y } = await spot(page, 2, 1.5);
  const across = await page.$eval(
    "#picture",
    (canvas, place) => [...canvas.getContext("2d").getImageData(...place, 5, 1).data],
    [x - 2, y],
  );
  assert.ok(across.includes(187), String(across));
});

inPage("nothing is said of a rule whose family is not known", async (page) => {
  await show(page, bytes("#MCell 4.20\n#GAME 1-D totalistic\n#RULE R2,C0,M1,S1,S2,B1\n#L A\n"));
  assert.equal(await page.textContent("#rule small"), "");
});

inPage("a macrocell file that was cut shows its fullest node", async (page) => {
  await show(page, bytes("[M2]\n**$**$\n4 1 0 0 1\n*$\n4 3 0"));
  assert.equal(await figure(page, "population"), "8");
  assert.notEqual((await countPixels(page, INK))[0], 0);
});

inPage("a message names the page's menu, and not the command's option", async (page) => {
  for (const text of [". O O\nO . O\n", "Only words."]) {
    await show(page, bytes(text));
    const message = await page.textContent("#diagnostics");
    assert.match(message, /“Read as”/);
    assert.doesNotMatch(message, /--/);
  }
});
