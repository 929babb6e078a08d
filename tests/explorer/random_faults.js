// Real files, each with one seeded fault. The page must say of each what the command says, and of
// each save what the saved file holds. explorer.test.js imports this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, show } from "./browser.js";
import { bytes, command, figure, infoOf, inPage, numbersIn, saveBytes, seeded } from "./support.js";

const FILES = Number(process.env.LIFESAX_FILES ?? 30);
const FORMATS = ["life105", "life106", "plaintext", "rle", "macrocell", "csv"];
const below = seeded(Number(process.env.LIFESAX_SEED ?? 105));
const pick = (list) => list[below(list.length)];

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : statSync(path).size < 100000 ? [path] : [];
  });

const FAULTS = {
  "a cut": (text, at) => text.slice(0, at),
  "a lost byte": (text, at) => text.slice(0, at) + text.slice(at + 1),
  "a stray byte": (text, at) =>
    text.slice(0, at) + String.fromCharCode(below(256)) + text.slice(at),
  "a lost line": (text, at) =>
    text.slice(0, at).replace(/.*$/, "") + text.slice(at).replace(/.*\r?\n?/, ""),
  "a line of prose": (text, at) =>
    text.slice(0, at) + text.slice(at).replace("\n", "\nSee here.\n"),
};

async function checkReading(page, info, story) {
  const status = (await page.textContent("#alert")).split(/\W/)[0].toLowerCase() || "ok";
  assert.equal(status, info.status, story);
  // Only the rows in view exist.
  await page.waitForSelector(info.diagnostics.length ? "#diagnostics-0" : "#no-diagnostics");
  const listed = await page.locator("#diagnostics .item > :not(:last-child)").allTextContents();
  const faults = info.diagnostics.flatMap(({ line, column, code }) => [`${line}:${column}`, code]);
  assert.deepEqual(listed, faults.slice(0, listed.length), story);
  if (status === "unsupported") return;
  const shown = [
    await figure(page, "population"),
    await page.textContent("#box small"),
    await page.textContent("#diagnostic-count"),
  ];
  const sides = info.box ? [info.box.left, info.box.top, info.box.right, info.box.bottom] : [];
  assert.deepEqual(
    shown.map(numbersIn),
    [[info.population], sides, [info.notes, info.damage]],
    story,
  );
}

async function checkSave(page, input, which, story) {
  const [part, format] = [pick(["whole", "whole", "view"]), pick(FORMATS)];
  for (let times = 0; part === "view" && times < 2; times++) await page.click("#zoom-in");
  const [, saved] = await saveBytes(page, `${part} ${format}`);
  const [, cells] = /with (no|[\d,]+) cell/.exec(await page.textContent("#saved"));
  assert.equal(numbersIn(cells)[0] ?? 0, infoOf(saved).population, `${story}, as ${format}`);
  if (part === "whole")
    assert.ok(
      saved.equals(command(input, "convert", ...which, "--to", format, "-", "-").stdout),
      story,
    );
}

inPage(
  "files with one random fault each are shown and saved as the command has them",
  async (page) => {
    const real = process.env.LIFESAX_CORPUS;
    if (!real) console.log("LIFESAX_CORPUS is not set, so seeds stand in for real files.");
    const files = filesIn(real || join(root, "corpus/seeds/formats")).sort();
    const statuses = new Set();
    for (let done = 0; done < FILES; done++) {
      const [file, [fault, harm]] = [pick(files), pick(Object.entries(FAULTS))];
      const text = readFileSync(file, "latin1");
      const at = below(text.length + 1);
      const input = bytes(harm(text, at));
      const story = `${file}, with ${fault} at ${at}`;
      await show(page, input);
      const which = (await page.isVisible("#patterns")) ? ["--nth", "1"] : [];
      const info = infoOf(input, ...which);
      await checkReading(page, info, story);
      if (info.status !== "unsupported") await checkSave(page, input, which, story);
      statuses.add(info.status);
    }
    assert.ok(statuses.has("ok") && statuses.has("damaged"));
  },
);
