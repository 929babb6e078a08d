// A list of any length, of which only the rows in view exist.
import { clamp, make } from "./dom.js";

// Browsers cap an element's height, so past this the scroll bar is scaled.
const MAX_HEIGHT = 4e6;

export class Scroller {
  /**
   * @param {HTMLElement} element
   * @param {AbortSignal} signal ends its life
   * @param {{count: number, height: number, makeRow: (place: number) => HTMLElement, onDraw: () => void}} rows
   */
  constructor(element, signal, rows) {
    this.element = element;
    this.rows = rows;
    /** @type {Map<number, HTMLElement>} */
    this.shown = new Map();
    this.position = 0;
    this.scrollTop = 0;
    this.window = make("div", "window");
    const track = make("div", "track", this.window);
    track.style.height = `${Math.min(this.height, MAX_HEIGHT)}px`;
    element.replaceChildren(track);
    element.scrollTo(0, 0);

    element.addEventListener("scroll", () => this.followBar(), { signal });
    element.addEventListener("wheel", (event) => this.followWheel(event), {
      signal,
      passive: false,
    });
    const observer = new ResizeObserver(() => this.moveTo(this.position));
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get height() {
    return this.rows.count * this.rows.height;
  }

  /** The place of the row at the top, with the share of it that is out of view. */
  get topRow() {
    return this.position / this.rows.height;
  }

  /** How many rows fit. */
  get page() {
    return Math.max(Math.floor(this.element.clientHeight / this.rows.height), 1);
  }

  /**
   * Scrolls to a row, unless it is in view.
   * @param {number} place
   */
  reveal(place) {
    const top = place * this.rows.height;
    const spare = this.element.clientHeight - this.rows.height;
    const nearest = clamp(this.position, top - spare, top);
    this.moveTo(
      Math.abs(nearest - this.position) <= 2 * this.rows.height ? nearest : top - spare / 2,
    );
  }

  /**
   * Scrolls until this row is at the top.
   * @param {number} place
   */
  showFrom(place) {
    this.moveTo(place * this.rows.height);
  }

  /** @private Pixels of the list for each pixel of the bar. */
  get gearing() {
    const view = this.element.clientHeight;
    return this.height > MAX_HEIGHT ? (this.height - view) / (MAX_HEIGHT - view) : 1;
  }

  /** @private */
  followBar() {
    if (this.element.scrollTop !== this.scrollTop)
      this.moveTo(this.element.scrollTop * this.gearing);
  }

  /**
   * @private
   * @param {WheelEvent} event
   */
  followWheel(event) {
    if (this.gearing === 1 || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    this.element.scrollLeft += event.deltaX;
    this.moveTo(this.position + event.deltaY * (event.deltaMode ? this.rows.height : 1));
  }

  /**
   * @private
   * @param {number} position
   */
  moveTo(position) {
    const { element, rows } = this;
    this.position = clamp(position, 0, Math.max(this.height - element.clientHeight, 0));
    if (Math.abs(element.scrollTop - this.position / this.gearing) >= 1)
      element.scrollTop = this.position / this.gearing;
    this.scrollTop = element.scrollTop;

    const first = Math.floor(this.position / rows.height);
    const shown = new Map();
    for (let place = first; place < Math.min(first + this.page + 2, rows.count); place++) {
      shown.set(place, this.shown.get(place) ?? rows.makeRow(place));
    }
    // Rows that stay are not touched, so a click or a selection in them goes on.
    for (const [place, row] of this.shown) if (!shown.has(place)) row.remove();
    const kept = [...shown.keys()].find((place) => this.shown.has(place)) ?? Infinity;
    const added = [...shown].filter(([place]) => !this.shown.has(place));
    this.window.prepend(...added.filter(([place]) => place < kept).map(([, row]) => row));
    this.window.append(...added.filter(([place]) => place > kept).map(([, row]) => row));
    this.shown = shown;
    this.window.style.height = `${Math.min(element.clientHeight, this.height)}px`;
    this.window.style.setProperty("--lift", `${Math.round(first * rows.height - this.position)}px`);
    rows.onDraw();
  }
}
