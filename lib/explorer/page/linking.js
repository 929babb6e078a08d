// The one place where the user is. Every gesture changes it, and both panes are drawn from it.
import { areaOf, overlap, PLANE } from "./camera.js";
import { byId } from "./dom.js";
import { blockAt } from "./lists.js";
import { Latest } from "./reader.js";
import { rowOf } from "./rows.js";
import { Status } from "./status.js";
import { TextView } from "./text.js";
import { count, point } from "./words.js";

/**
 * Pointing gives way to a pin, and a step by key releases it. A click sets it, and so does going
 * somewhere from outside the panes, as from a list.
 * @typedef {"point" | "step" | "click" | "go"} Gesture
 */

/**
 * What a gesture has led to: the parts of the place that it sets, and a function that says so.
 * `frame` is an area that is to fill the picture, and `keepsView` forbids any move of it.
 * @typedef {Partial<Place> & {say: () => void, frame?: Area | undefined, keepsView?: boolean}} Arrival
 */

const MAX_USES = 2000;

/** @type {Place} */
const NOWHERE = {
  offset: 0,
  cell: null,
  litBytes: { offset: 0, bytes: 0 },
  litCells: [],
  isNear: false,
  edits: [],
  block: null,
  node: null,
};

/** @param {Link} link */
const litBy = ({ x, y, left, right, others, offset, bytes }) => ({
  cell: { x, y },
  litCells: [{ left, top: y, right, bottom: y }, ...others],
  litBytes: { offset, bytes },
});

export class Linking {
  /**
   * @param {Pattern} pattern
   * @param {import("./reader.js").Reader} reader
   * @param {import("./picture.js").Picture} picture
   * @param {import("./patterns.js").PatternList | null} list
   */
  constructor(pattern, reader, picture, list) {
    this.list = list;
    this.pattern = pattern;
    this.reader = reader;
    this.picture = picture;
    this.place = { ...NOWHERE, offset: pattern.facts.part?.offset ?? 0 };
    this.isPinned = false;
    this.text = new TextView(this);
    this.status = new Status(pattern, (offset) => this.fromByte(offset, "go"));
    this.finding = new Latest();
    this.outlining = new Latest();
    picture.onMove = () => this.outlineUses();
    this.pin(false);
    this.status.setBusy(false);
  }

  /** @param {boolean} pinned */
  pin(pinned) {
    this.isPinned = pinned;
    byId("unpin").hidden = !pinned;
  }

  /**
   * Goes to the live cell that is nearest to the middle of an area, or else to the cell at its middle.
   * @param {Area} area
   * @param {Gesture} gesture
   */
  fromCells(area, gesture) {
    const cell = { x: (area.left + area.right) >> 1n, y: (area.top + area.bottom) >> 1n };
    this.move(gesture, { cell }, async () => {
      let link = await this.linkIn(area);
      if (link && !link.alive) link = await this.linkIn(areaOf(cell));
      if (link) return { ...(await this.arrivalAt(link)), offset: link.offset };
      const say = () =>
        this.status.say(`Dead cell ${point(cell.x, cell.y)} has no byte of its own`);
      return { cell, litCells: [areaOf(cell)], say };
    });
  }

  /**
   * @param {number} offset
   * @param {Gesture} gesture
   */
  fromByte(offset, gesture) {
    const other = this.otherPatternAt(offset);
    if (other !== null && (gesture === "go" || gesture === "click"))
      return this.list?.choose(other, { offset, gesture, topRow: this.text.scroller.topRow });
    this.move(gesture, { offset }, () => this.arrivalAtByte(offset, gesture));
  }

  /** @param {Visit} visit */
  fromVisit({ offset, gesture, topRow }) {
    this.text.scroller.showFrom(topRow);
    // The picture stays fitted, since the user has yet to see this pattern whole.
    this.move(gesture, { offset }, async () => ({
      ...(await this.arrivalAtByte(offset, gesture)),
      keepsView: true,
    }));
  }

  /** @param {number} number */
  fromBlock(number) {
    const { offset, area, guessed } = blockAt(this.pattern.table, number);
    const bytes = Math.max(rowOf(this.pattern, offset).row.end - offset, 1);
    const where =
      point(area.left, area.top) + (guessed ? ", a guess since its position is damaged" : "");
    const say = () =>
      this.status.say(`Block ${count(number + 1)} at ${where} ↔ ${this.status.byteAt(offset)}`);
    this.move("go", { offset }, async () => ({
      litBytes: { offset, bytes },
      block: area,
      frame: area,
      say,
    }));
  }

  /** @param {Diagnostic} diagnostic */
  fromDiagnostic(diagnostic) {
    const { offset, length, edits } = diagnostic;
    this.move("go", { offset }, async () => {
      const arrival = await this.arrivalAtByte(offset, "go");
      const near = arrival.isNear ? arrival.cell : null;
      const say = () => this.status.sayDiagnostic(diagnostic, near);
      return { ...arrival, litBytes: { offset, bytes: Math.max(length, 1) }, edits, say };
    });
  }

  /**
   * Gives the live cell of an area that is nearest to its middle, if it has one.
   * @param {Area} area
   */
  async liveCellIn(area) {
    const link = await this.linkIn(area);
    return link?.alive ? link : null;
  }

