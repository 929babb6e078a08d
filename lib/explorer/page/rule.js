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

const MARKED = "a two-state rule, with more states that mark where cells have been";
// The keys are the library's names of families.
const FAMILIES = new Map([
  ["totalistic", "it matters only how many neighbours are alive"],
  ["non_totalistic", "non-totalistic: it matters where the live neighbours are"],
  ["map", "a table of what each arrangement of neighbours does"],
  ["generations", "Generations: a cell that does not survive fades through further states"],
  ["larger_than_life", "Larger than Life: cells count neighbours in a wider range"],
  ["wolfram", "one of Wolfram's one-dimensional rules, with time running down"],
  ["history", MARKED],
  ["super", MARKED],
  ["investigator", "a two-state rule, with more states that act on the cells around them"],
]);
const NEIGHBOURHOODS = new Map([
  [6, "on a hexagonal grid"],
  [4, "with only the four nearest neighbours"],
]);

/** @param {number} mask */
function countsIn(mask) {
  return either.format([..."012345678"].filter((digit) => (mask >> Number(digit)) & 1));
}

/** @param {Masks} masks */
function masksInWords({ birth, survival }) {
  const survives = survival ? `survives with ${countsIn(survival)}` : "never survives";
  return `${survives}, ${birth ? `born with ${countsIn(birth)}` : "never born"}`;
}

/** @param {BoundedGrid} grid */
function gridInWords({ topology, width, height }) {
  const sides = [width, height].map((side) => (side ? count(side) : "∞"));
  return `on a ${GRIDS.get(topology)} of ${sides.join(" × ")}`;
}

/**
 * Says nothing of a rule whose family is not known.
 * @param {Facts} facts
 */
export function ruleInWords({ rule, ruleFamily, neighbours, masks, grid, diagnostics }) {
  if (!rule) return "programs take that as Conway's Life";
  if (diagnostics.some(({ code }) => code === "bad-rule")) return "not a valid rule";
  const meaning = masks ? masksInWords(masks) : FAMILIES.get(ruleFamily);
  return [meaning, NEIGHBOURHOODS.get(neighbours), grid && gridInWords(grid)]
    .filter(Boolean)
    .join("; ");
}
