// Cell to byte, and byte to cell.
import { overlap, PLANE } from "./camera.js";
import { byId } from "./dom.js";
import { blockAt } from "./lists.js";
import { Latest } from "./reader.js";
import { rowOf } from "./rows.js";
import { bytesOf, restOfCount } from "./spelling.js";
import { Status } from "./status.js";
import { TextView } from "./text.js";
import { count, point } from "./words.js";

/**
 * Pointing gives way to a pin. A step by key releases it, and a choice sets it.
 * @typedef {"point" | "step" | "choose"} Gesture
 */

const MAX_USES = 2000;

/** @param {Link} link */
const cellsOf = ({ left, right, y }) => ({ left, top: y, right, bottom: y });
/** @param {Link} link */
const cellOf = ({ x, y }) => ({ left: x, top: y, right: x, bottom: y });

export class Linking {
  /**
   * @param {Pattern} pattern
   * @param {import("./reader.js").Reader} reader
   * @param {import("./picture.js").Picture} picture
   */
  constructor(pattern, reader, picture) {
    this.pattern = pattern;
    this.reader = reader;
    this.picture = picture;
    this.text = new TextView(pattern, reader, picture.signal, (offset, gesture) =>
      this.fromByte(offset, gesture),
    );
    this.status = new Status(pattern, (offset) => this.goToByte(offset));
    this.latest = new Latest();
    this.pin(false);
  }

  /** @param {boolean} pinned */
  pin(pinned) {
    byId("unpin").hidden = !pinned;
  }

  /**
   * Lights the live cell that is nearest to the middle of an area, or else the cell at its middle.
   * @param {Area} area
   * @param {Gesture} gesture
   */
  fromCells(area, gesture) {
    this.run(gesture, async () => {
      const [x, y] = [(area.left + area.right) >> 1n, (area.top + area.bottom) >> 1n];
      const middle = { left: x, top: y, right: x, bottom: y };
      let link = await this.linkIn(area);
      if (link && !link.alive) link = await this.linkIn(middle);
      if (link) return this.showLink(link, true);
      this.picture.light(middle);
      this.text.light({ offset: 0, bytes: 0 }, false);
      this.status.say(`Dead cell ${point(x, y)} has no byte of its own`);
    });
  }

  /**
   * @param {number} offset
   * @param {Gesture} gesture
   */
  fromByte(offset, gesture) {
    this.run(gesture, async () => {
      const node = await this.reader.ask("nodeAt", offset);
      if (node) return this.showNode(node, gesture === "choose");
      const link = await this.linkAt(offset);
      if (link) this.picture.reveal(cellOf(link), gesture === "choose");
      if (link) return this.showLink(link, false);
      this.picture.light(null);
      this.text.light({ offset, bytes: 1 }, false);
      this.status.say(`No cell at ${this.status.byteAt(offset)}`);
    });
  }

  /** @param {number} offset */
  goToByte(offset) {
    this.text.light({ offset, bytes: 1 }, true);
    this.fromByte(offset, "choose");
  }

  /** @param {number} place */
  fromBlock(place) {
    this.run("choose", async () => {
      const { offset, area, guessed } = blockAt(this.pattern.table, place);
      this.picture.showBlock(area);
      this.text.light(
        { offset, bytes: Math.max(rowOf(this.pattern, offset).row.end - offset, 1) },
        true,
      );
      const where =
        point(area.left, area.top) + (guessed ? ", a guess since its position is damaged" : "");
      this.status.say(`Block ${count(place + 1)} at ${where} ↔ ${this.status.byteAt(offset)}`);
    });
  }

  /** @param {Diagnostic} diagnostic */
  fromDiagnostic({ offset, length, severity, message }) {
    this.text.light({ offset, bytes: Math.max(length, 1) }, true);
    this.run("choose", async () => {
      const link = await this.linkAt(offset);
      this.picture.light(link && cellsOf(link));
      if (link) this.picture.reveal(cellOf(link), true);
      this.text.light({ offset, bytes: Math.max(length, 1) }, true);
      this.status.say(`At ${this.status.byteAt(offset)}, ${severity}: ${message}`);
    });
  }

  /**
   * @private
   * @param {Gesture} gesture
   * @param {() => Promise<void>} task
   */
  run(gesture, task) {
    if (gesture === "point" && !byId("unpin").hidden) return;
    this.pin(gesture === "choose");
    this.latest.run(task);
  }

  /**
   * @private
   * @param {Area} area
   */
  async linkIn(area) {
    const inside = overlap(area, this.pattern.facts.status === "unsupported" ? null : PLANE);
    return inside && this.reader.ask("linkIn", inside);
  }

  /**
   * @private
   * @param {number} offset
   */
  async linkAt(offset) {
    if (this.pattern.facts.status === "unsupported") return null;
    const direct = await this.reader.ask("linkAt", offset);
    const rest = restOfCount(this.pattern, offset);
    const link = direct ?? (rest === offset ? null : await this.reader.ask("linkAt", rest));
    return link && (direct || bytesOf(this.pattern, link).offset <= offset) ? link : null;
  }

  /**
   * @private
   * @param {Link} link
   * @param {boolean} scroll
   */
  async showLink(link, scroll) {
    const other = link.alive ? null : await this.linkIn(cellOf(link));
    const stretch = bytesOf(this.pattern, link);
    this.picture.light(cellsOf(link));
    this.text.light(stretch, scroll);
    this.status.sayLink(link, stretch.offset, other?.alive ? other : null);
  }

  /**
   * @private
   * @param {TreeNode} node
   * @param {boolean} close whether to zoom to one of its places
   */
  async showNode(node, close) {
    const { picture, reader } = this;
    const inView = (/** @type {number} */ most) =>
      reader.ask("uses", node.number, picture.camera.view(), most);
    const [first] = [...(await inView(1)), ...(await reader.ask("uses", node.number, PLANE, 1))];
    if (first && close) picture.showBlock(first);
    else if (first) picture.reveal(first, false);
    const uses = await inView(MAX_USES + 1);
    picture.light(null, uses.slice(0, MAX_USES));
    this.text.light(node, false);
    this.status.sayNode(
      node,
      first ? Math.min(uses.length, MAX_USES) : null,
      uses.length > MAX_USES,
    );
  }
}
