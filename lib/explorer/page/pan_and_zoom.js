// What pointers, keys and buttons do to the picture.
import { areaOf } from "./camera.js";
import { byId, press, shortcuts } from "./dom.js";
import { Zooming } from "./zooming.js";

// In CSS pixels: how far a press may stray and still be a click, and how far a live cell is sought.
const CLICK_SLACK = 4;
const REACH = { point: 3, wheel: 12, click: 40 };

/** @param {import("./linking.js").Linking} linking */
export function panAndZoom(linking) {
  const { picture } = linking;
  const { canvas, camera, signal } = picture;
  /** @type {Map<number, number[]>} */
  const touching = new Map();
  let travelled = 0;
  const zooming = new Zooming(linking);

  /** @param {MouseEvent} event */
  const placeOf = (event) => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];

  /** Gives the middle of the first two fingers, and how far each is from it. */
  function pinch() {
    const [[x, y], [otherX, otherY]] = touching.values();
    const middle = [(x + otherX) / 2, (y + otherY) / 2];
    return { middle, reach: Math.hypot(x - otherX, y - otherY) / 2 + 1 };
  }

  /**
   * @param {PointerEvent} event
   * @param {"point" | "click"} gesture
   */
  function point(event, gesture) {
    const [x, y] = placeOf(event);
    // Cells too small to hit are found from nearby.
    const reach = zooming.isFar ? REACH[gesture] * devicePixelRatio : 0;
    linking.fromCells(camera.areaUnder(x - reach, y - reach, x + reach, y + reach), gesture);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    // A menu or another window may have taken the release of the button.
    if (event.pointerType === "mouse" && event.buttons === 0) touching.delete(event.pointerId);
    const from = touching.get(event.pointerId);
    if (!from) return point(event, "point");
    const before = touching.size > 1 && pinch();
    const to = placeOf(event);
    touching.set(event.pointerId, to);
    travelled += Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (before) {
      const { middle, reach } = pinch();
      camera.pan(before.middle[0] - middle[0], before.middle[1] - middle[1]);
      return zooming.near(reach / before.reach, middle, reach);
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
    const { x, y } = zooming.cellInView ?? { x: middle.left, y: middle.top };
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
    const factor = 2 ** (-event.deltaY / (event.deltaMode ? 8 : 240));
    const pinned = linking.isPinned && zooming.cellInView;
    if (pinned) zooming.about(pinned, factor);
    else zooming.near(factor, placeOf(event), REACH.wheel * devicePixelRatio);
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    if (event.button === 2) return;
    canvas.setPointerCapture(event.pointerId);
    touching.set(event.pointerId, placeOf(event));
    travelled = touching.size === 1 ? 0 : Infinity;
    if (touching.size === 2) zooming.seek(pinch().middle, pinch().reach);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (touching.delete(event.pointerId) && travelled <= CLICK_SLACK * devicePixelRatio)
      point(event, "click");
  }

  const [zoomIn, zoomOut] = [2, 0.5].map((by) => () => zooming.about(zooming.cellInView, by));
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
