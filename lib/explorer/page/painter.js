// Draws one frame of the picture.
import { areaOf } from "./camera.js";
import { clamp } from "./dom.js";

/** @typedef {{area: Area, shift: number, image: HTMLCanvasElement, tints: HTMLCanvasElement | null, specks: Speck[], blocks: Area[]}} Layer */
/** @typedef {{at: number, colour: number[] | undefined}} Speck */
/** @typedef {{layer: Layer | null, place: Place | null, uses: Area[], edge: Area | null}} Scene */

// So few shaded pixels would be lost on a screen, so each gets a dot.
const MAX_SPECKS = 400;
// In CSS pixels.
const LEAST_THICKNESS = 4;

/** @param {ImageData} pixels */
function imageOf(pixels) {
  const image = Object.assign(document.createElement("canvas"), {
    width: pixels.width,
    height: pixels.height,
  });
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  return image;
}

/**
 * Turns the worker's opacities and states into images.
 * @param {Area} area
 * @param {number} shift
 * @param {Tile} tile
 * @param {Area[]} blocks
 * @param {number[][]} colours red, green and blue, for each state above 1
 * @returns {Layer}
 */
export function makeLayer(area, shift, { shades, states }, blocks, colours) {
  const by = BigInt(shift);
  const width = Number((area.right >> by) - (area.left >> by)) + 1;
  const pixels = new ImageData(width, shades.length / width);
  const tints = states.length === 0 ? null : new ImageData(width, pixels.height);
  const specks = [];
  for (let at = 0; at < shades.length; at++) {
    if (shades[at] === 0) continue;
    pixels.data[4 * at + 3] = shades[at];
    const colour = tints ? colours[states[at]] : undefined;
    if (tints && colour) {
      for (let part = 0; part < 3; part++) tints.data[4 * at + part] = colour[part];
      tints.data[4 * at + 3] = 255;
    }
    if (specks.length <= MAX_SPECKS) specks.push({ at, colour });
  }
  return {
    area,
    shift,
    image: imageOf(pixels),
    tints: tints && imageOf(tints),
    specks: specks.length > MAX_SPECKS ? [] : specks,
    blocks,
  };
}

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./camera.js").Camera} camera
   */
  constructor(canvas, camera) {
    this.camera = camera;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.style = getComputedStyle(canvas);
  }

  clear() {
    this.pen.clearRect(0, 0, this.pen.canvas.width, this.pen.canvas.height);
  }

  /** @param {Scene} scene */
  paint({ layer, place, uses, edge }) {
    this.clear();
    if (layer) this.cells(layer);
    this.grid();
    this.origin();
    for (const outlined of layer?.blocks ?? []) this.outline(outlined, "--block", 1);
    if (edge) this.outline(edge, "--damage", 2);
    for (const use of uses) this.outline(use, "--lit", 2);
    if (place?.block) this.outline(place.block, "--block", 2.5);
    for (const lit of place?.litCells ?? []) this.spotlight(lit);
    if (place?.cell) this.markCell(place.cell, place);
  }

  /**
   * Shows which cell is meant, where the lit cells alone do not.
   * @private
   * @param {Cell} cell
   * @param {Place} place
   */
  markCell(cell, { isNear, litCells }) {
    const area = areaOf(cell);
    if (isNear) return this.encircle(area, "--lit", "nearest");
    if (litCells.length < 2 && litCells[0]?.left === litCells[0]?.right) return;
    if (this.camera.zoom < 6 * devicePixelRatio) this.encircle(area, "--accent");
    else this.outline(area, "--accent", 3);
  }

  /**
   * @private
   * @param {Layer} layer
   */
  cells({ area, shift, image, tints, specks }) {
    const { pen, camera } = this;
    const by = BigInt(shift);
    const x = Math.round(camera.screenX((area.left >> by) << by));
    const y = Math.round(camera.screenY((area.top >> by) << by));
    const side = camera.zoom * 2 ** shift;
    pen.imageSmoothingEnabled = side < 2;
    // From afar, a pattern that is long and thin would be a hair, so it is drawn thicker.
    const [width, height] = [image.width, image.height].map((size) =>
      Math.max(size * side, LEAST_THICKNESS * devicePixelRatio),
    );
    const [left, top] = [
      x - (width - image.width * side) / 2,
      y - (height - image.height * side) / 2,
    ];
    pen.drawImage(image, left, top, width, height);
    const ink = (pen.fillStyle = this.colour("--cell"));
    pen.globalCompositeOperation = "source-in";
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.globalCompositeOperation = "source-atop";
    if (tints) pen.drawImage(tints, left, top, width, height);
    pen.globalCompositeOperation = "source-over";
    const dot = 4 * devicePixelRatio;
    for (const { at, colour } of shift > 0 && side < dot ? specks : []) {
      pen.fillStyle = colour ? `rgb(${colour.join(" ")})` : ink;
      pen.fillRect(
        x + (at % image.width) * side - dot / 2,
        y + Math.floor(at / image.width) * side - dot / 2,
        dot,
        dot,
      );
    }
  }

  /** @private */
  grid() {
    const { pen, camera } = this;
    if (camera.zoom < 6 * devicePixelRatio) return;
    const { left, top, right, bottom } = camera.areaUnder(0, 0, camera.width, camera.height);
    pen.fillStyle = this.colour("--grid");
    for (let x = left; x <= right; x++)
      pen.fillRect(Math.round(camera.screenX(x)), 0, 1, camera.height);
    for (let y = top; y <= bottom; y++)
      pen.fillRect(0, Math.round(camera.screenY(y)), camera.width, 1);
  }

  /** @private Faint axes through the middle of cell 0, 0, which lie behind the cells, and a ring there. */
  origin() {
    const { pen, camera } = this;
    const x = Math.round(camera.screenX(0n) + camera.zoom / 2);
    const y = Math.round(camera.screenY(0n) + camera.zoom / 2);
    pen.fillStyle = pen.strokeStyle = this.colour("--origin");
    pen.globalCompositeOperation = "destination-over";
    pen.globalAlpha = 0.35;
    pen.fillRect(x, 0, 1, camera.height);
    pen.fillRect(0, y, camera.width, 1);
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = "source-over";
    this.ring(x + 0.5, y + 0.5, 4, 1.5);
    const margin = 5 * devicePixelRatio;
    pen.font = `${11 * devicePixelRatio}px system-ui, sans-serif`;
    pen.fillText("x = 0", x + margin, 3 * margin);
    pen.fillText("y = 0", margin, y - margin);
  }

  /**
   * @private
   * @param {Area} area
   */
  spotlight(area) {
    const [x, y, width, height] = this.rectangle(area);
    this.pen.fillStyle = this.colour("--lit");
    // Over live cells only, so that a lit dead cell stays empty.
    this.pen.globalCompositeOperation = "source-atop";
    this.pen.fillRect(x, y, width, height);
    this.pen.globalCompositeOperation = "source-over";
    this.outline(area, "--lit", 2);
    if (height < 8 * devicePixelRatio && width < 22 * devicePixelRatio)
      this.encircle(area, "--lit");
  }

  /**
   * @private
   * @param {Area} area
   * @param {string} colour
   */
  encircle(area, colour, label = "") {
    const { pen } = this;
    const [x, y, width, height] = this.rectangle(area);
    const radius = 11 + (0.7 * height) / devicePixelRatio;
    pen.strokeStyle = this.colour(colour);
    this.ring(x + width / 2, y + height / 2, radius, 2.5);
    // A rim in the colour of the ground keeps the label clear of the cells behind it.
    const left = x + width / 2 + (radius + 5) * devicePixelRatio;
    [pen.strokeStyle, pen.fillStyle] = [this.colour("--panel"), this.colour("--ink")];
    pen.strokeText(label, left, y + height / 2);
    pen.fillText(label, left, y + height / 2);
  }

  /**
   * @private
   * @param {Area} area
   * @param {string} colour
   * @param {number} weight
   */
  outline(area, colour, weight) {
    const [x, y, width, height] = this.rectangle(area);
    this.pen.strokeStyle = this.colour(colour);
    this.pen.lineWidth = weight * devicePixelRatio;
    this.pen.strokeRect(x + 0.5, y + 0.5, width, height);
  }

  /**
   * @private
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {number} weight
   */
  ring(x, y, radius, weight) {
    this.pen.lineWidth = weight * devicePixelRatio;
    this.pen.beginPath();
    this.pen.arc(x, y, radius * devicePixelRatio, 0, 2 * Math.PI);
    this.pen.stroke();
  }

  /**
   * Clipped a little outside the canvas, whose numbers are only floats.
   * @private
   * @param {Area} area
   */
  rectangle({ left, top, right, bottom }) {
    const { camera } = this;
    const [x, endX] = [left, right + 1n].map((side) =>
      Math.round(clamp(camera.screenX(side), -99, camera.width + 99)),
    );
    const [y, endY] = [top, bottom + 1n].map((side) =>
      Math.round(clamp(camera.screenY(side), -99, camera.height + 99)),
    );
    return [x, y, Math.max(endX - x, 1), Math.max(endY - y, 1)];
  }

  /**
   * @private
   * @param {string} name
   */
  colour(name) {
    return this.style.getPropertyValue(name);
  }
}
