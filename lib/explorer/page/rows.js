// Cuts a file's bytes into the rows of the text view: its lines, with long ones wrapped.

const WIDTH = 100;
const STRIDE = 64;
const CR = 13;
const LF = 10;

/** Walks down the rows. A row shows the bytes from `start` to `end`; its line end runs to `next`. */
export class Row {
  /**
   * @param {Uint8Array} bytes
   * @param {number} start
   * @param {number} line
   */
  constructor(bytes, start, line) {
    this.bytes = bytes;
    this.start = this.end = this.next = start;
    this.line = line;
    this.measure();
  }

  /** Whether the row above holds the start of this line. */
  get continues() {
    return this.start > 0 && this.bytes[this.start - 1] !== CR && this.bytes[this.start - 1] !== LF;
  }

  get isLast() {
    return this.end === this.bytes.length;
  }

  get endsLine() {
    return this.next > this.end || this.isLast;
  }

  advance() {
    if (this.next > this.end) this.line++;
    this.start = this.next;
    this.measure();
  }

  /** @private */
  measure() {
    const { bytes } = this;
    const limit = Math.min(this.start + WIDTH, bytes.length);
    let end = this.start;
    while (end < limit && bytes[end] !== LF && bytes[end] !== CR) end++;
    // Not in the middle of a UTF-8 character.
    while (end < limit + 3 && end < bytes.length && bytes[end] >> 6 === 2) end++;
    this.end = this.next = end;
    // The parser takes CR CR LF, which a second conversion of line ends leaves, as one.
    if (bytes[end] === CR && bytes[end + 1] === CR && bytes[end + 2] === LF) this.next++;
    if (this.next < bytes.length && bytes[this.next] === CR) this.next++;
    if (this.next < bytes.length && bytes[this.next] === LF) this.next++;
  }
}

/**
 * @param {Uint8Array} bytes
 * @returns {RowIndex}
 */
export function indexRows(bytes) {
  const offsets = [];
  const lines = [];
  const row = new Row(bytes, 0, 1);
  for (let count = 0; ; row.advance()) {
    if (count++ % STRIDE === 0) {
      offsets.push(row.start);
      lines.push(row.line);
    }
    if (row.isLast)
      return { count, offsets: new Uint32Array(offsets), lines: new Uint32Array(lines) };
  }
}

/**
 * @param {Pick<Pattern, "bytes" | "rows">} text
 * @param {number} place
 */
export function rowAt({ bytes, rows }, place) {
  const mark = Math.floor(place / STRIDE);
  const row = new Row(bytes, rows.offsets[mark], rows.lines[mark]);
  for (let step = 0; step < place % STRIDE; step++) row.advance();
  return row;
}

/**
 * The row that holds a byte, and its place among the rows.
 * @param {Pick<Pattern, "bytes" | "rows">} text
 * @param {number} offset
 */
export function rowOf(text, offset) {
  const { offsets } = text.rows;
  let place = STRIDE * (firstWhere(offsets.length, (mark) => offsets[mark] > offset) - 1);
  const row = rowAt(text, place);
  for (; row.next <= offset && !row.isLast; place++) row.advance();
  return { place, row };
}

/**
 * Gives the bytes of a line without its line end, if the file has that line. The last may be empty.
 * @param {Pick<Pattern, "bytes" | "rows">} text
 * @param {number} line
 */
export function bytesOfLine(text, line) {
  const { bytes, rows } = text;
  const mark = firstWhere(rows.lines.length, (tried) => rows.lines[tried] >= line);
  const row = rowAt(text, STRIDE * Math.max(mark - 1, 0));
  while (row.line < line && !row.isLast) row.advance();
  if (row.line !== line) return null;
  // Columns count from after a byte order mark.
  const hasMark = line === 1 && bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const start = row.start + (hasMark ? 3 : 0);
  while (!row.endsLine) row.advance();
  return { start, end: row.end };
}

/**
 * A binary search: the first index that passes a test, or `count`.
 * @param {number} count
 * @param {(index: number) => boolean} passes
 */
export function firstWhere(count, passes) {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
