// The WebAssembly module, as typed calls. See core/exports.cpp.
import wasm from "core.wasm";

const BIG_KEYS = new Set(["x", "y", "left", "top", "right", "bottom", "population"]);

/** @param {Area} area */
const sides = ({ left, top, right, bottom }) => [left, top, right, bottom];

export class Core {
  /** @param {number} format one of the C API's `lifesax_format` */
  static async start(format) {
    // The C++ runtime asks for a few system calls, which only a crash would use.
    const nothing = new Proxy({}, { get: () => () => 0 });
    const imports = { env: nothing, wasi_snapshot_preview1: nothing };
    const core = new Core((await WebAssembly.instantiate(wasm, imports)).instance.exports);
    core.call("_initialize");
    core.call("start", format);
    return core;
  }

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.exports = exports;
  }

  /** @param {Uint8Array} bytes */
  feed(bytes) {
    this.buffer(bytes.length).set(bytes);
    this.call("feed");
  }

  /** @returns {Facts} */
  finish() {
    return this.json("finish");
  }

  table() {
    return new BigInt64Array(this.bytes("table").buffer);
  }

  /**
   * @param {Area} area
   * @param {number} shift a pixel is 2 ** shift cells a side
   * @returns {Tile}
   */
  tile(area, shift) {
    return {
      shades: this.bytes("picture", ...sides(area), shift),
      blocks: new Uint32Array(this.bytes("blocksIn", ...sides(area)).buffer),
    };
  }

  /**
   * @param {Area} area
   * @returns {Link | null}
   */
  linkIn(area) {
    return this.json("linkIn", ...sides(area));
  }

  /**
   * @param {number} offset
   * @returns {Link | null}
   */
  linkAt(offset) {
    return this.json("linkAt", offset);
  }

  /**
   * @param {number} offset
   * @param {number} size
   */
  liveBytes(offset, size) {
    return this.bytes("liveBytes", offset, size);
  }

  /**
   * @private
   * @param {string} name
   * @param {(number | bigint)[]} values
   * @returns {number}
   */
  call(name, ...values) {
    return /** @type {Function} */ (this.exports[name])(...values);
  }

  /**
   * @private
   * @param {number} size
   */
  buffer(size) {
    // Before the view is made, since the memory may grow.
    const address = this.call("buffer", size);
    return new Uint8Array(
      /** @type {WebAssembly.Memory} */ (this.exports.memory).buffer,
      address,
      size,
    );
  }

  /**
   * @private
   * @param {string} name
   * @param {(number | bigint)[]} values
   */
  bytes(name, ...values) {
    this.call(name, ...values);
    return this.buffer(this.call("size")).slice();
  }

  /**
   * @private
   * @param {string} name
   * @param {(number | bigint)[]} values
   */
  json(name, ...values) {
    const text = new TextDecoder().decode(this.bytes(name, ...values));
    return JSON.parse(text, (key, value) => (BIG_KEYS.has(key) ? BigInt(value) : value));
  }
}
