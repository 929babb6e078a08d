// The table of blocks and the list of diagnostics.
import { byId, clamp, make, press } from "./dom.js";
import { Scroller } from "./scroller.js";
import { count, counted, hex, point } from "./words.js";

/**
 * @param {BigInt64Array} table
 * @param {number} place
 */
export function blockAt(table, place) {
  const [offset, left, top, ...sizes] = table.subarray(6 * place, 6 * place + 6);
  const [width, height, cells] = sizes.map((size) => BigInt.asUintN(64, size));
  const area = { left, top, right: left + (width || 1n) - 1n, bottom: top + (height || 1n) - 1n };
  return { offset: Number(offset), area, width, height, cells };
}

/**
 * A list box whose choice follows the pointer's clicks and the arrow keys.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{size: number, cells: (place: number) => HTMLElement[], choose: (place: number) => void}} items
 */
function showList(id, signal, { size, cells, choose }) {
  const element = byId(id);
  let chosen = -1;
  const scroller = new Scroller(element, signal, {
    count: size,
    height: 24,
    makeRow(place) {
      const row = make("div", "item", ...cells(place));
      row.id = `${id}-${place}`;
      row.setAttribute("role", "option");
      row.setAttribute("aria-setsize", String(size));
      row.setAttribute("aria-posinset", String(place + 1));
      row.onclick = () => moveTo(place);
      return row;
    },
    onDraw() {
      for (const [place, row] of scroller.shown)
        row.setAttribute("aria-selected", String(place === chosen));
      element.setAttribute("aria-activedescendant", scroller.shown.get(chosen)?.id ?? "");
    },
  });

  /** @param {number} place */
  function moveTo(place) {
    if (size === 0) return;
    chosen = clamp(place, 0, size - 1);
    scroller.reveal(chosen);
    choose(chosen);
  }

  const actions = {
    ArrowDown: () => moveTo(chosen + 1),
    ArrowUp: () => moveTo(chosen - 1),
    PageDown: () => moveTo(chosen + scroller.page),
    PageUp: () => moveTo(chosen - scroller.page),
    Home: () => moveTo(0),
    End: () => moveTo(size),
    Enter: () => moveTo(chosen),
  };
  element.addEventListener("keydown", (event) => press(event, actions), { signal });
  element.parentElement?.classList.toggle("none", size === 0);
}

/**
 * @param {number} listed
 * @param {number} all
 */
const cut = (listed, all) => (listed < all ? `; ${count(listed)} are listed` : "");

/**
 * @param {Pattern} pattern
 * @param {AbortSignal} signal
 * @param {(place: number) => void} choose
 */
export function showBlocks({ facts, table }, signal, choose) {
  const size = table.length / 6;
  byId("block-count").textContent = count(facts.blocks) + cut(size, facts.blocks);
  /** @param {number} place */
  const cells = (place) => {
    const { offset, area, width, height, cells: live } = blockAt(table, place);
    const texts = [
      count(place + 1),
      hex(offset),
      point(area.left, area.top),
      `${count(width)} × ${count(height)}`,
      count(live),
    ];
    return texts.map((text) => Object.assign(make("span", "", text), { title: text }));
  };
  showList("blocks", signal, { size, cells, choose });
}

/**
 * @param {Pattern} pattern
 * @param {AbortSignal} signal
 * @param {(diagnostic: Diagnostic) => void} choose
 */
export function showDiagnostics({ facts: { diagnostics, notes, damage } }, signal, choose) {
  byId("diagnostic-count").textContent =
    `${counted(notes, "note")}, ${counted(damage, "fault")}` +
    cut(diagnostics.length, notes + damage);
  /** @param {number} place */
  const cells = (place) => {
    const { line, column, severity, code, message } = diagnostics[place];
    const words = Object.assign(make("span", "", message), { title: `${severity}: ${message}` });
    return [
      make("span", "quiet", `${line}:${column}`),
      make("span", `tag ${severity}`, code),
      words,
    ];
  };
  showList("diagnostics", signal, {
    size: diagnostics.length,
    cells,
    choose: (place) => choose(diagnostics[place]),
  });
}
