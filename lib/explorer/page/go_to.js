// The box that goes to a line, a byte or a cell.
import { overlap, PLANE } from "./camera.js";
import { byId } from "./dom.js";
import { startOfLine } from "./rows.js";
import { count, counted } from "./words.js";

const CELL = /^(?:cell ?)?\(? ?([-+]?\d+)(?: ?, ?| )([-+]?\d+) ?\)?$/;
const BYTE = /^(?:(?:byte|offset) ?([\d,]+)|(?:byte ?|offset ?)?(0x[\da-f]+))$/;
const LINE = /^(?:line ?([\d,]+)|(\d+))$/;

/** @param {RegExpExecArray} found */
const numberIn = (found) => Number((found[1] ?? found[2]).replaceAll(",", ""));

/** @param {import("./linking.js").Linking} linking */
export function goTo(linking) {
  const { pattern, picture, status } = linking;
  const box = /** @type {HTMLInputElement} */ (byId("go"));

  /** @param {string} typed */
  function go(typed) {
    const [cell, byte, line] = [CELL, BYTE, LINE].map((form) => form.exec(typed));
    if (cell) {
      const [x, y] = [BigInt(cell[1]), BigInt(cell[2])];
      const area = overlap({ left: x, top: y, right: x, bottom: y }, PLANE);
      if (!area) return status.say("That cell is outside 64-bit coordinates.");
      picture.reveal(area, true);
      linking.fromCells(area, "choose");
    } else if (byte) {
      const size = pattern.bytes.length;
      if (numberIn(byte) >= size)
        return status.say(`The file has ${counted(size, "byte")}, from 0.`);
      linking.goToByte(numberIn(byte));
    } else if (line) {
      const start = startOfLine(pattern, numberIn(line));
      if (start === null) return status.say(`The file has no line ${count(numberIn(line))}.`);
      linking.goToByte(start);
    } else {
      status.say("Go to a line as 120, a byte as 0x1F or byte 31, or a cell as 5, -3.");
    }
  }

  box.value = "";
  box.addEventListener(
    "keydown",
    ({ key }) => {
      if (key === "Enter")
        go(box.value.trim().toLowerCase().replace(/\s+/g, " ").replaceAll("−", "-"));
    },
    { signal: picture.signal },
  );
}
