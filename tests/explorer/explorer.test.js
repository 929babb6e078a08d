import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { drawn, lifesax, pick, root, show, visit } from "./browser.js";
import {
  browser,
  bytes,
  drop,
  figure,
  inPage,
  lifep,
  linked,
  litBytes,
  needsLifep,
  numbersIn,
  paintAt,
  paste,
  scratch,
  spot,
} from "./support.js";
import "./faults.js";
import "./folders.js";
import "./giants.js";
import "./getting_around.js";
import "./truthfulness.js";
import "./many.js";
import "./panes.js";
import "./pointers.js";
import "./random_faults.js";
import "./random_steps.js";
import "./saving.js";
import "./states.js";

const glider = join(root, "corpus/seeds/formats/glider.lif");

async function sameAsCommand(page, file) {
  await show(page, file);
  const which = (await page.isVisible("#patterns")) ? ["--nth", "1"] : [];
  const info = JSON.parse(
    spawnSync(lifesax, ["info", "--json", ...which, file], { encoding: "utf8" }).stdout,
  );
  if (info.status === "unsupported")
    return assert.match(await page.textContent("#alert"), /^Unsupported/);
  const texts = await page.evaluate(() =>
    ["#population b", "#box small", "#block-count", "#diagnostic-count"].map(
      (part) => document.querySelector(part).textContent,
    ),
  );
  const [population, box, blocks, found] = texts.map(numbersIn);
  const sides = info.box ? [info.box.left, info.box.top, info.box.right, info.box.bottom] : [];
  assert.deepEqual(
    [population, box, blocks, found],
    [[info.population], sides, [info.blocks], [info.notes, info.damage]],
    file,
  );
  assert.equal(await figure(page, "rule"), info.rule ?? "None given", file);
  if (info.density > 1e-6) {
    assert.ok(
      Math.abs(parseFloat(await figure(page, "density")) / (100 * info.density) - 1) < 0.01,
      file,
    );
  }
}

inPage(
  "ACORN.LIF gives its figures, and links a cell to its byte and back",
  async (page) => {
    await show(page, join(lifep, "ACORN.LIF"));
    assert.deepEqual(
      await Promise.all(["population", "box", "density"].map((id) => figure(page, id))),
      ["7", "7 × 3", "33.3%"],
    );
    assert.equal(await page.textContent("#rule small"), "survives with 2 or 3, born with 3");

    const cell = await spot(page, -2, -1);
    await page.hover("#picture", { position: cell });
    await linked(page, "Live cell (−2, −1) ↔ byte 0x79");
    assert.deepEqual(await litBytes(page), [0x79]);

    await page.hover(`[data-offset="${0x78}"]`);
    await linked(page, "Dead cell (−3, −1) ↔ byte 0x78");
    assert.equal(await paintAt(page, cell), "live");
    await page.hover(`[data-offset="${0x79}"]`);
    await linked(page, "Live cell (−2, −1) ↔ byte 0x79");
    assert.equal(await paintAt(page, cell), "lit");
  },
  needsLifep,
);

inPage(
  "LOGGROW.LIF lists 561 blocks, and the last can be chosen",
  async (page) => {
    const file = join(lifep, "LOGGROW.LIF");
    await show(page, file);
    assert.equal(await page.textContent("#block-count"), "561");
    assert.ok((await page.locator("#blocks .item").count()) < 20);
    await page.press("#blocks", "End");
    await linked(page, "Block 561 at");
    assert.equal((await litBytes(page))[0], readFileSync(file).lastIndexOf("#P"));
  },
  needsLifep,
);

inPage(
  "every LIFEP file gives the command's figures",
  async (page) => {
    for (const name of readdirSync(lifep)) await sameAsCommand(page, join(lifep, name));
  },
  needsLifep,
);

inPage("every seed, of every format and diagnostic, gives the command's figures", async (page) => {
  for (const folder of ["formats", "diagnostics"].map((name) => join(root, "corpus/seeds", name))) {
    for (const name of readdirSync(folder)) await sameAsCommand(page, join(folder, name));
  }
});

inPage("the picture shows each cell where it is", async (page) => {
  await show(page, bytes("x = 3, y = 3\nbo$2bo$3o!"));
  let seen = "";
  for (const y of [-1, 0, 1])
    for (const x of [-1, 0, 1]) seen += (await paintAt(page, await spot(page, x, y)))[0];
  assert.equal(seen, "dld" + "ddl" + "lll");
  await page.hover("#picture", { position: await spot(page, 1, 1) });
  await linked(page, "Live cell (2, 2), in a run of 3");
  assert.deepEqual(await litBytes(page), [20, 21]);
});

inPage("a damaged file marks its line, keeps its cells, and its list jumps there", async (page) => {
  await show(page, bytes(`#Life 1.05\n#P 0 0\n${"*.*\n".repeat(500)}*?*\n`));
  assert.match(await page.textContent("#alert"), /Damaged in 1 place/);
  assert.equal(await figure(page, "population"), "1,002");
  assert.equal(await page.locator(".has-damage").count(), 0);
  await page.click("#diagnostics .item");
  assert.equal(await page.textContent(".has-damage .line"), "503");
  assert.equal(await page.textContent(".has-damage i.damage"), "?");
  assert.equal(await page.textContent(".has-damage .tag"), "bad-cell");
});

inPage("an unsupported file says why, and can be read as a named format", async (page) => {
  await show(page, bytes("3D version=1\n"));
  assert.match(await page.textContent("#alert"), /3D RLE/);
  await page.selectOption("#read-as", "grid");
  await drawn(page);
  assert.equal(await figure(page, "population"), "1");
});

