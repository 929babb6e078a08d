// The line below the picture, which says in words what is lit.
import { byId, make } from "./dom.js";
import { rowOf } from "./rows.js";
import { count, counted, hex, point } from "./words.js";

export class Status {
  /**
   * @param {Pattern} pattern
   * @param {(offset: number) => void} goTo the user chose a link to this byte
   */
  constructor(pattern, goTo) {
    this.pattern = pattern;
    this.goTo = goTo;
  }

  /** @param {(Node | string)[]} parts */
  say(...parts) {
    byId("link").replaceChildren(...parts);
    byId("chain").replaceChildren();
  }

  /** @param {number} offset */
  byteAt(offset) {
    return `byte ${hex(offset)}, line ${count(rowOf(this.pattern, offset).row.line)}`;
  }

  /**
   * @param {Link} link
   * @param {number} offset of its first byte
   * @param {Link | null} live the same cell, if it is dead here but other bytes make it alive
   */
  sayLink({ x, y, left, right, alive, state, chain }, offset, live) {
    const here = this.byteAt(offset);
    if (live) {
      const other = this.button(this.byteAt(live.offset), live.offset);
      return this.say(`Cell ${point(x, y)} is dead at ${here}, but alive by `, other);
    }
    const kind = state === 1 ? "" : ` in state ${state}`;
    const run = right > left ? `, in a run of ${count(right - left + 1n)}` : "";
    this.say(`${alive ? "Live" : "Dead"} cell ${point(x, y)}${kind}${run} ↔ ${here}`);
    if (chain.length === 0) return;
    const nodes = chain.map(({ number, level, offset: line }) =>
      Object.assign(this.button(count(number), line), {
        title: `Node ${number}, of level ${level}`,
      }),
    );
    byId("chain").append("Nodes, from its leaf up: ", ...nodes);
  }

  /**
   * @param {TreeNode} node
   * @param {number | null} places how many are outlined, or null if it stands nowhere
   * @param {boolean} more whether there may be others in view
   */
  sayNode({ number, level, offset }, places, more) {
    const where =
      places === null
        ? "adds no cell to the pattern"
        : `is ${count(2n ** BigInt(level))} cells wide, and outlined in ${counted(places, "place")}${more ? ", of more," : ""} in view`;
    this.say(`Node ${count(number)} ${where} ↔ ${this.byteAt(offset)}`);
  }

  /**
   * @private
   * @param {string} words
   * @param {number} offset
   */
  button(words, offset) {
    return Object.assign(make("button", "jump", words), { onclick: () => this.goTo(offset) });
  }
}
