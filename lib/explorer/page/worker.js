// Reads one file off the main thread, then answers questions about it. See reader.js.
import { Gunzip } from "../../js/binding/gzip.js";
import { Core } from "./core.js";
import { indexRows } from "./rows.js";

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
 * The text view shows the inflated bytes, so they are all kept.
 * @param {Uint8Array} input
 */
async function inflated(input) {
  const gunzip = new Gunzip();
  const chunks = [];
  let size = 0;
  for (const chunk of gunzip.take(input, true)) {
    if (chunk.buffer === input.buffer) return { bytes: input, ending: gunzip.ending };
    if ((size += chunk.length) > MAX_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk.slice());
  }
  return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), ending: gunzip.ending };
}

/**
 * @param {Blob | string} source
 * @param {number} format
 * @returns {Promise<Pattern>}
 */
async function open(source, format) {
  const [input, started] = await Promise.all([bytesOf(source), Core.start(format)]);
  core = started;
  const { bytes, ending } = await inflated(input);
  if (bytes.length > MAX_BYTES) throw new Error(TOO_LARGE);
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (at % (8 * CHUNK) === 0) postMessage({ progress: at / bytes.length });
    core.feed(bytes.subarray(at, at + CHUNK));
  }
  return { facts: core.finish(ending), bytes, rows: indexRows(bytes), table: core.table() };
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
