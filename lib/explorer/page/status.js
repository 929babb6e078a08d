// The line below the picture, which says in words what is lit.
import { insertedBy, shortText } from "./characters.js";
import { byId, make } from "./dom.js";
import { rowOf } from "./rows.js";
import { count, counted, hex, point } from "./words.js";

const CHAIN = "Nodes, from its leaf up: ";

export class Status {
  /**
   * @param {Pattern} pattern
   * @param {(offset: number) => void} goTo the user chose a link to this byte
   */
  constructor(pattern, goTo) {
    this.pattern = pattern;
    this.goTo = goTo;
    // An unseen chain of the greatest length keeps the room, so that pointing never resizes the panes.
    const { levels, nodes } = pattern.facts.tree;
    const longest = Array.from({ length: levels }, () => make("span", "", count(nodes)));
    byId("chain-room").replaceChildren(CHAIN, ...longest);
  }

  /** @param {boolean} isBusy whether the words are still those of the place before */
  setBusy(isBusy) {
    byId("status").setAttribute("aria-busy", String(isBusy));
  }

  /** @param {(Node | string)[]} parts */
  say(...parts) {
    byId("link").replaceChildren(...parts);
    for (const id of ["remark", "uses", "chain"]) byId(id).replaceChildren();
  }

  /** @param {number} offset */
  byteAt(offset) {
    return `byte ${hex(offset)}, line ${count(rowOf(this.pattern, offset).row.line)}`;
  }

  /**
   * @param {Link} link
   * @param {Link | null} live the same cell, if it is dead here but other bytes make it alive
   */
  sayLink({ x, y, left, right, alive, state, chain, others, offset }, live) {
    const here = this.byteAt(offset);
    if (live) {
      const other = this.button(this.byteAt(live.offset), live.offset);
      return this.say(`Cell ${point(x, y)} is dead at ${here}, but alive by `, other);
    }
    const isMark = this.pattern.facts.states.some((one) => one.state === state && one.isMark);
    const what = !alive ? "Dead cell" : isMark ? "Mark at" : "Live cell";
    const kind = state > 1 ? ` in state ${state}` : "";
    const run = right > left ? `, in a run of ${count(right - left + 1n)}` : "";
    const more = others.length ? `, with ${count(others.length)} more` : "";
    this.say(`${what} ${point(x, y)}${kind}${run}${more} ↔ ${here}`);
    if (chain.length === 0) return;
    const nodes = chain.map(({ number, level, offset: line }) =>
      Object.assign(this.button(count(number), line), {
        title: `Node ${number}, of level ${level}`,
      }),
    );
    byId("chain").append(CHAIN, ...nodes);
  }

  /**
   * @param {Diagnostic} diagnostic
   * @param {Cell | null | undefined} near the cell that has a ring, if the fault has none of its own
   */
  sayDiagnostic(diagnostic, near) {
    const { offset, severity, message } = diagnostic;
    this.say(`At ${this.byteAt(offset)}, ${severity}: ${message}`);
    const ring =
      near && `The ring marks only the nearest cell in the text, ${point(near.x, near.y)}.`;
    byId("remark").textContent = [this.editInWords(diagnostic), ring].filter(Boolean).join(" ");
  }

  /**
   * @private
   * @param {Diagnostic} diagnostic
   */
  editInWords({ edits: [edit], editCount, isSafe }) {
    if (!edit) return "";
    const old = shortText(this.pattern.bytes.subarray(edit.offset, edit.offset + edit.length));
    const added = insertedBy(edit);
    const change = !old
      ? `insert “${added}”`
      : added
        ? `replace “${old}” with “${added}”`
        : `delete “${old}”`;
    const line = count(rowOf(this.pattern, edit.offset).row.line);
    const more = editCount > 1 ? `, and ${count(editCount - 1)} more` : "";
    return `${isSafe ? "Safe edit" : "Guessed edit"}: ${change} on line ${line}${more}.`;
  }

  /**
   * @param {TreeNode} node
   * @param {number} places how many are outlined
   * @param {boolean} more whether there may be others in view
   */
  sayUses({ number, level }, places, more) {
    byId("uses").textContent =
      `Node ${count(number)} is ${count(2n ** BigInt(level))} cells wide, and outlined in ${counted(places, "place")}${more ? ", of more," : ""} in view`;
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
