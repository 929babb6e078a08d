// Reads one file off the main thread, then answers questions about it. See reader.js.
import { Gunzip } from "../../js/binding/gzip.js";
import { Core } from "./core.js";
import { MAX_BYTES, TOO_LARGE } from "./limits.js";
import { indexRows } from "./rows.js";

const CHUNK = 256 << 10;

/** @type {Core} */
let core;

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
    if (chunk.buffer === input.buffer)
      return { bytes: input, ending: gunzip.ending, isGzip: false };
    if ((size += chunk.length) > MAX_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk.slice());
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return { bytes, ending: gunzip.ending, isGzip: true };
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
 * @param {Reading} reading
 * @param {{bytes: Uint8Array, ending: number}} text
 */
async function read(reading, { bytes, ending }) {
  core = await Core.start(reading);
  feedAll(core, bytes);
  return core.finish(ending);
}

/**
 * Gives the list of a file's patterns, if a plain read does not show them all. That read says so
 * itself, by refusing the file or by telling of a second pattern.
 * @param {Facts} asOne
 * @param {{bytes: Uint8Array, ending: number}} text
 */
async function listPatterns(asOne, { bytes, ending }) {
  const tellsOfOthers = asOne.diagnostics.some(({ code }) => code === "second-pattern");
  if (!tellsOfOthers && asOne.status !== "unsupported") return null;
  const lister = await Core.startListing();
  feedAll(lister, bytes);
  const catalogue = lister.finishListing(ending);
  return catalogue.count > 0 ? catalogue : null;
}

/**
 * @param {Reading} reading
 * @returns {Promise<Pattern>}
 */
async function open(reading) {
  const text = await inflated(await bytesOf(reading.source));
  const { bytes } = text;
  if (bytes.length > MAX_BYTES) throw new Error(TOO_LARGE);
  let facts = await read(reading, text);
  // To name a format is to say that the whole file is one pattern of it.
  const catalogue = reading.nth || reading.format ? null : await listPatterns(facts, text);
  if (catalogue) facts = await read({ ...reading, nth: 1 }, text);
  return { facts, catalogue, bytes, rows: indexRows(bytes), table: core.table() };
}

/**
 * Gives null if the result would be too large.
 * @param {Reading} reading
 * @param {number} format
 * @param {Area} area
 * @returns {Promise<Converted | null>}
 */
async function convert(reading, format, area) {
  const { bytes, ending } = await inflated(await bytesOf(reading.source));
  const writer = await Core.startSaving(reading, format, area);
  try {
    feedAll(writer, bytes);
    const report = writer.json("finish", ending);
    return report && { ...report, file: new Blob([writer.bytes("saved")]) };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return null;
    throw error;
  }
}

/**
 * A file that was gzipped is gzipped again.
 * @param {Reading} reading
 * @param {boolean} guesses
 * @returns {Promise<Mended>}
 */
async function mend(reading, guesses) {
  const { bytes, ending, isGzip } = await inflated(await bytesOf(reading.source));
  const mender = await Core.startMending(reading, guesses);
  feedAll(mender, bytes);
  const report = mender.json("finish", ending);
  const text = new Blob([mender.bytes("saved")]);
  if (!isGzip) return { ...report, file: text };
  const packed = text.stream().pipeThrough(new CompressionStream("gzip"));
  return { ...report, file: await new Response(packed).blob() };
}

onmessage = async ({ data: { id, name, values } }) => {
  try {
    if (name === "open") {
      const answer = await open(values[0]);
      postMessage({ id, answer }, { transfer: [answer.bytes.buffer, answer.table.buffer] });
    } else if (name === "convert") {
      postMessage({ id, answer: await convert(values[0], values[1], values[2]) });
    } else if (name === "mend") {
      postMessage({ id, answer: await mend(values[0], values[1]) });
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
