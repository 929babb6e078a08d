// Inflates gzip as the library's own readers do. A browser's DecompressionStream would drop what came
// before a fault, and any second member.
import { inflate, inflateInit2, inflateReset, ZStream } from "zlib-inflate.js";

const MAGIC = [0x1f, 0x8b];
const GZIP_ONLY = 16 + 15;
const [OK, STREAM_END, BUFFER_ERROR] = [0, 1, -5];
const CHUNK = 256 << 10;
// As lifesax_ending has them.
const [COMPLETE, BAD_GZIP, TRAILING_BYTES] = [0, 1, 2];

/** Takes the chunks of a file, and gives them back inflated if they are gzip. */
export class Gunzip {
  /** @type {"sniffing" | "plain" | "member" | "between" | "trailing" | "broken"} */
  #state = "sniffing";
  #held = new Uint8Array();
  #stream = new ZStream();

  /**
   * Each chunk that it gives lasts only until the next.
   * @param {Uint8Array} bytes
   * @param {boolean} [last] whether no more will come
   * @returns {Generator<Uint8Array>}
   */
  *take(bytes, last = false) {
    if (this.#state === "sniffing") {
      if (this.#held.length !== 0) bytes = Uint8Array.from([...this.#held, ...bytes]);
      this.#held = bytes.slice(0, 1);
      if (bytes.length < MAGIC.length && !last) return;
      this.#state = MAGIC.every((byte, at) => bytes[at] === byte) ? "member" : "plain";
      if (this.#state === "member") inflateInit2(this.#stream, GZIP_ONLY);
    }
    if (this.#state !== "plain") return yield* this.#inflate(bytes);
    for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
  }

  /** Whether a fault or trailing data has ended the file, so that more input is of no use. */
  get isOver() {
    return this.#state === "trailing" || this.#state === "broken";
  }

  /** How the input ended, if it has. */
  get ending() {
    if (this.#state === "trailing") return TRAILING_BYTES;
    return this.#state === "member" || this.#state === "broken" ? BAD_GZIP : COMPLETE;
  }

  /** @param {Uint8Array} input */
  *#inflate(input) {
    const stream = Object.assign(this.#stream, { input, next_in: 0 });
    stream.output ??= new Uint8Array(CHUNK);
    while (stream.next_in < input.length && !this.isOver) {
      if (this.#state === "between") {
        // Tape and block devices pad with zeros.
        if (input[stream.next_in] === 0 && ++stream.next_in) continue;
        inflateReset(stream);
        this.#state = "member";
      }
      const due = MAGIC.slice(stream.total_in, stream.total_in + input.length - stream.next_in);
      if (due.some((byte, at) => input[stream.next_in + at] !== byte)) {
        this.#state = "trailing";
        return;
      }
      let status;
      do {
        Object.assign(stream, {
          avail_in: input.length - stream.next_in,
          next_out: 0,
          avail_out: CHUNK,
        });
        status = inflate(stream, 0);
        yield stream.output.subarray(0, stream.next_out);
      } while (status === OK && stream.avail_out === 0);
      if (status === STREAM_END) this.#state = "between";
      else if (status !== OK && status !== BUFFER_ERROR) this.#state = "broken";
    }
  }
}
