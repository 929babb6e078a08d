// Turns every kind of source into chunks of bytes, and closes it.

/** @import { Source } from "./types.d.ts" */

const encoder = new TextEncoder();

/** @param {unknown} value */
export function bytesOf(value) {
  if (typeof value === "string") return encoder.encode(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError("a source is text, bytes, a Blob, or a stream of text or bytes");
}

/**
 * Not every browser can iterate over a stream by itself.
 * @param {ReadableStream<Uint8Array>} stream
 */
async function* read(stream) {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done; ) yield next.value;
  } finally {
    await reader.cancel();
  }
}

/**
 * Leaving a loop over the result closes the source.
 * @param {Source} source
 * @returns {Iterable<unknown> | AsyncIterable<unknown>}
 */
export function chunksOf(source) {
  if (typeof source !== "object" || source === null || ArrayBuffer.isView(source)) return [source];
  if (source instanceof Blob) return read(source.stream());
  if ("getReader" in source) return read(source);
  const isIterable = Symbol.asyncIterator in source || Symbol.iterator in source;
  return isIterable ? /** @type {AsyncIterable<unknown>} */ (source) : [source];
}

/**
 * Closes a source that was never read: a web stream, a Node stream or a generator.
 * @param {any} source
 */
export async function closeUnread(source) {
  try {
    // A Node stream that has failed to open would end the program if nothing listened.
    source?.on?.("error", () => {});
    await (source?.cancel ?? source?.destroy ?? source?.return)?.call(source);
  } catch {
    // The error that the user needs is the one that kept the source from being read.
  }
}
