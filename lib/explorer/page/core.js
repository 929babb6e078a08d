// The WebAssembly module, as typed calls. See core/exports.cpp.
import wasm from "core.wasm";
import { instantiate, Module } from "../../js/binding/module.js";

/** @param {Area} area */
const sides = ({ left, top, right, bottom }) => [left, top, right, bottom];

// Any message tells the page that this worker is alive.
const makeCore = async () =>
  new Core(await instantiate(wasm, { show_life: () => postMessage({}) }));

export class Core extends Module {
  /** @param {Reading} reading */
  static async start({ format, nth }) {
    const core = await makeCore();
    core.call("start", format, nth);
    return core;
  }

  static async startListing() {
    const core = await makeCore();
    core.call("startListing");
    return core;
  }

  /**
   * @param {Reading} reading
   * @param {number} to
   * @param {Area} area
   */
  static async startSaving({ format, nth }, to, area) {
    const core = await makeCore();
    core.call("startSaving", format, nth, to, ...sides(area));
    return core;
  }

  /**
   * A file of many patterns is mended as under `--each`.
   * @param {Reading} reading
   * @param {boolean} guesses
   */
  static async startMending({ format, nth }, guesses) {
    const core = await makeCore();
    core.call("startMending", format, Number(nth !== 0), Number(guesses));
    return core;
  }

  /**
   * @param {number} ending
   * @returns {Catalogue}
   */
  finishListing(ending) {
    return {
      ...this.json("finish", ending),
      entries: new BigUint64Array(this.bytes("entries").buffer),
      names: this.bytes("names"),
    };
  }

  /**
   * @param {number} ending
   * @returns {Facts}
   */
  finish(ending) {
    return this.json("finish", ending);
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
    const pixels = this.bytes("picture", ...sides(area), shift);
    const [left, top, right, bottom] = sides(area).map((side) => side >> BigInt(shift));
    const size = Number((right - left + 1n) * (bottom - top + 1n));
    return {
      shades: pixels.subarray(0, size),
      states: pixels.subarray(size),
      blocks: new Uint32Array(this.bytes("blocksIn", ...sides(area)).buffer),
    };
  }

  /**
   * @param {number} offset
   * @returns {TreeNode | null}
   */
  nodeAt(offset) {
    return this.json("nodeAt", offset);
  }

  /**
   * Where a node stands in an area.
   * @param {number} number
   * @param {Area} area
   * @param {number} most
   * @returns {Area[]}
   */
  uses(number, area, most) {
    const numbers = new BigInt64Array(this.bytes("uses", number, most, ...sides(area)).buffer);
    return Array.from({ length: numbers.length / 4 }, (_, place) => {
      const [left, top, right, bottom] = numbers.subarray(4 * place, 4 * place + 4);
      return { left, top, right, bottom };
    });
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
   * @param {Area} area where to look, for a byte of a leaf that stands in many places
   * @returns {Link | null}
   */
  linkAt(offset, area) {
    return this.json("linkAt", offset, ...sides(area));
  }

  /**
   * Gives the cell that is nearest in the file, for a byte of the body that spells none.
   * @param {number} offset
   * @returns {Link | null}
   */
  linkNear(offset) {
    return this.json("linkNear", offset);
  }

  /**
   * @param {number} offset
   * @param {number} size
   */
  liveBytes(offset, size) {
    return this.bytes("liveBytes", offset, size);
  }
}
