// The list of the patterns in a post, a log or a collection.
import { Entries } from "./catalogue.js";
import { byId, make, press, shortcuts } from "./dom.js";
import { howManyListed, showList } from "./lists.js";
import { count } from "./words.js";

// These are in the order of the library's statuses.
const TAGS = ["", "damaged", "unsupported"];
const search = /** @type {HTMLInputElement} */ (byId("search"));

export class PatternList {
  /**
   * The first pattern is shown already.
   * @param {Catalogue} catalogue
   * @param {Uint8Array} bytes
   * @param {AbortSignal} signal
   * @param {(nth: number, visit?: Visit) => void} show
   */
  constructor(catalogue, bytes, signal, show) {
    this.entries = new Entries(catalogue, bytes);
    this.all = catalogue.count;
    this.show = show;
    this.chosen = 0;
    /** @type {number[]} The places of the patterns that match the search. */
    this.matches = [];
    this.filtered = new AbortController();

    byId("faults").replaceChildren(
      ...catalogue.faults.map(({ severity, code, line, message }) =>
        make("p", "", make("span", `tag ${severity}`, code), `Line ${count(line)}: ${message}.`),
      ),
    );
    // The last pattern has the longest number and line, and the name gets all the other room.
    const { size } = this.entries;
    const { style } = byId("pattern-panel");
    style.setProperty("--number", `${count(size).length + 1}ch`);
    style.setProperty("--line", `${Math.max(count(this.entries.at(size - 1).line).length, 4)}ch`);

    search.value = "";
    this.box = this.filter();
    this.sayWhich();
    const enterList = () => {
      byId("patterns").focus();
      this.box.moveTo(0);
    };
    const keys = { Enter: enterList, ArrowDown: enterList };
    search.addEventListener("input", () => (this.box = this.filter()), { signal });
    search.addEventListener("keydown", (event) => press(event, keys), { signal });
    shortcuts(signal, { "/": () => search.select() });
    signal.addEventListener("abort", () => this.filtered.abort());
  }

  /**
   * @param {number} place
   * @param {Visit} [visit]
   */
  choose(place, visit) {
    this.chosen = place;
    this.box.mark(this.matches.indexOf(place));
    this.sayWhich();
    this.show(place + 1, visit);
  }

  /** @private */
  sayWhich() {
    byId("which").textContent = `Pattern ${count(this.chosen + 1)} of ${count(this.all)}`;
  }

  /** @private Lists the patterns that match the search. */
  filter() {
    const { entries, all } = this;
    const words = search.value.split(/\s+/).filter(Boolean);
    const matches = (this.matches = entries.search(words));
    byId("pattern-count").textContent =
      (words.length ? `${count(matches.length)} of ` : "") +
      count(all) +
      howManyListed(entries.size, all);
    this.filtered.abort();
    this.filtered = new AbortController();
    const box = showList("patterns", this.filtered.signal, {
      size: matches.length,
      cells: (row) => this.cellsOf(matches[row]),
      choose: (row) => this.choose(matches[row]),
    });
    box.mark(matches.indexOf(this.chosen));
    return box;
  }

  /**
   * @private
   * @param {number} place
   */
  cellsOf(place) {
    const { line, population, status } = this.entries.at(place);
    const label = this.entries.labelAt(place);
    const tag = TAGS[status] && make("span", "tag", TAGS[status]);
    const title = make("span", this.entries.nameAt(place) ? "" : "quiet", tag, label || "No name");
    return [
      make("span", "", count(place + 1)),
      Object.assign(title, { title: label }),
      make("span", "", count(population)),
      make("span", "", count(line)),
    ];
  }
}
