// The package: load, info and runs. types.d.ts documents them.
import code from "package.wasm";
import { Gunzip } from "../binding/gzip.js";
import { instantiate, Module } from "../binding/module.js";

/** @import { Integer, Options, Source } from "./types.d.ts" */

// As exports.cpp has them.
const [NOTHING, RUNS, DISTINCT_CELLS] = [0, 1, 2];
const NO_LIMIT = 2n ** 64n - 1n;
const PLANE = {
  left: -(2n ** 63n),
  top: -(2n ** 63n),
  right: 2n ** 63n - 1n,
  bottom: 2n ** 63n - 1n,
};

export class PatternError extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.name = "PatternError";
    this.code = code;
  }
}

/**
 * @param {Source} source
 * @returns {AsyncGenerator<Uint8Array>}
 */
async function* chunksOf(source) {
  if (typeof source === "string") return yield new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return yield new Uint8Array(source);
  if (ArrayBuffer.isView(source))
    return yield new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof Blob) source = source.stream();
  if (!("getReader" in source)) return yield* source;
  // Not every browser can iterate over a stream.
  const reader = source.getReader();
  try {
    for (let next; !(next = await reader.read()).done; ) yield next.value;
  } finally {
    await reader.cancel();
  }
}

/** @param {Options["region"]} region */
function sidesOf(region = PLANE) {
  const sides = [region.left, region.top, region.right, region.bottom].map(BigInt);
  if (
    sides[2] < sides[0] ||
    sides[3] < sides[1] ||
    sides.some((side) => BigInt.asIntN(64, side) !== side)
  ) {
    throw new RangeError("a region's sides are 64-bit, with left <= right and top <= bottom");
  }
  return sides;
}

/**
 * Gives batches of runs, as x, y, length and state, and returns the facts.
 * @param {Source} source
 * @param {number} wanted
 * @param {Options & {maxCells: Integer, maxBytes: Integer}} options
 * @returns {AsyncGenerator<BigInt64Array, any>}
 */
async function* parse(source, wanted, options) {
  const module = new Module(await instantiate(code));
  const format = new TextEncoder().encode(options.format ?? "");
  module.buffer(format.length).set(format);
  if (
    !module.call(
      "start",
      wanted,
      BigInt(options.maxCells),
      BigInt(options.maxBytes),
      ...sidesOf(options.region),
    )
  ) {
    throw new RangeError(`there is no format named ${options.format}`);
  }
  const takeRuns = () => new BigInt64Array(module.bytes("takeRuns").buffer);
  const gunzip = new Gunzip();
  reading: for await (const chunk of chunksOf(source)) {
    for (const bytes of gunzip.take(chunk)) {
      if (!module.feed(bytes)) break reading;
      yield takeRuns();
    }
  }
  for (const bytes of gunzip.take(new Uint8Array(), true)) module.feed(bytes);
  const facts = module.json("finish", gunzip.ending);
  if (facts.tooManyCells)
    throw new PatternError("the pattern has more cells than maxCells", "too-many-cells");
  const last = facts.diagnostics.at(-1);
  if (facts.status === "unsupported") throw new PatternError(last.message, last.code);
  yield takeRuns();
  if (facts.status === "damaged") actOnDamage(facts.diagnostics, options.onDamage ?? "warn");
  return facts;
}

/**
 * @param {import("./types.d.ts").Diagnostic[]} diagnostics
 * @param {Options["onDamage"]} onDamage
 */
function actOnDamage(diagnostics, onDamage) {
  const first = diagnostics.find(({ severity }) => severity === "damage");
  const message = first ? `line ${first.line}: ${first.message}` : "the file is damaged";
  if (onDamage === "throw") throw new PatternError(message, first?.code ?? "");
  if (onDamage !== "accept") console.warn(`lifesax: ${message}`);
}

/** @param {bigint} value */
function exactNumber(value) {
  const number = Number(value);
  if (!Number.isSafeInteger(number))
    throw new RangeError(`${value} is past 2^53; pass { bigint: true }`);
  return number;
}

/**
 * @param {any} facts
 * @param {Options} options
 */
function infoOf(facts, options) {
  const integer = options.bigint ? BigInt : exactNumber;
  const { format, status, description, diagnostics, box } = facts;
  return {
    format: format || null,
    status,
    name: facts.name || null,
    author: facts.author || null,
    description,
    rule: facts.rule || null,
    generation: facts.generation ? BigInt(facts.generation) : null,
    population: integer(facts.population),
    populationExact: facts.exact,
    box: box && {
      left: integer(box.left),
      top: integer(box.top),
      right: integer(box.right),
      bottom: integer(box.bottom),
    },
    diagnostics,
  };
}

/**
 * @param {Source} source
 * @param {Options} [options]
 */
export async function info(source, options = {}) {
  const steps = parse(source, NOTHING, { maxBytes: NO_LIMIT, ...options, maxCells: 0 });
  let step;
  while (!(step = await steps.next()).done);
  return infoOf(step.value, options);
}

/**
 * @param {Source} source
 * @param {Options} [options]
 */
export async function load(source, options = {}) {
  const steps = parse(source, DISTINCT_CELLS, { maxCells: 25e6, maxBytes: 2 ** 30, ...options });
  const batches = [];
  let step;
  while (!(step = await steps.next()).done) batches.push(step.value);
  // This refuses a box past 2^53, so no cell inside it can be rounded.
  const about = infoOf(step.value, options);
  const count = Number(about.population);
  const [states, wide] = [
    new Uint8Array(count),
    options.bigint ? new BigInt64Array(2 * count) : null,
  ];
  const plain = new Float64Array(wide ? 0 : 2 * count);
  let cell = 0;
  for (const runs of batches) {
    for (let at = 0; at < runs.length; at += 4) {
      const [x, y, end] = [Number(runs[at]), Number(runs[at + 1]), cell + Number(runs[at + 2])];
      const state = Number(runs[at + 3]);
      for (let steps = 0; cell < end; steps++, cell++) {
        states[cell] = state;
        if (wide) wide.set([runs[at] + BigInt(steps), runs[at + 1]], 2 * cell);
        else [plain[2 * cell], plain[2 * cell + 1]] = [x + steps, y];
      }
    }
  }
  return { ...about, cells: wide ?? plain, states };
}

/**
 * @param {Source} source
 * @param {Options} [options]
 */
export async function* runs(source, options = {}) {
  for await (const numbers of parse(source, RUNS, {
    maxCells: 25e6,
    maxBytes: NO_LIMIT,
    ...options,
  })) {
    const length = numbers.length / 4;
    if (length === 0) continue;
    /** @param {(at: number) => bigint} valueAt */
    const column = (valueAt) =>
      options.bigint
        ? BigInt64Array.from({ length }, (_, index) => valueAt(4 * index))
        : Float64Array.from({ length }, (_, index) => exactNumber(valueAt(4 * index)));
    const sizes = new BigUint64Array(numbers.buffer).filter((_, at) => at % 4 === 2);
    yield {
      x: column((at) => numbers[at]),
      y: column((at) => numbers[at + 1]),
      lengths: options.bigint ? sizes : column((at) => sizes[at / 4]),
      states: Uint8Array.from({ length }, (_, index) => Number(numbers[4 * index + 3])),
    };
  }
}
