// A list box, and the table of blocks.
import { byId, clamp, make, press, scrollToPanes } from "./dom.js";
import { Scroller } from "./scroller.js";
import { count, hex, point } from "./words.js";

const NUMBERS_A_BLOCK = 7;

/**
 * @param {BigInt64Array} table
 * @param {number} place
 */
export function blockAt(table, place) {
  const [offset, left, top, ...sizes] = table.subarray(
    NUMBERS_A_BLOCK * place,
    NUMBERS_A_BLOCK * (place + 1),
  );
  const [width, height, cells, guessed] = sizes.map((size) => BigInt.asUintN(64, size));
  const area = { left, top, right: left + (width || 1n) - 1n, bottom: top + (height || 1n) - 1n };
  return { offset: Number(offset), area, width, height, cells, guessed: guessed !== 0n };
}

/**
 * A list box whose choice follows the pointer's clicks and the arrow keys.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{size: number, cells: (place: number) => HTMLElement[], choose: (place: number) => void}} items
 */
export function showList(id, signal, { size, cells, choose }) {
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

  /**
   * Shows an item as chosen, or none for -1, and does nothing more.
   * @param {number} place
   */
  function mark(place) {
    chosen = place;
    scroller.reveal(Math.max(place, 0));
  }

  /** @param {number} place */
  function moveTo(place) {
    if (size === 0) return;
    mark(clamp(place, 0, size - 1));
    choose(chosen);
    scrollToPanes();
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
  return { chosen: () => chosen, mark, moveTo };
}

/**
 * @param {number} listed
 * @param {number} all
 */
export const howManyListed = (listed, all) => (listed < all ? `; ${count(listed)} are listed` : "");

/**
 * @param {Pattern} pattern
 * @param {AbortSignal} signal
 * @param {(place: number) => void} choose
 */
export function showBlocks({ facts, table }, signal, choose) {
  const size = table.length / NUMBERS_A_BLOCK;
  byId("block-count").textContent = count(facts.blocks) + howManyListed(size, facts.blocks);
  // The last block has the longest number and offset, and those columns are never cut.
  const { style } = byId("block-panel");
  style.setProperty("--number", `${count(size).length + 1}ch`);
  style.setProperty(
    "--offset",
    `${Math.max(hex(size && blockAt(table, size - 1).offset).length + 1, 6)}ch`,
  );
  /** @param {number} place */
  const cells = (place) => {
    const { offset, area, width, height, cells: live, guessed } = blockAt(table, place);
    const texts = [
      count(place + 1),
      hex(offset),
      (guessed ? "guessed " : "") + point(area.left, area.top),
      `${count(width)} × ${count(height)}`,
      count(live),
    ];
    return texts.map((text) => Object.assign(make("span", "", text), { title: text }));
  };
  showList("blocks", signal, { size, cells, choose });
}
