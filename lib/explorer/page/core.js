// The WebAssembly module, as typed calls. See core/exports.cpp.
import wasm from "core.wasm";
import { instantiate, Module } from "../../js/binding/module.js";

/** @param {Area} area */
const sides = ({ left, top, right, bottom }) => [left, top, right, bottom];

export class Core extends Module {
  /** @param {number} format one of the C API's `lifesax_format` */
  static async start(format) {
    const core = new Core(await instantiate(wasm));
    core.call("start", format);
    return core;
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
}
