// The picture: what it shows, kept fresh as the camera moves.
import { Camera, overlap } from "./camera.js";
import { byId } from "./dom.js";
import { blockAt } from "./lists.js";
import { makeLayer, Painter } from "./painter.js";
import { Latest } from "./reader.js";
import { count, counted } from "./words.js";

// More outlines than this would only hide the cells.
const MAX_OUTLINES = 20000;
const ORIGIN = { left: 0n, top: 0n, right: 0n, bottom: 0n };

export class Picture {
  /**
   * @param {Pattern} pattern
   * @param {import("./reader.js").Reader} reader
   * @param {AbortSignal} signal
   */
  constructor(pattern, reader, signal) {
    this.pattern = pattern;
    this.reader = reader;
    this.signal = signal;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
    this.outlines = /** @type {HTMLInputElement} */ (byId("outlines"));
    this.camera = new Camera();
    this.painter = new Painter(this.canvas, this.camera);
    this.shading = new Latest();
    /** @type {Parameters<Painter["paint"]>[0]} */
    this.scene = { layer: null, block: null, lit: null };
    this.fitted = true;
    this.frame = 0;

    const observer = new ResizeObserver(() => this.resize());
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    this.outlines.addEventListener("change", () => this.refresh(), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.repaint(), {
      signal,
    });
    this.canvas.setAttribute("aria-busy", "true");
  }

  fit() {
    this.camera.fit(this.pattern.facts.box ?? ORIGIN, 44 * devicePixelRatio);
    this.fitted = true;
    this.refresh();
  }

  /** Call this after moving the camera. */
  moved() {
    this.fitted = false;
    this.refresh();
  }

  /** @param {Area} block */
  showBlock(block) {
    this.scene.block = block;
    this.camera.fit(block, 20 * devicePixelRatio);
    this.moved();
  }

  /** @param {Area | null} cells */
  light(cells) {
    this.scene.lit = cells;
    this.repaint();
  }

  /**
   * Brings cells into view.
   * @param {Area} cells
   * @param {boolean} close whether to zoom in until single cells show
   */
  reveal(cells, close) {
    const { camera } = this;
    const zoom = close && camera.zoom < 6 * devicePixelRatio;
    if (!zoom && overlap(cells, camera.areaUnder(8, 8, camera.width - 8, camera.height - 8)))
      return;
    if (zoom) camera.zoom = Math.round(12 * devicePixelRatio);
    camera.centre(cells);
    this.moved();
  }

  /** @private */
  resize() {
    const { canvas, camera } = this;
    canvas.width = camera.width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
    canvas.height = camera.height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
    if (this.fitted) this.fit();
    else this.refresh();
  }

  /** @private */
  repaint() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.signal.aborted || this.painter.paint(this.scene));
  }

  /** @private Moves the old image at once, and asks the worker for a sharp one. */
  refresh() {
    const zoom = this.camera.zoom / devicePixelRatio;
    byId("scale").textContent =
      zoom >= 1
        ? `${counted(Math.round(zoom), "pixel")} a cell`
        : `${count(Number((1 / zoom).toPrecision(2)))} cells a pixel`;
    this.repaint();
    this.canvas.setAttribute("aria-busy", "true");
    this.shading.run(async () => {
      this.scene.layer = await this.fetchLayer();
      this.painter.paint(this.scene);
      this.canvas.setAttribute("aria-busy", String(this.shading.next !== null));
    });
  }

  /** @private */
  async fetchLayer() {
    const { camera, pattern } = this;
    const area = overlap(
      camera.areaUnder(-2, -2, camera.width + 2, camera.height + 2),
      pattern.facts.box,
    );
    if (!area) return null;
    const shift = Math.max(Math.round(-Math.log2(camera.zoom)), 0);
    const { shades, blocks } = await this.reader.ask("tile", area, shift);
    const crowded = this.outlines.checked && blocks.length > MAX_OUTLINES;
    byId("crowded").hidden = !crowded;
    const outlined = this.outlines.checked && !crowded ? [...blocks] : [];
    return makeLayer(
      area,
      shift,
      shades,
      outlined.map((place) => blockAt(pattern.table, place).area),
    );
  }
}
