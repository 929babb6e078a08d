// The bytes of a cell, where they are not just the span of its event.

const isDigit = (/** @type {number} */ byte) => byte >= 0x30 && byte <= 0x39;
const isLineEnd = (/** @type {number} */ byte) => byte === 10 || byte === 13;
const isBlank = (/** @type {number} */ byte) => byte === 32 || byte === 9 || isLineEnd(byte);
const LONGEST_COUNT = 64;

/**
 * Where the rest of a count is, if a line end comes between it and its cell. Otherwise the offset itself.
 * @param {Pattern} pattern
 * @param {number} offset
 */
export function restOfCount({ bytes, facts }, offset) {
  if (!["rle", "mcell"].includes(facts.format) || !isDigit(bytes[offset])) return offset;
  let rest = offset;
  for (
    let at = offset;
    at < offset + LONGEST_COUNT && (isDigit(bytes[at]) || isBlank(bytes[at]));
    at++
  ) {
    if (isBlank(bytes[at])) rest = at + 1;
  }
  return rest;
}

/**
 * All the bytes that spell a link's cells, and no others.
 * @param {Pattern} pattern
 * @param {Link} link
 * @returns {{offset: number, bytes: number}}
 */
export function bytesOf({ bytes, facts }, link) {
  const text = String.fromCharCode(
    ...bytes.subarray(link.offset, link.offset + Math.min(link.bytes, 200)),
  );
  if (link.chain.length !== 0) return inLeaf(text, link);
  if (facts.format !== "rle") return link;
  // Digits on the line above belong to the run, if it is longer than its own bytes say.
  const length = link.right - link.left + 1n;
  let count = /^\d*/.exec(text)?.[0] ?? "";
  for (
    let at = link.offset - 1;
    BigInt(count || 1) < length && at > link.offset - LONGEST_COUNT;
    at--
  ) {
    if (isBlank(bytes[at])) continue;
    if (!isDigit(bytes[at])) break;
    count = String.fromCharCode(bytes[at]) + count;
    if (BigInt(count) === length) return { offset: at, bytes: link.offset + link.bytes - at };
  }
  return link;
}

/**
 * @param {string} line
 * @param {Link} link
 */
function inLeaf(line, { x, y, offset, bytes, chain: [leaf] }) {
  // The squares of a tree start at multiples of their side, and one row lower.
  const [column, row] = [x, y - 1n].map((side) => Number(BigInt.asUintN(leaf.level, side)));
  const cell =
    leaf.level === 1
      ? `^(\\s*(?:\\d+\\s+){${1 + 2 * row + column}})(\\d+)`
      : `^(\\s*(?:[.*]*\\$){${row}}[.*]{${column}})(\\*)`;
  const found = new RegExp(cell).exec(line);
  return found ? { offset: offset + found[1].length, bytes: found[2].length } : { offset, bytes };
}
