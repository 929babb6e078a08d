// Seeded random steps over each format. After each, the lit byte and the lit cell must be each
// other's by the command's own events, and both must be in view. explorer.test.js imports this.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lifesax, root, show } from "./browser.js";
import { goTo, inPage, litBytes, seeded, settled, showsLitByte, showsLitCell } from "./support.js";

const STEPS = Number(process.env.LIFESAX_STEPS ?? 25);
const FILES = [
  ...[
    "gun.rle",
    "states.rle",
    "blocks.lif",
    "list.lif",
    "glider.cells",
    "bits.txt",
    "values.txt",
    "pairs.csv",
    "glider.mc",
    "states.mc",
    "boat.mcl",
    "boat.l",
    "glider.apg",
  ].map((name) => `formats/${name}`),
  "diagnostics/text-in-body.txt",
  "diagnostics/bad-cell.txt",
];

const linesOf = (...words) =>
  spawnSync(lifesax, words, { encoding: "utf8" }).stdout.split("\n").filter(Boolean);

/** Gives the spans of the events that hold each live cell, by its coordinates. */
function spansOfCells(file) {
  const live = new Map(linesOf("cells", file).map((cell) => [cell, []]));
  const events = linesOf("events", "--json", file).map((line) => JSON.parse(line));
  for (const { event, x, y, cells, offset, length } of events) {
    for (let step = 0; step < ({ run: cells, row: length }[event] ?? 0); step++)
      live.get(`${x + step} ${y}`)?.push(event === "row" ? [offset + step, 1] : [offset, length]);
  }
  // In a tree, a cell is held by the leaf that the quarters lead to from the root.
  const nodes = events.filter(({ event }) => event === "node");
  for (const [cell, spans] of nodes.length ? live : []) {
    let node = nodes.at(-1);
    const half = 2 ** (node.level - 1);
    const [x, y] = cell.split(" ").map((side, axis) => Number(side) + half - axis);
    while (!node.leaf)
      node =
        nodes[node.quarters[((x >> (node.level - 1)) & 1) + 2 * ((y >> (node.level - 1)) & 1)] - 1];
    spans.push([node.offset, node.length]);
  }
  return live;
}

function stepsFor(page, file, below) {
  const pick = (list) => list[below(list.length)];
  const size = readFileSync(file).length;
  const onPicture = async (act) => {
    const { x, y, width, height } = await page.locator("#picture").boundingBox();
    await page.mouse[act](x + width / 2 + below(160) - 80, y + height / 2 + below(160) - 80);
  };
  const onText = async (act) => {
    const { x, y, height } = await page.locator("#text .characters").first().boundingBox();
    await page.mouse[act](
      Math.max(x, (await page.locator("#text").boundingBox()).x + 90) + below(60),
      y + height * (1.5 + below(6)),
    );
  };
  const arrow = () => pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]);
  return {
    "point at a cell": () => onPicture("move"),
    "click a cell": () => onPicture("click"),
    "point at a byte": () => onText("move"),
    "click a byte": () => onText("click"),
    "key in the picture": () => page.press("#picture", arrow()),
    "key in the text": () => page.press("#text", arrow()),
    zoom: () => page.keyboard.press(pick(["+", "-"])),
    "go to a byte": () => goTo(page, `byte ${below(size)}`),
    "next fault": () => page.keyboard.press("n"),
    unpin: () => page.keyboard.press("Escape"),
  };
}

async function checkPanes(page, live, story) {
  const words = await page.textContent("#link");
  const [, kind, x, y] =
    /^(Live cell|Dead cell|Mark at) \((\S+), (\S+)\)/.exec(words.replaceAll("−", "-")) ?? [];
  const lit = await litBytes(page);
  const says = `${story}: ${words}`;
  if (kind || words.includes("the nearest")) assert.ok(await showsLitCell(page), says);
  if (lit.length !== 0 || words.includes("↔")) assert.ok(await showsLitByte(page), says);
  const spans = live.get(`${x} ${y}`);
  const holds = ([offset, length]) => lit.every((byte) => byte >= offset && byte < offset + length);
  if (kind) assert.equal(kind !== "Dead cell", Boolean(spans?.some(holds)), says);
  return Boolean(spans);
}

FILES.forEach((name, seed) =>
  inPage(`random steps over ${name} keep the panes together`, async (page) => {
    const file = join(root, "corpus/seeds", name);
    const live = spansOfCells(file);
    const below = seeded(seed + 1);
    const steps = Object.entries(stepsFor(page, file, below));
    await show(page, file);
    await goTo(page, [...live.keys()][0]);
    await settled(page);
    assert.ok(await checkPanes(page, live, "the first cell"));
    const story = [];
    while (story.length < STEPS) {
      const [what, step] = steps[below(steps.length)];
      story.push(what);
      await step();
      await settled(page);
      await checkPanes(page, live, story.join(", "));
    }
  }),
);
