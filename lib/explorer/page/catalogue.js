// What is known of each pattern of a post, a log or a collection, before it is opened.
import { firstWhere } from "./rows.js";

const NUMBERS_AN_ENTRY = 6;
const LONGEST_LABEL = 100;
const LONGEST_PARAGRAPH = 16384;
// These are the tags of a page or a forum, and Markdown's fences.
const MARKUP = /<\/?[a-z][^<>]*>|\[\/?(?:code|pre|tt|quote)[^\][]*\]|(?:```|~~~)\w*/gi;
const utf8 = new TextDecoder();

/**
 * Gives the start of the last paragraph that has a word, on one line.
 * @param {string} text
 */
function startOfLastParagraph(text) {
  const paragraphs = text.replace(/\r{1,2}\n|\r/g, "\n").split(/\n[ \t>]*\n/);
  const plain = (/** @type {string} */ paragraph) =>
    paragraph.replace(MARKUP, "").replace(/^[ \t>]+/gm, "");
  const last =
    paragraphs
      .map(plain)
      .reverse()
      .find((paragraph) => /\p{L}{2}/u.test(paragraph)) ?? "";
  return last
    .replace(/[\s\p{C}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_LABEL);
}

export class Entries {
  /**
   * @param {Catalogue} catalogue
   * @param {Uint8Array} bytes the file's
   */
  constructor({ entries, names }, bytes) {
    this.numbers = entries;
    this.names = names;
    this.bytes = bytes;
    this.size = entries.length / NUMBERS_AN_ENTRY;
    /** @type {string[]} */
    this.labels = [];
  }

  /** @param {number} place */
  at(place) {
    const first = NUMBERS_AN_ENTRY * place;
    const [offset, end, line, population, status] = this.numbers.subarray(first, first + 5);
    return { offset: Number(offset), end: Number(end), line, population, status: Number(status) };
  }

  /**
   * Gives the pattern's own name, or nothing.
   * @param {number} place
   */
  nameAt(place) {
    const last = NUMBERS_AN_ENTRY * (place + 1) - 1;
    const [start, end] = [this.numbers[last - NUMBERS_AN_ENTRY] ?? 0, this.numbers[last]];
    return utf8.decode(this.names.subarray(Number(start), Number(end)));
  }

  /**
   * A pattern with no name goes by the text between it and the pattern before, if there is any.
   * @param {number} place
   */
  labelAt(place) {
    if (this.labels[place] !== undefined) return this.labels[place];
    const { offset } = this.at(place);
    const from = Math.max(place === 0 ? 0 : this.at(place - 1).end, offset - LONGEST_PARAGRAPH);
    return (this.labels[place] =
      this.nameAt(place) || startOfLastParagraph(utf8.decode(this.bytes.subarray(from, offset))));
  }

  /**
   * Gives the places of the patterns whose labels have all these words, in any case. Those come
   * first that have them nearest to the start, where a glossary has its headword.
   * @param {string[]} words
   */
  search(words) {
    const found = [];
    for (let place = 0; place < this.size; place++) {
      const starts = words.map((word) =>
        this.labelAt(place).toLowerCase().indexOf(word.toLowerCase()),
      );
      if (!starts.includes(-1)) found.push({ place, depth: Math.max(0, ...starts) });
    }
    return found.sort((one, other) => one.depth - other.depth).map(({ place }) => place);
  }

  /**
   * Gives the place of the pattern that has this byte, or that starts later on its line, or else -1.
   * @param {number} offset
   * @param {number} line
   */
  placeOf(offset, line) {
    const place = firstWhere(this.size, (tried) => this.at(tried).end > offset);
    return place < this.size && this.at(place).line <= line ? place : -1;
  }
}