inPage("gzip is read across members, and a cut keeps what came before", async (page) => {
  const members = [gzipSync("#Life 1.06\n0 0\n"), Buffer.alloc(5), gzipSync("1 1\n2 2\n")];
  await show(page, Buffer.concat(members));
  assert.deepEqual([await figure(page, "population"), await page.textContent("#alert")], ["3", ""]);
  await show(page, Buffer.concat(members).subarray(0, -6));
  assert.deepEqual(
    [await figure(page, "population"), await page.textContent("#diagnostics .tag")],
    ["3", "bad-gzip"],
  );
});

inPage("past 64 MiB, packed or not, it points to the command", async (page) => {
  const large = Buffer.alloc((64 << 20) + 1, "*\n");
  writeFileSync(join(scratch, "large"), large);
  writeFileSync(join(scratch, "large.gz"), gzipSync(large));
  for (const file of ["large", "large.gz"].map((name) => join(scratch, name))) {
    await pick(page, file);
    await page.locator("#alert", { hasText: /64 MiB.*lifesax info/ }).waitFor();
    const { status, stderr } = spawnSync(
      lifesax,
      ["explore", "-o", join(scratch, "no.html"), file],
      { encoding: "utf8" },
    );
    assert.deepEqual(
      [status, /64 MiB/.test(stderr), existsSync(join(scratch, "no.html"))],
      [2, true, false],
    );
  }
  writeFileSync(join(scratch, "large"), large.subarray(0, -1));
  await show(page, join(scratch, "large"));
  await page.press("#text", "End");
  await linked(page, "Live cell (0, 33554431) ↔ byte 0x3FFFFFE");
  assert.deepEqual(await litBytes(page), [0x3fffffe]);
});

inPage("cells at the corners of the 64-bit plane keep their exact places", async (page) => {
  await show(
    page,
    bytes(
      "#Life 1.06\n-9223372036854775808 9223372036854775807\n9223372036854775806 -9223372036854775808\n",
    ),
  );
  await page.click('[data-offset="60"]');
  await linked(page, "Live cell (9223372036854775806, −9223372036854775808)");
  await drawn(page);
  await page.press("#picture", "ArrowRight");
  await linked(page, "Dead cell (9223372036854775807, −9223372036854775808)");
  await page.hover("#picture", { position: await spot(page, 0, 0) });
  await linked(page, "Live cell (9223372036854775806, −9223372036854775808) ↔ byte 0x34");
});

inPage(
  "it works by keyboard in a narrow, dark window",
  async (page) => {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await drawn(page);
    assert.equal(await figure(page, "population"), "41");
    const fitted = await page.textContent("#scale");
    await page.press("#picture", "+");
    assert.notEqual(await page.textContent("#scale"), fitted);
    await page.press("#picture", "f");
    assert.equal(await page.textContent("#scale"), fitted);
    await page.press("#blocks", "ArrowDown");
    await linked(page, "Block 1 at (−18, −1)");
    await page.press("#text", "ArrowDown");
    await linked(page, "Live cell (−18, −1)");
    await page.press("#picture", "ArrowRight");
    await linked(page, "Live cell (−17, −1)");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
);

inPage("a file can be dropped, and text pasted", async (page) => {
  await drop(page, { "block.rle": "2o$2o!" });
  await drawn(page);
  assert.deepEqual(
    [await page.textContent("#name"), await figure(page, "population")],
    ["block.rle", "4"],
  );
  await paste(page, "OOO\n");
  await drawn(page);
  assert.equal(await figure(page, "box"), "3 × 1");
});

test("markup in a file, or in its name, stays text in the page that explore writes", async () => {
  const markup = "</script><img src=x onerror=alert(1)><!--<script>&amp;é";
  const name = "<img src=y onerror=alert(2)> é.lif";
  const file = join(scratch, "page.html");
  writeFileSync(
    join(scratch, name),
    `#Life 1.05\n#N ${markup}\n#O ${markup}\n#D ${markup}\n#R ${markup}\n#P 0 0\n*\n`,
  );
  execFileSync(lifesax, ["explore", "-o", file, join(scratch, name)]);
  const page = await visit(browser, { file });
  await drawn(page);
  assert.equal(await page.textContent("#description"), markup.repeat(3));
  assert.deepEqual([await figure(page, "rule"), await page.textContent("#name")], [markup, name]);
  assert.deepEqual([await page.locator("img").count(), page.trouble], [0, []]);
});

test("explore leaves its page in the home folder, and does not wait for the browser", async () => {
  const file = join(scratch, "lifesax-explorer/glider.lif.html");
  const told = join(scratch, "told");
  // This browser stays open until the scratch folder goes.
  const script = `#!/bin/sh\necho "$1" >"${told}"\nwhile [ -e "${told}" ]; do /bin/sleep 1; done\n`;
  writeFileSync(join(scratch, "xdg-open"), script, { mode: 0o755 });
  execFileSync(lifesax, ["explore", "--format", "life105", glider], {
    env: { PATH: scratch, HOME: scratch },
    stdio: "pipe",
    timeout: 60000,
  });
  while (!existsSync(told) || readFileSync(told).length === 0) await setTimeout(50);
  assert.equal(readFileSync(told, "utf8"), `${file}\n`);
  const page = await visit(browser, { file });
  await drawn(page);
  assert.deepEqual(
    [await figure(page, "population"), await page.inputValue("#read-as")],
    ["5", "life105"],
  );
});
