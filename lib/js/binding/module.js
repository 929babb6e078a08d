// Calls into a WebAssembly module that was built with exchange.cpp.

const BIG_KEYS = new Set([
  "x",
  "y",
  "left",
  "top",
  "right",
  "bottom",
  "width",
  "height",
  "population",
  "livePopulation",
]);

const decoder = new TextDecoder();

/** @type {Map<Uint8Array, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/**
 * Makes a new instance. Its memory never shrinks, and is freed only when the instance is.
 * @param {Uint8Array} code
 * @param {Record<string | symbol, Function>} given the functions that the module may call
 */
export async function instantiate(code, given = {}) {
  const module = compiled.get(code) ?? WebAssembly.compile(code);
  compiled.set(code, module);
  // The C++ runtime asks for a few system calls. There is no environment, and there are no files.
  const ENOSYS = 52;
  const absent = new Proxy(
    {},
    { get: (_, name) => () => (String(name).startsWith("environ") ? 0 : ENOSYS) },
  );
  const imports = {
    env: new Proxy({}, { get: (_, name) => given[name] ?? (() => -ENOSYS) }),
    wasi_snapshot_preview1: absent,
  };
  const { exports } = await WebAssembly.instantiate(await module, imports);
  /** @type {Function} */ (exports._initialize)();
  return exports;
}

export class Module {
  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.exports = exports;
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} values
   * @returns {number}
   */
  call(name, ...values) {
    return /** @type {Function} */ (this.exports[name])(...values);
  }

  /**
   * A view of the shared buffer, after giving it this size.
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

  /** A view of the last answer, which lasts until the next call. */
  answer() {
    return this.buffer(this.call("size"));
  }

  /** The last answer, as text. */
  text() {
    return decoder.decode(this.answer());
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} values
   */
  bytes(name, ...values) {
    this.call(name, ...values);
    return this.answer().slice();
  }

  /**
   * Fills the shared buffer, for the next call to read.
   * @param {Uint8Array} bytes
   */
  put(bytes) {
    this.buffer(bytes.length).set(bytes);
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} values
   */
  json(name, ...values) {
    this.call(name, ...values);
    return JSON.parse(this.text(), (key, value) => (BIG_KEYS.has(key) ? BigInt(value) : value));
  }

  /**
   * Gives whether the parser wants more.
   * @param {Uint8Array} bytes
   */
  feed(bytes) {
    this.put(bytes);
    return this.call("feed") !== 0;
  }
}
