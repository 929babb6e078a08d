// Reads one file off the main thread, then answers questions about it. See reader.js.
import { Core } from "./core.js";
import { gunzip } from "./gzip.js";
import { indexRows, rowOf } from "./rows.js";

// lib/cli/explore.cpp has the same limit.
const MAX_BYTES = 64 << 20;
const CHUNK = 256 << 10;
const TOO_LARGE =
  "This file is over 64 MiB, which is all that the explorer takes. " +
  "The command reads any size: try lifesax info FILE, or lifesax draw -o picture.png FILE.";

/** @type {Core} */
let core;

/** @param {Blob | string} source a file, or its bytes in Base64 */
async function bytesOf(source) {
  if (typeof source !== "string") {
    if (source.size > MAX_BYTES) throw new Error(TOO_LARGE);
    return new Uint8Array(await source.arrayBuffer());
  }
  const text = atob(source);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * Inflating is done here and not in the parser, so this damage is reported here too.
 * @param {Pattern} pattern
 */
function addBadGzip(pattern) {
  const { facts, bytes } = pattern;
  const offset = Math.max(bytes.length - 1, 0);
  const { row } = rowOf(pattern, offset);
  facts.damage++;
  facts.diagnostics.push({
    code: "bad-gzip",
    severity: "damage",
    offset,
    length: bytes.length - offset,
    line: row.line,
    column: offset - row.start + 1,
    message: "the gzip data is cut short or corrupt; what came before is kept",
  });
}

/**
 * @param {Blob | string} source
 * @param {number} format
 * @returns {Promise<Pattern>}
 */
async function open(source, format) {
  const [input, started] = await Promise.all([bytesOf(source), Core.start(format)]);
  core = started;
  const { bytes, whole } = gunzip(input, MAX_BYTES + 1);
  if (bytes.length > MAX_BYTES) throw new Error(TOO_LARGE);
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (at % (8 * CHUNK) === 0) postMessage({ progress: at / bytes.length });
    core.feed(bytes.subarray(at, at + CHUNK));
  }
  const pattern = { facts: core.finish(), bytes, rows: indexRows(bytes), table: core.table() };
  if (!whole) addBadGzip(pattern);
  return pattern;
}

onmessage = async ({ data: { id, name, values } }) => {
  try {
    if (name === "open") {
      const answer = await open(values[0], values[1]);
      postMessage({ id, answer }, { transfer: [answer.bytes.buffer, answer.table.buffer] });
    } else {
      postMessage({ id, answer: Reflect.get(core, name).apply(core, values) });
    }
  } catch (error) {
    const exhausted = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const message = exhausted
      ? "The browser ran out of memory. Try lifesax info FILE."
      : /** @type {Error} */ (error).message;
    postMessage({ id, error: message });
  }
};
