// How the bytes of a file are shown, so that none is invisible or changes the page.

const LONGEST = 60;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * What to show for the character at an offset, and how many bytes it takes.
 * @param {Uint8Array} bytes
 * @param {number} at
 * @returns {[string, number]}
 */
export function characterAt(bytes, at) {
  const byte = bytes[at];
  if (byte < 0x20) return [byte === 9 ? "⇥" : String.fromCharCode(0x2400 + byte), 1];
  if (byte < 0x7f) return [String.fromCharCode(byte), 1];
  const size = Math.max(Math.clz32(~byte << 24), 1);
  const text = utf8.decode(bytes.subarray(at, at + size));
  if (text.includes("\ufffd")) return ["\ufffd", 1];
  // A character that is invisible, or would reorder its neighbours, is shown as a symbol.
  return [/\p{C}/u.test(text) ? "¤" : text, size];
}

/**
 * Gives the first few characters of some bytes.
 * @param {Uint8Array} bytes
 */
export function shortText(bytes) {
  let text = "";
  let at = 0;
  while (at < bytes.length && text.length < LONGEST) {
    const [shown, size] = characterAt(bytes, at);
    text += shown;
    at += size;
  }
  return at < bytes.length ? `${text}…` : text;
}

/** @param {Edit} edit */
export const insertedBy = ({ text }) => shortText(new TextEncoder().encode(text));
