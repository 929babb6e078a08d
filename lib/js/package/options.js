// Checks the options of load, info and runs, and hands them to the module by name.
import { reactionOf, unknownOption } from "./errors.js";
import { bytesOf } from "./sources.js";

/** @import { Module } from "../binding/module.js" */
/** @import { Box, Integer, Options } from "./types.d.ts" */

const NO_LIMIT = 2n ** 64n - 1n;
const LIMITS = ["maxCells", "maxBytes", "maxNodes", "maxMemory", "maxText", "maxDiagnostics"];
const OTHERS = ["region", "format", "onDamage", "bigint", "fingerprint", "shape", "progress"];
const TRANSFORM = ["liveOnly", "flip", "turn", "move", "origin"];

/** @param {Box<Integer>} region */
function sidesOf(region) {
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
 * @param {Module} module
 * @param {Options} options
 */
function setTransform(module, { liveOnly, flip, turn, move, origin }) {
  const axis = ["", "x", "y"].indexOf(flip ?? "");
  if (axis < 0) throw new RangeError('flip is "x" or "y"');
  if (![0, 90, 180, 270].includes(turn ?? 0)) throw new RangeError("turn is 0, 90, 180 or 270");
  const steps = (move ? [move.x, move.y] : [0, 0]).map(BigInt);
  if (steps.some((step) => BigInt.asIntN(64, step) !== step))
    throw new RangeError("a move's x and y are 64-bit");
  module.call("setTransform", liveOnly ? 1 : 0, axis, turn ?? 0, ...steps, origin ? 1 : 0);
}

/**
 * @param {Module} module
 * @param {string} name
 * @param {any} value
 */
function setLimit(module, name, value) {
  if (value === undefined || value === null) return;
  if (!(value >= 0)) throw new RangeError(`${name} cannot be ${value}`);
  // The library spells maxCells as max_cells.
  module.put(bytesOf(`max_${name.slice(3).toLowerCase()}`));
  if (value >= NO_LIMIT) value = NO_LIMIT;
  module.call("setLimit", typeof value === "bigint" ? value : BigInt(Math.floor(value)));
}

/**
 * Makes the module ready for an input, and gives the function that acts on damage.
 * @param {Module} module
 * @param {number} task
 * @param {Options} options
 */
export function start(module, task, options) {
  module.call("prepare", task, options.fingerprint ? 1 : 0, options.shape ? 1 : 0);
  setTransform(module, options);
  for (const [name, value] of Object.entries(options)) {
    if (LIMITS.includes(name)) setLimit(module, name, value);
    else if (!OTHERS.includes(name) && !TRANSFORM.includes(name)) throw unknownOption(name);
  }
  if (options.format) {
    module.put(bytesOf(String(options.format)));
    if (!module.call("setFormat"))
      throw new RangeError(`there is no format named ${options.format}`);
  }
  if (options.region) module.call("setRegion", ...sidesOf(options.region));
  module.call("start");
  return reactionOf("onDamage", options.onDamage);
}
