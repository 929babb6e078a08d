// The box that goes to a line, a byte or a cell.
import { areaOf, overlap, PLANE } from "./camera.js";
import { byId, shortcuts } from "./dom.js";
import { bytesOfLine } from "./rows.js";
import { count, counted } from "./words.js";

const CELL = /^(?:cell ?)?\(? ?([-+]?\d+)(?: ?, ?| )([-+]?\d+) ?\)?$/;
const BYTE = /^(?:(?:byte|offset) ?([\d,]+)|(?:byte ?|offset ?)?(0x[\da-f]+))$/;
// The page prints a line's number in groups of three digits, and a fault's place as `9:11`.
const LINE = /^(?:line ?([\d,]+)|(\d+|[1-9]\d{0,2}(?:,\d{3})+))(?: ?: ?(\d+))?:?$/;

/** @param {RegExpExecArray} found */
const numberIn = (found) => Number((found[1] ?? found[2]).replaceAll(",", ""));

/** @param {import("./linking.js").Linking} linking */
export function goTo(linking) {
  const { pattern, picture, status } = linking;
  const { signal } = picture;
  const box = /** @type {HTMLInputElement} */ (byId("go"));
  // Esc gives the focus back to this.
  let pane = byId("text");

  /**
   * The entry stays selected, so that the next one takes its place.
   * @param {string} words
   */
  function refuse(words) {
    status.say(words);
    box.select();
  }

  /** @param {number} offset */
  function toByte(offset) {
    linking.fromByte(offset, "go");
    byId("text").focus();
  }

  /**
   * The line's end counts as one more column.
   * @param {{start: number, end: number}} line
   * @param {number} column
   */
  function toColumn({ start, end }, column) {
    if (column >= 1 && start + column - 1 <= end) return toByte(start + column - 1);
    refuse(`That line has ${counted(end - start, "byte")}, from column 1.`);
  }

  /** @param {Cell} cell */
  function toCell(cell) {
    if (!overlap(areaOf(cell), PLANE)) return refuse("That cell is outside 64-bit coordinates.");
    linking.fromCells(areaOf(cell), "go");
    picture.canvas.focus();
  }

  /** @param {string} typed */
  function go(typed) {
    const [cell, byte, line] = [CELL, BYTE, LINE].map((form) => form.exec(typed));
    const inFile = line && bytesOfLine(pattern, numberIn(line));
    const size = pattern.bytes.length;
    // `1,500` is a line if the file has that many, and otherwise a cell.
    if (inFile) return toColumn(inFile, Number(line[3] ?? 1));
    if (cell) return toCell({ x: BigInt(cell[1]), y: BigInt(cell[2]) });
    if (line) return refuse(`The file has no line ${count(numberIn(line))}.`);
    if (!byte)
      return refuse("Go to a line as 120 or 9:11, a byte as 0x1F or byte 31, or a cell as 5, -3.");
    if (numberIn(byte) > size) return refuse(`The file has ${counted(size, "byte")}, from 0.`);
    toByte(numberIn(byte));
  }

  /** @param {FocusEvent} event */
  function enter({ relatedTarget: from }) {
    if (from instanceof HTMLElement && from.matches("[tabindex]")) pane = from;
    box.select();
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.key === "Escape") pane.focus();
    if (event.key !== "Enter") return;
    event.preventDefault();
    go(box.value.trim().toLowerCase().replace(/\s+/g, " ").replaceAll("−", "-"));
  }

  box.value = "";
  box.addEventListener("keydown", key, { signal });
  box.addEventListener("focus", enter, { signal });
  shortcuts(signal, { g: () => box.focus() });
}
