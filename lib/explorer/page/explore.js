// Shows one pattern, and ties its views together: cell to byte, byte to cell, lists to both.
import { overlap } from "./camera.js";
import { byId } from "./dom.js";
import { showFacts } from "./facts.js";
import { blockAt, showBlocks, showDiagnostics } from "./lists.js";
import { Picture } from "./picture.js";
import { Latest } from "./reader.js";
import { rowOf } from "./rows.js";
import { panAndZoom } from "./pan_and_zoom.js";
import { TextView } from "./text.js";
import { count, hex, point } from "./words.js";

const PLANE = {
  left: -(2n ** 63n),
  top: -(2n ** 63n),
  right: 2n ** 63n - 1n,
  bottom: 2n ** 63n - 1n,
};

/** @param {Link} link */
const cellsOf = ({ left, right, y }) => ({ left, top: y, right, bottom: y });

/**
 * @param {Pattern} pattern
 * @param {import("./reader.js").Reader} reader
 * @param {AbortSignal} signal fires when another file takes its place
 */
export function explore(pattern, reader, signal) {
  const picture = new Picture(pattern, reader, signal);
  const text = new TextView(pattern, reader, signal, fromByte);
  const linking = new Latest();

  /** @param {string} words */
  const say = (words) => (byId("link").textContent = words);

  /** @param {number} offset */
  const byteAt = (offset) => `byte ${hex(offset)}, line ${count(rowOf(pattern, offset).row.line)}`;

  /** @param {Link} link */
  function sayLink({ x, y, left, right, offset, alive }) {
    const run = right > left ? `, in a run of ${count(right - left + 1n)}` : "";
    say(`${alive ? "Live" : "Dead"} cell ${point(x, y)}${run} ↔ ${byteAt(offset)}`);
  }

  /** @param {Area} area */
  function fromCells(area) {
    linking.run(async () => {
      const inside = overlap(area, PLANE);
      const link = inside && (await reader.ask("linkIn", inside));
      const single = area.left === area.right && area.top === area.bottom;
      picture.light(link ? cellsOf(link) : single ? area : null);
      text.light(link ?? { offset: 0, bytes: 0 }, true);
      if (link) sayLink(link);
      else say(`Dead cell ${point(area.left, area.top)} has no byte of its own`);
    });
  }

  /**
   * @param {number} offset
   * @param {boolean} chosen
   */
  function fromByte(offset, chosen) {
    linking.run(async () => {
      const link = await reader.ask("linkAt", offset);
      picture.light(link && cellsOf(link));
      text.light(link ?? { offset, bytes: 1 }, false);
      if (!link) return void say(`No cell at ${byteAt(offset)}`);
      picture.reveal({ ...cellsOf(link), right: link.left }, chosen);
      sayLink(link);
    });
  }

  /** @param {number} place */
  function fromBlock(place) {
    const { offset, area } = blockAt(pattern.table, place);
    picture.light(null);
    picture.showBlock(area);
    text.light({ offset, bytes: Math.max(rowOf(pattern, offset).row.end - offset, 1) }, true);
    say(`Block ${count(place + 1)} at ${point(area.left, area.top)} ↔ ${byteAt(offset)}`);
  }

  /** @param {Diagnostic} diagnostic */
  function fromDiagnostic({ offset, length, severity, message }) {
    linking.run(async () => {
      const link = await reader.ask("linkAt", offset);
      picture.light(link && cellsOf(link));
      if (link) picture.reveal({ ...cellsOf(link), right: link.left }, true);
      text.light({ offset, bytes: Math.max(length, 1) }, true);
      say(`At ${byteAt(offset)}, ${severity}: ${message}`);
    });
  }

  panAndZoom(picture, fromCells);
  showFacts(pattern);
  showBlocks(pattern, signal, fromBlock);
  showDiagnostics(pattern, signal, fromDiagnostic);
  say("Point at a cell to light its byte, or at a byte to light its cell.");
}
