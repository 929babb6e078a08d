// The list of the patterns in a post, a log or a collection.
import { byId, make } from "./dom.js";
import { howManyListed, showList } from "./lists.js";
import { count } from "./words.js";

const NUMBERS_AN_ENTRY = 4;
// These are in the order of the library's statuses.
const TAGS = ["", "damaged", "unsupported"];
const utf8 = new TextDecoder();

/**
 * The first pattern is shown already.
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 * @param {(nth: number) => void} show
 */
export function showPatterns({ count: all, entries, names, faults }, signal, show) {
  const size = entries.length / NUMBERS_AN_ENTRY;

  /** @param {number} place */
  function cells(place) {
    const first = NUMBERS_AN_ENTRY * place;
    const [line, population, status, endOfName] = entries.subarray(first);
    const name = utf8.decode(names.subarray(Number(entries[first - 1] ?? 0), Number(endOfName)));
    const tag = TAGS[Number(status)];
    const title = make(
      "span",
      name ? "" : "quiet",
      tag && make("span", "tag", tag),
      name || "No name",
    );
    return [
      make("span", "", count(place + 1)),
      Object.assign(title, { title: name }),
      make("span", "", count(population)),
      make("span", "", count(line)),
    ];
  }

  /** @param {number} place */
  function sayWhich(place) {
    byId("which").textContent = `Pattern ${count(place + 1)} of ${count(all)}`;
  }

  /** @param {number} place */
  function choose(place) {
    sayWhich(place);
    show(place + 1);
  }

  byId("pattern-count").textContent = count(all) + howManyListed(size, all);
  byId("faults").replaceChildren(
    ...faults.map(({ severity, code, line, message }) =>
      make("p", "", make("span", `tag ${severity}`, code), `Line ${count(line)}: ${message}.`),
    ),
  );
  sayWhich(0);
  showList("patterns", signal, { size, cells, choose, first: 0 });
}
