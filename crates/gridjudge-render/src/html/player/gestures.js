// Mouse and touch on a canvas, as pans, zooms, taps and strokes in the canvas's own pixels.

/** A press that strays less than this many CSS pixels is a tap. */
const TAP_SLOP = 6;

/**
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} pan
 * @property {(factor: number, x: number, y: number) => void} zoom
 * @property {(x: number, y: number) => void} tap
 * @property {() => boolean} isZoomed
 * @property {() => boolean} isDrawing Whether one finger, or the main button, strokes instead of panning.
 * @property {(x: number, y: number, isFirst: boolean) => void} stroke
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Gestures} on
 */
export function watchGestures(canvas, on) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let mayBeTap = false;
  let isStroke = false;

  /** @returns {[number, number]} */
  const place = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) * devicePixelRatio, (event.clientY - box.top) * devicePixelRatio];
  };
  /** The middle of the first two pointers, and how far apart they are. */
  const grip = () => {
    const [one, other = one] = pointers.values();
    const spread = Math.hypot(one[0] - other[0], one[1] - other[1]);
    return { x: (one[0] + other[0]) / 2, y: (one[1] + other[1]) / 2, spread };
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place(event));
    mayBeTap = pointers.size === 1 && event.button === 0 && !event.shiftKey;
    isStroke = mayBeTap && on.isDrawing();
    // A finger may yet turn out to be half of a pinch.
    if (isStroke && event.pointerType !== "touch") startStroke();
  });

  function startStroke() {
    const { x, y } = grip();
    mayBeTap = false;
    on.stroke(x, y, true);
  }

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = place(event);
    if (mayBeTap) {
      if (Math.hypot(to[0] - from[0], to[1] - from[1]) < TAP_SLOP * devicePixelRatio) return;
      if (isStroke) startStroke();
      mayBeTap = false;
    }
    const before = grip();
    pointers.set(event.pointerId, to);
    const after = grip();
    if (isStroke) return on.stroke(after.x, after.y, false);
    on.pan(after.x - before.x, after.y - before.y);
    if (before.spread && after.spread) on.zoom(after.spread / before.spread, after.x, after.y);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (pointers.has(event.pointerId) && mayBeTap) {
      if (isStroke) startStroke();
      else on.tap(...place(event));
    }
    pointers.delete(event.pointerId);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  const onWheel = (/** @type {WheelEvent} */ event) => {
    // Over a board that shows whole, the wheel scrolls a page that can. A pinch on a touchpad comes with Ctrl.
    const canScroll = document.documentElement.scrollHeight > innerHeight;
    if (canScroll && !event.ctrlKey && !on.isZoomed()) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    on.zoom(Math.exp(-Math.sign(pixels) * Math.min(Math.abs(pixels) / 100, 0.25)), ...place(event));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
