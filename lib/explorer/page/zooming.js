// Zooming that keeps a cell in its place. From afar a pixel holds many cells, so a zoom about a mere
// point of the canvas soon loses the dot that the user meant.
import { areaOf, overlap } from "./camera.js";
import { Latest } from "./reader.js";

export class Zooming {
  /** @param {import("./linking.js").Linking} linking */
  constructor(linking) {
    this.linking = linking;
    this.picture = linking.picture;
    this.camera = linking.picture.camera;
    /** @type {Cell | null} This is the live cell that the latest wheel or pinch has found. */
    this.anchor = null;
    this.seeking = new Latest();
  }

  /** Whether cells are too small to hit. */
  get isFar() {
    return this.camera.zoom < 4 * devicePixelRatio;
  }

  /** The cell where the user is, unless it is out of view. */
  get cellInView() {
    const { cell } = this.linking.place;
    return cell && overlap(areaOf(cell), this.camera.view()) && cell;
  }

  /**
   * Zooms about a cell, or with none about a point of the canvas, which by default is its middle.
   * @param {Cell | null} cell
   * @param {number} factor
   * @param {number[]} otherwise
   */
  about(cell, factor, ...otherwise) {
    const [x, y] = cell ? this.middleOf(cell) : otherwise;
    this.camera.magnify(factor, x, y);
    this.picture.moved();
    if (cell) this.picture.reveal(areaOf(cell), false);
  }

  /**
   * Zooms about the lit cell or a live one within reach of a point, or else about that point.
   * @param {number} factor
   * @param {number[]} point
   * @param {number} reach
   */
  near(factor, [x, y], reach) {
    const isNear = (/** @type {Cell | null} */ cell) => {
      const [across, down] = cell ? this.middleOf(cell) : [Infinity, Infinity];
      return Math.hypot(across - x, down - y) <= Math.SQRT2 * reach;
    };
    if (!isNear(this.anchor)) this.seek([x, y], reach);
    const { isPinned, place } = this.linking;
    const cells = [isPinned ? place.cell : null, this.anchor, place.cell];
    this.about(cells.find(isNear) ?? null, factor, x, y);
  }

  /**
   * Looks for a live cell to zoom about.
   * @param {number[]} point
   * @param {number} reach
   */
  seek([x, y], reach) {
    if (!this.isFar) return;
    const area = this.camera.areaUnder(x - reach, y - reach, x + reach, y + reach);
    this.seeking.run(async () => {
      this.anchor = await this.linking.liveCellIn(area);
    });
  }

  /**
   * @private
   * @param {Cell} cell
   */
  middleOf({ x, y }) {
    const { camera } = this;
    return [camera.screenX(x) + camera.zoom / 2, camera.screenY(y) + camera.zoom / 2];
  }
}
