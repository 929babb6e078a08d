// The text of the file, with an element for each character in view.
import { characterAt, insertedBy } from "./characters.js";
import { byId, clamp, make, press } from "./dom.js";
import { Latest } from "./reader.js";
import { rowAt, rowOf } from "./rows.js";
import { Scroller } from "./scroller.js";
import { hex } from "./words.js";

export class TextView {
  /** @param {import("./linking.js").Linking} linking */
  constructor(linking) {
    const { pattern, reader } = linking;
    const { signal } = linking.picture;
    this.linking = linking;
    this.pattern = pattern;
    this.reader = reader;
    this.inking = new Latest();
    /** @type {Map<number, Diagnostic[]>} */
    this.byLine = new Map();
    for (const diagnostic of pattern.facts.diagnostics) {
      if (!this.byLine.get(diagnostic.line)?.push(diagnostic))
        this.byLine.set(diagnostic.line, [diagnostic]);
    }

    this.element = byId("text");
    this.digits = Math.max(pattern.bytes.length.toString(16).length, 2);
    this.element.style.setProperty("--line-digits", String(String(pattern.rows.count).length));
    this.scroller = new Scroller(this.element, signal, {
      count: pattern.rows.count,
      height: 20,
      makeRow: (place) => this.makeRow(place),
      onDraw: () => this.paint(),
    });
    this.element.addEventListener("pointermove", (event) => this.point(event, "point"), { signal });
    this.element.addEventListener("click", (event) => this.point(event, "click"), { signal });
    this.element.addEventListener("keydown", (event) => this.key(event), { signal });
    this.scroller.showFrom(rowOf(pattern, linking.place.offset).place - 1);
    this.reveal(linking.place.offset);
  }

  /**
   * Lights the bytes of the user's place.
   * @param {boolean} scrolls whether to bring them into view
   */
  show(scrolls) {
    const { offset, litBytes } = this.linking.place;
    if (scrolls && litBytes.bytes !== 0) this.reveal(offset);
    else this.paint();
  }

  /**
   * @private
   * @param {number} offset
   */
  reveal(offset) {
    const { place, row } = rowOf(this.pattern, offset);
    this.scroller.reveal(place);
    const shown = this.scroller.shown.get(place);
    const [gutter, text] = /** @type {HTMLElement[]} */ ([...(shown?.children ?? [])]);
    if (!text) return;
    const across =
      (text.offsetWidth * (Math.min(offset, row.end) - row.start)) / (row.end - row.start || 1);
    const room = this.element.clientWidth - gutter.offsetWidth - 40;
    this.element.scrollLeft = clamp(this.element.scrollLeft, across - room, across);
  }

  /**
   * @private
   * @param {number} place
   */
  makeRow(place) {
    const row = rowAt(this.pattern, place);
    const here = (this.byLine.get(row.line) ?? []).filter(
      ({ offset }) => offset >= row.start && (offset < row.next || row.isLast),
    );
    const text = make("span", "characters");
    for (let at = row.start; at < row.end; ) {
      const [shown, size] = characterAt(this.pattern.bytes, at);
      const fault = here.find(({ offset, length }) => offset < at + size && at < offset + length);
      const character = make("i", fault?.severity ?? "", shown);
      character.dataset.offset = String(at);
      text.append(character);
      at += size;
    }
    // A line's end, and the file's, has an element too, so that it can be lit.
    const end = row.endsLine ? make("i", "") : "";
    if (end) Object.assign(end.dataset, { offset: row.end, size: row.next - row.end || 1 });
    const line = make("span", "line", row.continues ? "↳" : String(row.line));
    const gutter = make("span", "gutter", line, hex(row.start, this.digits));
    const remarks = [...new Map(here.map((one) => [one.code, one])).values()]
      .slice(0, 3)
      .map(({ severity, code, message }) =>
        Object.assign(make("span", `tag ${severity}`, code), { title: message }),
      );
    const worst = here.find(({ severity }) => severity !== "note") ?? here[0];
    const { part } = this.pattern.facts;
    if (part && row.next > part.offset && row.start < part.end) gutter.classList.add("inside");
    return make(
      "div",
      `row ${worst ? `has-${worst.severity}` : ""}`,
      gutter,
      text,
      end,
      ...remarks,
    );
  }

