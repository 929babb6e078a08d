import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable } from "node:stream";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { dumps, each, info, load, PatternError, runs } from "lifesax";

const root = process.env.LIFESAX_ROOT;
const glider = "#CXRLE Pos=0,0\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
const gliderCells = [1, 0, 2, 1, 0, 2, 1, 2, 2, 2];
const byteByByte = (bytes) =>
  Readable.toWeb(Readable.from([...bytes].map((one) => Uint8Array.of(one))));

// The tree has 4 ** levels cells, and no two are side by side.
function treeOf(levels) {
  const lines = Array.from({ length: levels }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}\n`);
  return `[M2]\n*$\n${lines.join("")}`;
}

test("load gives typed arrays and the facts", async () => {
  const { cells, states, name, rule, population, box, status } = await load(glider);
  assert.deepEqual([cells, states], [Float64Array.from(gliderCells), Uint8Array.of(1, 1, 1, 1, 1)]);
  assert.deepEqual([name, rule, population, status], ["Glider", "B3/S23", 5, "ok"]);
  assert.deepEqual(box, { left: 0, top: 0, right: 2, bottom: 2 });
});

async function all(source, options) {
  const found = [];
  for await (const pattern of each(source, options)) found.push(pattern);
  return found;
}

test("each gives every pattern as load does, however the bytes come", async () => {
  const log = Buffer.from(`Searching\n${glider}found xs4_33 and\n${glider}`);
  for (const source of [log, byteByByte(log), gzipSync(log)]) {
    const found = await all(source);
    assert.deepEqual(
      found.map(({ line, population }) => [line, population]),
      [
        [2, 5],
        [6, 4],
        [7, 5],
      ],
    );
    assert.deepEqual(found[0], { ...(await load(glider)), index: 1, offset: 10, line: 2 });
  }
});

test("each goes on past a limit, and refuses an input with no pattern", async () => {
  const found = await all(`${glider}xs4_33`, { maxCells: 4, onDamage: "accept" });
  assert.deepEqual(
    found.map(({ status, cells }) => [status, cells.length]),
    [
      ["unsupported", 0],
      ["ok", 8],
    ],
  );
  await assert.rejects(all("Nothing was found."), { code: "unsupported-format" });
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

test("a rule is described", async () => {
  const fading = await info("x = 1, y = 1, rule = b2s345g4\nC!");
  assert.deepEqual(
    [fading.ruleCanonical, fading.ruleStates, fading.livePopulation],
    ["345/2/4", 4, 1],
  );
  assert.equal((await load("x = 2, y = 1, rule = LifeHistory\nBD!")).livePopulation, 0);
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
  const tree = treeOf(17);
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

test("a tree is listed in bounded batches, past the limit of load", async () => {
  let count = 0;
  for await (const { x } of runs(treeOf(13))) {
    assert.ok(x.length <= 65536);
    count += x.length;
  }
  assert.equal(count, 4 ** 13);
});

test("a misspelt option is refused by name, and a limit may be undefined or Infinity", async () => {
  await assert.rejects(load(glider, { max_cells: 1 }), /no option named max_cells/);
  await assert.rejects(info(glider, { onDamage: "raise" }), /onDamage is "warn"/);
  await assert.rejects(runs(glider, { maxBytes: -1 }).next(), /maxBytes cannot be -1/);
  await assert.rejects(load(glider, { maxNodes: NaN }), /maxNodes cannot be NaN/);
  await assert.rejects(dumps({ cells: [] }, "rle", { onloss: 1 }), /no option named onloss/);
  for (const limit of [undefined, Infinity, 2n ** 70n, 100.5])
    assert.equal((await load(glider, { maxCells: limit, maxBytes: limit })).population, 5);
});

test("the limits of the summary, and progress", async () => {
  assert.ok((await load(glider, { maxText: 3 })).textCut);
  const twice = "#Life 1.05\n#P 0 0\n*?*\n*?*\n";
  assert.equal(
    (await info(twice, { maxDiagnostics: 1, onDamage: "accept" })).diagnostics.length,
    1,
  );
  const repeated = "#Life 1.06\n0 0\n0 0\n";
  assert.equal((await info(repeated, { maxMemory: 0 })).populationExact, false);
  const { population, states } = await load(repeated, { maxMemory: 0 });
  assert.deepEqual([population, [...states]], [1, [1]]);
  const seen = [];
  await load(Readable.from(["bo$2bo", "$3o!"]), { progress: (bytes) => seen.push(bytes) });
  assert.deepEqual(seen, [6, 10]);
});

test("every error closes the stream", async () => {
  const fail = () => assert.fail();
  const faults = [
    { maxBytes: 99 },
    { maxCells: 99 },
    { format: "jpeg" },
    { x: 1 },
    { progress: fail },
  ];
  const chunk = Buffer.from("3o2b$\n".repeat(9000));
  for (const options of faults) {
    let cancelled = false;
    const pull = (stream) => stream.enqueue(chunk);
    await assert.rejects(
      load(new ReadableStream({ pull, cancel: () => (cancelled = true) }), options),
    );
    const stream = new Readable({ read: () => stream.push(chunk) });
    await assert.rejects(load(stream, options));
    assert.deepEqual([cancelled, stream.destroyed], [true, true], Object.keys(options)[0]);
  }
});

test("calls that overlap do not disturb each other", async () => {
  const listing = runs(treeOf(9));
  let count = (await listing.next()).value.x.length;
  const loaded = await Promise.all([load(glider), load("3o!"), dumps({ cells: [0, 0] })]);
  for await (const { x } of listing) count += x.length;
  assert.deepEqual([count, loaded[0].population, loaded[1].population], [4 ** 9, 5, 3]);
});

test("load gives the fingerprint, and info does if asked", async () => {
  // This is the glider's test vector in docs/fingerprint.md.
  const expected = "3cd4ea4f97626ad786d1951a0be21256";
  assert.equal((await load(glider)).fingerprint, expected);
  assert.equal((await info(glider, { fingerprint: true })).fingerprint, expected);
  assert.equal((await info(glider)).fingerprint, null);
});

test("a pattern is turned, and has one shape in any orientation", async () => {
  const shape = "26e2de2795a5d3fbf38984a3eaab9095";
  const turned = await load(glider, { flip: "x", turn: 90, move: { x: 10, y: 20n } });
  assert.deepEqual(
    [[...turned.cells], turned.shape],
    [[8, 18, 9, 18, 8, 19, 10, 19, 8, 20], shape],
  );
  assert.deepEqual(
    [(await info(glider)).shape, (await info(glider, { shape: true })).shape],
    [null, shape],
  );
  const trail = "x = 3, y = 4, rule = LifeHistory\n2B$BAB$2BA$2AC!";
  const { value } = await each(trail, { liveOnly: true, origin: true }).next();
  assert.deepEqual([[...value.cells], value.rule, value.shape], [gliderCells, "B3/S23", shape]);
  assert.equal((await info(treeOf(17), { turn: 270 })).population, 4 ** 17);
});

test("a turn that cannot be done is refused, or is damage", async () => {
  for (const bad of [{ flip: "z" }, { turn: 45 }, { move: { x: 2n ** 63n, y: 0 } }])
    await assert.rejects(load(glider, bad), RangeError);
  const far = { move: { x: 2n ** 63n - 1n, y: 0 }, bigint: true, onDamage: "throw" };
  await assert.rejects(load(glider, far), { code: "out-of-range" });
  await assert.rejects(runs("999999999o!", { turn: 90 }).next(), { code: "too-many-cells" });
});

test("dumps writes what was loaded, or any cells", async () => {
  assert.equal(await dumps(await load(glider)), glider);
  const marked = glider.replace("x =", "#CSYNTH it\n#C   indent\n#Z unknown\nx =");
  assert.equal(await dumps({ ...(await load(marked)) }), marked);
  const board = readFileSync(join(root, "corpus/seeds/edges/on-a-board.mcl"));
  const region = { left: 4, top: 2, right: 9, bottom: 9 };
  assert.match(await dumps(await load(board, { region })), /Pos=1,1/);
  const table = `@RULE Mine\n${"0,1,2,3,4,5,6,7,8,1\n".repeat(30000)}`;
  assert.ok((await dumps(await load(`x = 1, y = 1, rule = Mine\nA!\n${table}`))).endsWith(table));
  const edited = { cells: [2n ** 60n, 1n, 0n, 0n], states: [2, 1], rule: "LifeHistory" };
  for (const format of ["rle", "macrocell"]) {
    const { cells, states } = await load(await dumps(edited, format), { bigint: true });
    assert.deepEqual([...cells, ...states], [0n, 0n, 2n ** 60n, 1n, 1, 2]);
  }
  const cells = Array.from({ length: 600000 }, (_, at) => (at % 2 ? -at : at % 999));
  assert.equal((await info(await dumps({ cells }))).population, 300000);
});

test("dumps tells of damage, and of what was not read", async () => {
  const damaged = await load("x = 3, y = 1\no?o!", { onDamage: "accept" });
  assert.match(await dumps(damaged), /#C Converted from a damaged file/);
  const two = await load(glider + glider);
  await assert.rejects(dumps(two, "rle", { onLoss: "throw" }), /further patterns/);
});

test("dumps names a loss, and refuses what it cannot write", async () => {
  const onLoss = "throw";
  await assert.rejects(dumps({ cells: [0, 0], rule: "B36/S23" }, "plaintext", { onLoss }), /rule/);
  const latin1 = await load(Buffer.from(`#C Caf\xe9\n${glider}`, "latin1"));
  await assert.rejects(dumps(latin1, "rle", { onLoss }), /not UTF-8/);
  await assert.rejects(dumps({ cells: [0, 0] }, "mcell"), /no format named mcell is written/);
  await assert.rejects(dumps({ cells: [0.5, 0] }), /whole numbers/);
  await assert.rejects(dumps({ cells: [0, 0], states: [256] }), /from 0 to 255/);
  await assert.rejects(dumps({ cells: [0, 0, 2 ** 40, 0] }, "plaintext"), { code: "too-large" });
  assert.equal((await load(glider)).population, 5);
});

test("it runs in a browser, under the Content Security Policy that the manual gives", async () => {
  const { chromium } = createRequire(join(root, "tests/"))("playwright-core");
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  const files = {
    "/": ["text/html", '<script type="module" src="main.js"></script>'],
    "/lifesax.js": ["text/javascript", readFileSync("node_modules/lifesax/index.js", "utf8")],
    "/main.js": [
      "text/javascript",
      `import { dumps, load } from "./lifesax.js";
       const stream = new Response(Uint8Array.of(${[...gzipSync(glider)]})).body;
       document.body.textContent = await load(stream).then(dumps, (error) => error.name);`,
    ],
  };
  const textUnder = async (policy) => {
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const [contentType, body] = files[new URL(route.request().url()).pathname] ?? [];
      return route.fulfill({ contentType, body, headers: { "Content-Security-Policy": policy } });
    });
    await page.goto("http://localhost/");
    return page.locator("body", { hasText: /./ }).textContent();
  };
  try {
    assert.equal(
      await textUnder("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'"),
      glider,
    );
    assert.equal(await textUnder("default-src 'none'; script-src 'self'"), "CompileError");
  } finally {
    await browser.close();
  }
});
