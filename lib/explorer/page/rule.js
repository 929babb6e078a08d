// What a rule means, in a few words.
import { count } from "./words.js";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
const GRIDS = new Map([
  ["P", "plane"],
  ["T", "torus"],
  ["K", "Klein bottle"],
  ["C", "cross-surface"],
  ["S", "sphere"],
]);

/** @type {[RegExp, string][]} */
const FAMILIES = [
  [/^Life(History|Super)$/i, "Conway's Life, with more states that mark where cells have been"],
  [/^(Conway'?s ?)?Life$/i, "survives with 2 or 3, born with 3"],
  [/(History|Super)$/, "a two-state rule, with more states that mark where cells have been"],
  [/^R\d+,/i, "Larger than Life: cells count neighbours in a wider range"],
  [
    /^[BS]?[\da-z-]*\/[BS]?[\da-z-]*\/[CG]?\d+[HV]?$/i,
    "Generations: a cell that does not survive fades through further states",
  ],
  [/^[BS]?[\d]*\/?[BS]?\d*H$/i, "counts the six neighbours of a hexagonal grid"],
  [/^[BS]?[\d]*\/?[BS]?\d*V$/i, "counts only the four nearest neighbours"],
  [
    /^(MAP|B\d[\da-z-]*\/?S[\da-z-]*$)/i,
    "non-totalistic: it matters where the live neighbours are",
  ],
  [/^W\d+$/, "one of Wolfram's one-dimensional rules, with time running down"],
];

/** @param {number} mask */
function neighbours(mask) {
  return either.format([..."012345678"].filter((digit) => (mask >> Number(digit)) & 1));
}

/** @param {Masks} masks */
function masksInWords({ birth, survival }) {
  const survives = survival ? `survives with ${neighbours(survival)}` : "never survives";
  return `${survives}, ${birth ? `born with ${neighbours(birth)}` : "never born"}`;
}

/** @param {Facts} facts */
export function ruleInWords({ rule, masks, grid, diagnostics }) {
  if (!rule) return "programs take that as Conway's Life";
  if (diagnostics.some(({ code }) => code === "bad-rule")) return "not a valid rule";
  const family = FAMILIES.find(([form]) => form.test(rule.split(":")[0]))?.[1];
  const meaning = masks
    ? masksInWords(masks)
    : (family ?? "the name of a rule that is defined by a table");
  if (!grid) return meaning;
  const [width, height] = [grid.width, grid.height].map((side) => (side ? count(side) : "∞"));
  return `${meaning}; on a ${GRIDS.get(grid.topology)} of ${width} × ${height}`;
}
