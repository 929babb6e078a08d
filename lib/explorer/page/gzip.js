// The browser's own DecompressionStream drops what came before a fault, and any second member.
import { inflate, inflateInit2, inflateReset } from "pako/lib/zlib/inflate.js";
import ZStream from "pako/lib/zlib/zstream.js";

const GZIP_ONLY = 16 + 15;
const STREAM_END = 1;

/**
 * Inflates gzip, up to `limit` bytes of it, and passes anything else through.
 * @param {Uint8Array} input
 * @param {number} limit
 * @returns {{bytes: Uint8Array, whole: boolean}}
 */
export function gunzip(input, limit) {
  if (input[0] !== 0x1f || input[1] !== 0x8b) return { bytes: input, whole: true };
  const stream = Object.assign(new ZStream(), {
    input,
    output: new Uint8Array(limit),
    avail_out: limit,
  });
  inflateInit2(stream, GZIP_ONLY);
  let whole = true;
  while (whole && stream.next_in < input.length) {
    stream.avail_in = input.length - stream.next_in;
    whole = inflate(stream, 0) === STREAM_END;
    inflateReset(stream);
    // Tape and block devices pad with zeros.
    while (input[stream.next_in] === 0) stream.next_in++;
  }
  return { bytes: stream.output.slice(0, stream.next_out), whole };
}
