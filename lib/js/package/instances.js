// Lends out instances of the WebAssembly module, one for each call that is under way.
import code from "package.wasm";
import { instantiate, Module } from "../binding/module.js";
import { PatternError } from "./errors.js";

// An instance's memory never shrinks, so one that has grown past this is not kept.
const MAX_IDLE_BYTES = 32 << 20;

/**
 * Making an instance takes a hundred times as long as reading a small pattern, so one is kept.
 * @type {Module | undefined}
 */
let idle;

export async function borrow() {
  const module = idle;
  idle = undefined;
  return module ?? new Module(await instantiate(code));
}

/**
 * Takes back an instance whose work went well. After an error, it may be in any state.
 * @param {Module} module
 */
export function giveBack(module) {
  const { buffer } = /** @type {WebAssembly.Memory} */ (module.exports.memory);
  if (buffer.byteLength <= MAX_IDLE_BYTES) idle = module;
}

/**
 * The module has no exceptions, so it traps when memory runs out or a writer passes its limit.
 * @param {unknown} error
 * @param {string} message what to tell the user in that case
 */
export function explained(error, message) {
  return error instanceof WebAssembly.RuntimeError ? new PatternError(message, "too-large") : error;
}
