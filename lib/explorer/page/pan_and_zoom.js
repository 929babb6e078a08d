// What pointers, keys and buttons do to the picture.
import { areaOf, overlap } from "./camera.js";
import { byId, press, shortcuts } from "./dom.js";

// In CSS pixels: how far a press may stray and still be a click, and how far a live cell is sought.
const CLICK_SLACK = 4;
const REACH = { point: 3, click: 40 };

/** @param {import("./linking.js").Linking} linking */
export function panAndZoom(linking) {
  const { picture } = linking;
  const { canvas, camera, signal } = picture;
  /** @type {Map<number, number[]>} */
  const touching = new Map();
  let travelled = 0;

  /** @param {MouseEvent} event */
  const placeOf = (event) => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];

  /** @param {Parameters<typeof camera.magnify>} how */
  function zoom(...how) {
    camera.magnify(...how);
    picture.moved();
  }

  /** The cell where the user is, unless it is out of view. */
  function cellInView() {
    const { cell } = linking.place;
    return cell && overlap(areaOf(cell), camera.view()) && cell;
  }

  /**
   * Zooms about that cell, so that it stays in view, or else about a point of the canvas.
   * @param {number} factor
   * @param {number[]} otherwise
   */
  function zoomAboutCell(factor, ...otherwise) {
    const cell = cellInView();
    if (!cell) return zoom(factor, otherwise[0], otherwise[1]);
    zoom(
      factor,
      camera.screenX(cell.x) + camera.zoom / 2,
      camera.screenY(cell.y) + camera.zoom / 2,
    );
    picture.reveal(areaOf(cell), false);
  }

  /**
   * @param {PointerEvent} event
   * @param {"point" | "click"} gesture
   */
  function point(event, gesture) {
    const [x, y] = placeOf(event);
    // Cells too small to hit are found from nearby.
    const reach = camera.zoom < 4 * devicePixelRatio ? REACH[gesture] * devicePixelRatio : 0;
    linking.fromCells(camera.areaUnder(x - reach, y - reach, x + reach, y + reach), gesture);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const from = touching.get(event.pointerId);
    if (!from) return point(event, "point");
    const to = placeOf(event);
    touching.set(event.pointerId, to);
    travelled += Math.hypot(to[0] - from[0], to[1] - from[1]);
    const pivot = [...touching.values()].find((place) => place !== to);
    if (pivot) {
      const [before, after] = [from, to].map(
        ([x, y]) => Math.hypot(x - pivot[0], y - pivot[1]) + 1,
      );
      return zoom(after / before, pivot[0], pivot[1]);
    }
    camera.pan(from[0] - to[0], from[1] - to[1]);
    picture.moved();
  }

  /**
   * An arrow moves the lit cell, or with Shift the picture.
   * @param {KeyboardEvent} event
   * @param {number} across
   * @param {number} down
   */
  function step(event, across, down) {
    if (event.shiftKey) {
      camera.pan((across * camera.width) / 4, (down * camera.height) / 4);
      return picture.moved();
    }
    const middle = camera.areaUnder(camera.width / 2, camera.height / 2, 0, 0);
    const { x, y } = cellInView() ?? { x: middle.left, y: middle.top };
    const next = areaOf({ x: x + BigInt(across), y: y + BigInt(down) });
    // The next key may come before the worker answers, and must find this cell in view.
    picture.reveal(next, true);
    linking.fromCells(next, "step");
  }

  /** @param {KeyboardEvent} event */
  const key = (event) =>
    press(event, {
      ArrowLeft: () => step(event, -1, 0),
      ArrowRight: () => step(event, 1, 0),
      ArrowUp: () => step(event, 0, -1),
      ArrowDown: () => step(event, 0, 1),
    });

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const [x, y] = placeOf(event);
    // From afar the pointer is many cells from the one that it has pinned.
    (linking.isPinned ? zoomAboutCell : zoom)(
      2 ** (-event.deltaY / (event.deltaMode ? 8 : 240)),
      x,
      y,
    );
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    canvas.setPointerCapture(event.pointerId);
    touching.set(event.pointerId, placeOf(event));
    travelled = touching.size === 1 ? 0 : Infinity;
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (touching.delete(event.pointerId) && travelled <= CLICK_SLACK * devicePixelRatio)
      point(event, "click");
  }

  const [zoomIn, zoomOut] = [() => zoomAboutCell(2), () => zoomAboutCell(0.5)];
  shortcuts(signal, { "+": zoomIn, "=": zoomIn, "-": zoomOut, _: zoomOut, f: () => picture.fit() });
  canvas.addEventListener("pointerdown", touch, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", lift, { signal });
  canvas.addEventListener("pointercancel", (event) => touching.delete(event.pointerId), { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("keydown", key, { signal });
  byId("zoom-in").addEventListener("click", zoomIn, { signal });
  byId("zoom-out").addEventListener("click", zoomOut, { signal });
  byId("fit").addEventListener("click", () => picture.fit(), { signal });
}
