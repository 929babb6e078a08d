// Reads one file off the main thread, then answers questions about it. See reader.js.
import { Gunzip } from "../../js/binding/gzip.js";
import { Core } from "./core.js";
import { MAX_BYTES, TOO_LARGE } from "./limits.js";
import { indexRows } from "./rows.js";

const CHUNK = 256 << 10;

/** @type {Core} */
let core;
/** @type {{source: Blob | string, format: number}} */
let opened;

/** @param {Blob | string} source a file, or its bytes in Base64 */
async function bytesOf(source) {
  if (typeof source !== "string") return new Uint8Array(await source.arrayBuffer());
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
 * @param {Core} reader
 * @param {Uint8Array} bytes
 */
function feedAll(reader, bytes) {
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (at % (8 * CHUNK) === 0) postMessage({ progress: at / bytes.length });
    if (!reader.feed(bytes.subarray(at, at + CHUNK))) return;
  }
}

/**
 * @param {Blob | string} source
 * @param {number} format
 * @returns {Promise<Pattern>}
 */
async function open(source, format) {
  const [input, started] = await Promise.all([bytesOf(source), Core.start(format)]);
  core = started;
  opened = { source, format };
  const { bytes, ending } = await inflated(input);
  if (bytes.length > MAX_BYTES) throw new Error(TOO_LARGE);
  feedAll(core, bytes);
  return { facts: core.finish(ending), bytes, rows: indexRows(bytes), table: core.table() };
}

/**
 * Gives null if the result would be too large.
 * @param {number} format
 * @param {Area} area
 * @returns {Promise<Saved | null>}
 */
async function save(format, area) {
  const { bytes, ending } = await inflated(await bytesOf(opened.source));
  const writer = await Core.startSaving(opened.format, format, area);
  try {
    feedAll(writer, bytes);
    const lost = writer.json("finish", ending);
    return lost && { file: new Blob([writer.bytes("saved")]), lost };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return null;
    throw error;
  }
}

onmessage = async ({ data: { id, name, values } }) => {
  try {
    if (name === "open") {
      const answer = await open(values[0], values[1]);
      postMessage({ id, answer }, { transfer: [answer.bytes.buffer, answer.table.buffer] });
    } else if (name === "save") {
      postMessage({ id, answer: await save(values[0], values[1]) });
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
