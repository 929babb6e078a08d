// The picture: what it shows, kept fresh as the camera moves.
import { Camera, overlap, PLANE } from "./camera.js";
import { byId } from "./dom.js";
import { blockAt } from "./lists.js";
import { makeLayer, Painter } from "./painter.js";
import { Latest } from "./reader.js";
import { count, counted } from "./words.js";

// More outlines than this would only hide the cells.
const MAX_OUTLINES = 20000;
const DARK = matchMedia("(prefers-color-scheme: dark)");
const ORIGIN = { left: 0n, top: 0n, right: 0n, bottom: 0n };

/**
 * The cells of the bounded grid, if there is one. A side of 0 has no end.
 * @param {Facts} facts
 */
function gridOf({ grid, gridShift }) {
  if (!grid) return null;
  const { width, height } = grid;
  const [left, top] = [-(width / 2n) - gridShift.x, -(height / 2n) - gridShift.y];
  return {
    ...PLANE,
    ...(width !== 0n && { left, right: left + width - 1n }),
    ...(height !== 0n && { top, bottom: top + height - 1n }),
  };
}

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
    /** @type {import("./painter.js").Scene} */
    this.scene = { layer: null, place: null, uses: [], edge: gridOf(pattern.facts) };
    this.fitted = true;
    this.request = 0;
    this.onMove = () => {};

    const observer = new ResizeObserver(() => this.resize());
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.painter.clear();
    });
    this.outlines.addEventListener("change", () => this.refresh(), { signal });
    DARK.addEventListener("change", () => this.refresh(), { signal });
    this.canvas.setAttribute("aria-busy", "true");
  }

  fit() {
    const { box, grid } = this.pattern.facts;
    const whole = grid?.width && grid.height ? this.scene.edge : null;
    const holdsAll =
      whole &&
      (!box ||
        (whole.left <= box.left &&
          whole.top <= box.top &&
          box.right <= whole.right &&
          box.bottom <= whole.bottom));
    this.camera.fit(holdsAll ? whole : (box ?? ORIGIN), 44 * devicePixelRatio);
    this.fitted = true;
    this.refresh();
  }

  /** Call this after moving the camera. */
  moved() {
    this.fitted = false;
    this.refresh();
  }

  /**
   * Fills the picture with an area.
   * @param {Area} area
   */
  frame(area) {
    this.camera.fit(area, 20 * devicePixelRatio);
    this.moved();
  }

  /** @param {Place} place */
  show(place) {
    this.scene.place = place;
    this.outline([]);
  }

  /** @param {Area[]} uses the places of a node */
  outline(uses) {
    this.scene.uses = uses;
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
    if (!zoom && overlap(cells, camera.innerView())) return;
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
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(
      () => this.signal.aborted || this.painter.paint(this.scene),
    );
  }

  /** @private Moves the old image at once, and asks the worker for a sharp one. */
  refresh() {
    const zoom = this.camera.zoom / devicePixelRatio;
    byId("scale").textContent =
      zoom >= 1
        ? `${counted(Math.round(zoom), "pixel")} a cell`
        : `${count(Number((1 / zoom).toPrecision(2)))} cells a pixel`;
    this.repaint();
    this.onMove();
    this.canvas.setAttribute("aria-busy", "true");
    this.shading.run(async () => {
      this.scene.layer = await this.fetchLayer();
      if (this.signal.aborted) return;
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
    byId("crowded").hidden = true;
    if (!area) return null;
    const shift = Math.max(Math.round(-Math.log2(camera.zoom)), 0);
    const tile = await this.reader.ask("tile", area, shift);
    const { blocks } = tile;
    const crowded = this.outlines.checked && blocks.length > MAX_OUTLINES;
    byId("crowded").hidden = !crowded;
    const outlined = this.outlines.checked && !crowded ? [...blocks] : [];
    /** @type {number[][]} */
    const colours = [];
    for (const { state, onLight, onDark } of pattern.facts.states) {
      if (state !== 1) colours[state] = DARK.matches ? onDark : onLight;
    }
    return makeLayer(
      area,
      shift,
      tile,
      outlined.map((place) => blockAt(pattern.table, place).area),
      colours,
    );
  }
}
