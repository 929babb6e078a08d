// Which part of the plane is on the canvas. A double cannot hold a 64-bit position, so the centre
// is a BigInt, in 65,536ths of a cell.
import { clamp } from "./dom.js";

const BITS = 16n;
const UNIT = 65536;

export const PLANE = {
  left: -(2n ** 63n),
  top: -(2n ** 63n),
  right: 2n ** 63n - 1n,
  bottom: 2n ** 63n - 1n,
};

export class Camera {
  constructor() {
    this.x = 0n;
    this.y = 0n;
    /** Canvas pixels along the side of a cell. */
    this.zoom = 1;
    this.width = 1;
    this.height = 1;
  }

  /** @param {bigint} x */
  screenX(x) {
    return (Number((x << BITS) - this.x) / UNIT) * this.zoom + this.width / 2;
  }

  /** @param {bigint} y */
  screenY(y) {
    return (Number((y << BITS) - this.y) / UNIT) * this.zoom + this.height / 2;
  }

  /**
   * The cells under a rectangle of the canvas.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   * @returns {Area}
   */
  areaUnder(left, top, right, bottom) {
    return {
      left: (this.x + this.units(left - this.width / 2)) >> BITS,
      top: (this.y + this.units(top - this.height / 2)) >> BITS,
      right: (this.x + this.units(right - this.width / 2)) >> BITS,
      bottom: (this.y + this.units(bottom - this.height / 2)) >> BITS,
    };
  }

  /**
   * The cells in view, or the nearest of the plane if none is.
   * @returns {Area}
   */
  view(margin = 0) {
    const { left, top, right, bottom } = this.areaUnder(
      margin,
      margin,
      this.width - 1 - margin,
      this.height - 1 - margin,
    );
    const inside = (/** @type {bigint} */ side) => clamp(side, PLANE.left, PLANE.right);
    return { left: inside(left), top: inside(top), right: inside(right), bottom: inside(bottom) };
  }

  /** The cells that are far enough from the edges to be seen well. */
  innerView() {
    return this.view(8);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.x += this.units(across);
    this.y += this.units(down);
  }

  /**
   * Zooms about a point of the canvas.
   * @param {number} factor
   */
  magnify(factor, x = this.width / 2, y = this.height / 2) {
    this.pan(x - this.width / 2, y - this.height / 2);
    this.zoom = clamp(this.zoom * factor, 2 ** -60, 160);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** @param {Area} area */
  centre({ left, top, right, bottom }) {
    this.x = ((left + right + 1n) << BITS) / 2n;
    this.y = ((top + bottom + 1n) << BITS) / 2n;
  }

  /**
   * @param {Area} area
   * @param {number} most the greatest zoom to use
   */
  fit(area, most) {
    const across = this.width / Number(area.right - area.left + 1n);
    const down = this.height / Number(area.bottom - area.top + 1n);
    const zoom = Math.min(0.88 * across, 0.88 * down, most);
    // Whole pixels keep small cells even.
    this.zoom = zoom >= 2 ? Math.floor(zoom) : zoom;
    this.centre(area);
  }

  /**
   * @private
   * @param {number} pixels
   */
  units(pixels) {
    return BigInt(Math.round((pixels / this.zoom) * UNIT));
  }
}

/**
 * @param {Area} a
 * @param {Area | null} b
 * @returns {Area | null}
 */
export function overlap(a, b) {
  if (!b || a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top)
    return null;
  return {
    left: clamp(a.left, b.left, b.right),
    top: clamp(a.top, b.top, b.bottom),
    right: clamp(a.right, b.left, b.right),
    bottom: clamp(a.bottom, b.top, b.bottom),
  };
}

/**
 * @param {Cell} cell
 * @returns {Area}
 */
export const areaOf = ({ x, y }) => ({ left: x, top: y, right: x, bottom: y });
