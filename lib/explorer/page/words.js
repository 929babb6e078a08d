// Numbers and rules, as people read them.

const grouped = new Intl.NumberFormat("en");
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

/** @param {number | bigint} value */
export const count = (value) => grouped.format(value);

/**
 * @param {number | bigint} value
 * @param {string} noun
 */
export const counted = (value, noun) => `${count(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;

/**
 * @param {bigint} x
 * @param {bigint} y
 */
export const point = (x, y) => `(${x}, ${y})`.replace(/-/g, "−");

/** @param {number} offset */
export const hex = (offset, digits = 2) =>
  `0x${offset.toString(16).toUpperCase().padStart(digits, "0")}`;

/** @param {number} fraction */
export const share = (fraction) => (fraction < 1e-6 ? "under 0.0001%" : percent.format(fraction));

/**
 * The library's messages name the command's options. This names the page's menu instead.
 * @param {string} message
 */
export const inPageTerms = (message) =>
  message
    .replace(/--format (grid|plaintext)/, "“Read as” $1")
    .replace("--format", "“Read as”")
    .replace("name its format", "choose its format under “Read as”")
    .replace(/ without --each.*/, "");