  /** @private */
  characters() {
    const all = [...this.element.querySelectorAll("i")];
    return all.map((element) => {
      const at = Number(element.dataset.offset);
      const { size } = element.dataset;
      const next = at + (size ? Number(size) : characterAt(this.pattern.bytes, at)[1]);
      return { element, at, next, isEnd: Boolean(size) };
    });
  }

  /** @private Marks the user's place now, and the bytes of live cells once the worker has named them. */
  paint() {
    const { offset, litBytes, edits } = this.linking.place;
    for (const { element, at, next, isEnd } of this.characters()) {
      const meets = (/** @type {number} */ start, /** @type {number} */ size) =>
        size !== 0 && at < start + size && start < next;
      // A line end inside the lit bytes spells nothing.
      const isLit = meets(litBytes.offset, isEnd ? Math.min(litBytes.bytes, 1) : litBytes.bytes);
      element.classList.toggle("lit", isLit);
      element.classList.toggle("here", isLit && litBytes.bytes > next - at && meets(offset, 1));
      element.classList.toggle(
        "removed",
        edits.some((edit) => meets(edit.offset, edit.length)),
      );
      const inserting = edits.find((edit) => edit.text && meets(edit.offset + edit.length, 1));
      if (inserting) element.dataset.inserted = insertedBy(inserting);
      else delete element.dataset.inserted;
    }
    this.inking.run(async () => {
      const shown = this.characters();
      if (shown.length === 0 || this.pattern.facts.status === "unsupported") return;
      const first = shown[0].at;
      const live = await this.reader.ask(
        "liveBytes",
        first,
        shown[shown.length - 1].at + 1 - first,
      );
      for (const { element, at } of shown) element.classList.toggle("live", live[at - first] === 1);
    });
  }

  /**
   * @private
   * @param {MouseEvent} event
   * @param {"point" | "click"} gesture
   */
  point(event, gesture) {
    const { offset } = /** @type {HTMLElement} */ (event.target).dataset;
    if (offset === undefined) return;
    this.linking.fromByte(Number(offset), gesture);
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  key(event) {
    const { pattern, linking } = this;
    const cursor = linking.place.offset;
    const { place, row } = rowOf(pattern, cursor);
    const lastPlace = pattern.rows.count - 1;
    const next = cursor + characterAt(pattern.bytes, cursor)[1];
    /** @param {number} offset */
    const moveTo = (offset) => {
      let first = clamp(offset, 0, pattern.bytes.length);
      // To the first byte of its character.
      for (let back = 1; back < 4 && back <= offset; back++) {
        if (characterAt(pattern.bytes, offset - back)[1] > back) first = offset - back;
      }
      linking.fromByte(first, "step");
    };
    /**
     * @param {number} rows
     * @param {number} column
     */
    const down = (rows, column = cursor - row.start) => {
      const { start, end } = rowAt(pattern, clamp(place + rows, 0, lastPlace));
      moveTo(Math.max(Math.min(start + column, end - 1), start));
    };
    press(event, {
      ArrowLeft: () =>
        cursor > row.start || place === 0 ? moveTo(cursor - 1) : down(-1, Infinity),
      ArrowRight: () =>
        next < row.end ? moveTo(next) : down(1, place === lastPlace ? Infinity : 0),
      ArrowUp: () => down(-1),
      ArrowDown: () => down(1),
      PageUp: () => down(-this.scroller.page),
      PageDown: () => down(this.scroller.page),
      Home: () => moveTo(0),
      End: () =>
        down(rowOf(pattern, Math.max(pattern.bytes.length - 1, 0)).place - place, Infinity),
      Enter: () => linking.fromByte(cursor, "go"),
    });
  }
}