  /**
   * Gives the place in the list of the pattern that has this byte, unless that is the one shown.
   * @private
   * @param {number} offset
   */
  otherPatternAt(offset) {
    const { list, pattern } = this;
    const place = list?.entries.placeOf(offset, rowOf(pattern, offset).row.line) ?? -1;
    return place === -1 || place + 1 === pattern.facts.part?.index ? null : place;
  }

  /**
   * The byte or the cell of the gesture counts at once, so that the next key moves on from it. The
   * rest of the place follows once the worker has answered, unless a newer gesture has come by then.
   * @private
   * @param {Gesture} gesture
   * @param {{offset: number} | {cell: Cell}} start
   * @param {() => Promise<Arrival>} find
   */
  move(gesture, start, find) {
    if (gesture === "point" && this.isPinned) return;
    this.pin(gesture === "click" || gesture === "go");
    const started = (this.place = { ...this.place, ...start });
    this.status.setBusy(true);
    this.finding.run(async () => {
      const { say, frame, keepsView, ...found } = await find();
      if (this.place !== started) return;
      const { cell } = (this.place = { ...NOWHERE, offset: started.offset, ...found });
      // The pane that is under the pointer must not move. The picture zooms in to a cell that was
      // asked for in any other way than by pointing, or by a click on the picture itself.
      const isByPointer = gesture === "point" || gesture === "click";
      const isInPicture = isByPointer && "cell" in start;
      this.text.show(isInPicture || !isByPointer);
      this.picture.show(this.place);
      say();
      if (frame && !keepsView) this.picture.frame(frame);
      const zooms = gesture === "step" ? "cell" in start : gesture !== "point";
      if (cell && !isInPicture && !keepsView) this.picture.reveal(areaOf(cell), zooms);
      this.outlineUses();
      if (!this.place.node) this.status.setBusy(false);
    });
  }

  /**
   * @private
   * @param {number} offset
   * @param {Gesture} gesture
   * @returns {Promise<Arrival>}
   */
  async arrivalAtByte(offset, gesture) {
    const litBytes = { offset, bytes: 1 };
    const other = this.otherPatternAt(offset);
    const here =
      other === null
        ? `No cell at ${this.status.byteAt(offset)}`
        : `Pattern ${count(other + 1)} has ${this.status.byteAt(offset)}; a click or Enter chooses it`;
    if (other !== null || this.pattern.facts.status === "unsupported")
      return { litBytes, say: () => this.status.say(here) };
    const node = await this.reader.ask("nodeAt", offset);
    if (node) return this.arrivalAtNode(node, offset, gesture);
    const link = await this.reader.ask("linkAt", offset, PLANE);
    if (link) return this.arrivalAt(link);
    const near = await this.reader.ask("linkNear", offset);
    if (!near) return { litBytes, say: () => this.status.say(here) };
    const { x, y } = near;
    const say = () => this.status.say(`${here}; the nearest in the text is ${point(x, y)}`);
    return { litBytes, cell: { x, y }, isNear: true, say };
  }

  /**
   * A node stands in many places. One in view is taken first, and pointing takes no other.
   * @private
   * @param {TreeNode} node
   * @param {number} offset
   * @param {Gesture} gesture
   * @returns {Promise<Arrival>}
   */
  async arrivalAtNode(node, offset, gesture) {
    const { reader, status } = this;
    const inView = await reader.ask("linkAt", offset, this.picture.camera.innerView());
    const link = inView ?? (gesture === "point" ? null : await reader.ask("linkAt", offset, PLANE));
    if (link) return { ...(await this.arrivalAt(link)), node };
    const [use] = [
      ...(await this.usesOf(node, 1)),
      ...(await reader.ask("uses", node.number, PLANE, 1)),
    ];
    const say = () =>
      status.say(
        `Node ${count(node.number)}${use ? "" : " adds no cell to the pattern"} ↔ ${status.byteAt(node.offset)}`,
      );
    const isInView = use && overlap(use, this.picture.camera.view());
    const frames = gesture !== "point" && !(gesture === "step" && isInView);
    return { litBytes: node, node: use ? node : null, frame: frames ? use : undefined, say };
  }

  /**
   * @private
   * @param {Link} link
   * @returns {Promise<Arrival>}
   */
  async arrivalAt(link) {
    const live = link.alive ? null : await this.liveCellIn(areaOf(link));
    return { ...litBy(link), say: () => this.status.sayLink(link, live) };
  }

  /** @private The uses in view change with the camera, as well as with the place. */
  outlineUses() {
    const { place, picture, status } = this;
    const { node } = place;
    if (!node) return;
    status.setBusy(true);
    this.outlining.run(async () => {
      const uses = await this.usesOf(node, MAX_USES + 1);
      if (this.place !== place || this.outlining.next) return;
      picture.outline(uses.slice(0, MAX_USES));
      status.sayUses(node, Math.min(uses.length, MAX_USES), uses.length > MAX_USES);
      status.setBusy(false);
    });
  }

  /**
   * @private
   * @param {TreeNode} node
   * @param {number} most
   */
  usesOf(node, most) {
    return this.reader.ask("uses", node.number, this.picture.camera.view(), most);
  }

  /**
   * @private
   * @param {Area} area
   */
  async linkIn(area) {
    const inside = overlap(area, this.pattern.facts.status === "unsupported" ? null : PLANE);
    return inside && this.reader.ask("linkIn", inside);
  }
}
