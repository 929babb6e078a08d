// What pointers, keys and buttons do to the picture.
import { byId, press } from "./dom.js";

/**
 * @param {import("./picture.js").Picture} picture
 * @param {(area: Area) => void} onCells the user pointed at these cells
 */
export function panAndZoom(picture, onCells) {
  const { canvas, camera, signal } = picture;
  /** @type {Map<number, number[]>} */
  const touching = new Map();
  /** @type {Area | null} */
  let cursor = null;

  /** @param {MouseEvent} event */
  const placeOf = (event) => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];

  /** @param {Parameters<typeof camera.magnify>} how */
  function zoom(...how) {
    camera.magnify(...how);
    picture.moved();
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const [x, y] = placeOf(event);
    // Cells too small to hit are found from nearby.
    const reach = camera.zoom < 2 * devicePixelRatio ? 3 * devicePixelRatio : 0;
    cursor = null;
    onCells(camera.areaUnder(x - reach, y - reach, x + reach, y + reach));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const from = touching.get(event.pointerId);
    if (!from) return point(event);
    const to = placeOf(event);
    touching.set(event.pointerId, to);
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
    const { left, top } = cursor ?? picture.scene.lit ?? middle;
    const [x, y] = [left + BigInt(across), top + BigInt(down)];
    cursor = { left: x, top: y, right: x, bottom: y };
    picture.reveal(cursor, true);
    onCells(cursor);
  }

  /** @param {KeyboardEvent} event */
  const key = (event) =>
    press(event, {
      ArrowLeft: () => step(event, -1, 0),
      ArrowRight: () => step(event, 1, 0),
      ArrowUp: () => step(event, 0, -1),
      ArrowDown: () => step(event, 0, 1),
      "+": () => zoom(2),
      "=": () => zoom(2),
      "-": () => zoom(0.5),
      f: () => picture.fit(),
    });

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const [x, y] = placeOf(event);
    zoom(2 ** (-event.deltaY / (event.deltaMode ? 8 : 240)), x, y);
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    canvas.setPointerCapture(event.pointerId);
    touching.set(event.pointerId, placeOf(event));
    point(event);
  }

  canvas.addEventListener("pointerdown", touch, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", (event) => touching.delete(event.pointerId), { signal });
  canvas.addEventListener("pointercancel", (event) => touching.delete(event.pointerId), { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("keydown", key, { signal });
  canvas.addEventListener("blur", () => (cursor = null), { signal });
  byId("zoom-in").addEventListener("click", () => zoom(2), { signal });
  byId("zoom-out").addEventListener("click", () => zoom(0.5), { signal });
  byId("fit").addEventListener("click", () => picture.fit(), { signal });
}
