import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable } from "node:stream";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { info, load, PatternError, runs } from "lifesax";

const root = process.env.LIFESAX_ROOT;
const glider = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
const gliderCells = [1, 0, 2, 1, 0, 2, 1, 2, 2, 2];
const byteByByte = (bytes) =>
  Readable.toWeb(Readable.from([...bytes].map((one) => Uint8Array.of(one))));

test("load gives typed arrays and the facts", async () => {
  const { cells, states, name, rule, population, box, status } = await load(glider);
  assert.deepEqual([cells, states], [Float64Array.from(gliderCells), Uint8Array.of(1, 1, 1, 1, 1)]);
  assert.deepEqual([name, rule, population, status], ["Glider", "B3/S23", 5, "ok"]);
  assert.deepEqual(box, { left: 0, top: 0, right: 2, bottom: 2 });
});

test("every kind of source gives the same cells, gzipped or not", async () => {
  for (const bytes of [Buffer.from(glider), gzipSync(glider)]) {
    const sources = [bytes, Uint8Array.from(bytes).buffer, new Blob([bytes]), byteByByte(bytes)];
    for (const source of sources) assert.deepEqual([...(await load(source)).cells], gliderCells);
  }
});

test("each case of the gzip table gives its cells and its code under any cut", async () => {
  const table = readFileSync(join(root, "tests/gzip_cases.jsonl"), "utf8").trim().split("\n");
  for (const { name, hex, text, code } of table.map((line) => JSON.parse(line))) {
    const bytes = Buffer.from(hex, "hex");
    const expected = [(await load(text)).cells, code ? [code] : []];
    for (let cut = 1; cut < bytes.length; cut++) {
      const halves = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]);
      const { cells, diagnostics } = await load(halves, { onDamage: "accept" });
      assert.deepEqual([cells, diagnostics.map((one) => one.code)], expected, `${name}, ${cut}`);
    }
  }
});

test("each format gives the command's cells", async () => {
  const folder = join(root, "corpus/seeds/formats");
  const command = join(root, "build/release/lifesax");
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const { cells } = await load(createReadStream(file), { bigint: true, onDamage: "accept" });
    const listed = spawnSync(command, ["cells", file], { encoding: "utf8" }).stdout;
    const places = listed
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split(" ").slice(0, 2).join());
    const ours = Array.from({ length: cells.length / 2 }, (_, at) =>
      cells.subarray(2 * at, 2 * at + 2).join(),
    );
    assert.deepEqual(ours.sort(), [...new Set(places)].sort(), file);
  }
});

test("a position past 2^53 is exact or refused", async () => {
  const far = "#Life 1.06\n9007199254740993 0\n";
  await assert.rejects(load(far), /past 2\^53/);
  await assert.rejects(runs(far).next(), /past 2\^53/);
  assert.deepEqual([...(await load(far, { bigint: true })).cells], [9007199254740993n, 0n]);
});

test("a region keeps its cells and their states", async () => {
  const region = { left: 1, top: 0, right: 2, bottom: 0 };
  const { cells, states } = await load("x = 3, y = 2, rule = LifeHistory\nABC$DEF!", { region });
  assert.deepEqual([...cells, ...states], [1, 0, 2, 0, 2, 3]);
});

test("damage warns, throws or is accepted", async (context) => {
  const damaged = "#Life 1.05\n#P 0 0\n*?*\n";
  const warn = context.mock.method(console, "warn", () => {});
  const { diagnostics, population } = await load(damaged, { onDamage: "accept" });
  assert.deepEqual([population, diagnostics[0].code, diagnostics[0].line], [2, "bad-cell", 3]);
  assert.equal(warn.mock.calls.length, 0);
  await load(damaged);
  assert.equal(warn.mock.calls.length, 1);
  await assert.rejects(load(damaged, { onDamage: "throw" }), { code: "bad-cell" });
  await assert.rejects(load(gzipSync(glider).subarray(0, -4), { onDamage: "throw" }), {
    code: "bad-gzip",
  });
});

test("what cannot be loaded is refused by its cause", async () => {
  await assert.rejects(load(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\0", "latin1")), PatternError);
  await assert.rejects(load("x = 0, y = 0\n9000000000000o!"), { code: "too-many-cells" });
  await assert.rejects(load(glider, { format: "jpeg" }), /no format named/);
});

test("info counts a tree that load refuses", async () => {
  const levels = Array.from({ length: 17 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}\n`);
  const tree = `[M2]\n*$\n${levels.join("")}`;
  assert.equal((await info(tree)).population, 4 ** 17);
  await assert.rejects(load(tree), { code: "too-many-cells" });
});

test("runs come before the stream ends, and leaving cancels it", async () => {
  let cancelled = false;
  const endless = new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from("x = 0, y = 0\n")),
    pull: (stream) => stream.enqueue(Buffer.from("3o2b$\n".repeat(1000))),
    cancel: () => void (cancelled = true),
  });
  for await (const { y, lengths } of runs(endless)) {
    assert.deepEqual([y[1], lengths[1]], [1, 3]);
    break;
  }
  assert.ok(cancelled);
});

test("it runs in a browser", async () => {
  const { chromium } = createRequire(join(root, "tests/"))("playwright-core");
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  try {
    const cells = await (
      await browser.newPage()
    ).evaluate(
      async ([code, bytes]) => {
        const lifesax = await import(
          URL.createObjectURL(new Blob([code], { type: "text/javascript" }))
        );
        return [...(await lifesax.load(new Response(Uint8Array.from(bytes)).body)).cells];
      },
      [readFileSync("node_modules/lifesax/index.js", "utf8"), [...gzipSync(glider)]],
    );
    assert.deepEqual(cells, gliderCells);
  } finally {
    await browser.close();
  }
});
