// Looks as small pictures. Each is drawn once for a size and a theme, and then only copied.

import { currentColours } from "./settings.js";

/** The side of a cell in a look's units. */
const LOOK_UNITS = 100;
/** How far a look may reach past its cell, in cells. */
const OVERHANG = 0.12;
/** Labels make the number of pictures unbounded. */
const MAX_STAMP_PIXELS = 16e6;
const SWATCH_CELL = 20;
const CHEVRON = "M-4 -11L8 0L-4 11";

/**
 * `heading` adds an arrow, in quarter turns clockwise from the right.
 * @typedef {{label?: number | string | null, turns?: number, mirrored?: boolean, heading?: number}} Pose
 */

/**
 * @param {number} width
 * @param {number} height
 */
export function newSurface(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke} stroke
 * @param {number} cell The side of a cell in the pen's units.
 */
export function takeStroke(pen, { ink, width, dash }, cell) {
  pen.strokeStyle = currentColours()[ink];
  pen.lineWidth = Math.max((width * cell) / LOOK_UNITS, 1);
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(dash?.map((length) => (length * cell) / LOOK_UNITS) ?? []);
}

/**
 * A canvas with `look` in its middle.
 * @param {Look} look
 * @param {number} cell Whole pixels a cell.
 * @param {Pose} pose
 */
function drawLook(look, cell, { label, turns = 0, mirrored = false, heading } = {}) {
  const side = cell + 2 * Math.ceil(cell * OVERHANG);
  const pen = newSurface(side, side);
  pen.setTransform(cell / LOOK_UNITS, 0, 0, cell / LOOK_UNITS, side / 2, side / 2);
  pen.save();
  pen.rotate((turns * Math.PI) / 2);
  pen.scale(mirrored ? -1 : 1, 1);
  for (const part of look.line ? [{ path: "M-45 0L45 0", fill: null, stroke: look.line }] : look.parts) {
    const path = new Path2D(part.path);
    if (part.fill) {
      pen.fillStyle = currentColours()[part.fill];
      pen.fill(path);
    }
    if (part.stroke) {
      takeStroke(pen, part.stroke, LOOK_UNITS);
      pen.stroke(path);
    }
  }
  pen.restore();
  if (look.label && label !== undefined && label !== null) {
    const { ink, size, x, y } = look.label;
    const fontSize = (size * 2) / Math.max(2, String(label).length);
    pen.font = `bold ${fontSize}px system-ui, sans-serif`;
    pen.fillStyle = currentColours()[ink];
    pen.textAlign = "center";
    pen.fillText(String(label), x, y + 0.36 * fontSize);
  }
  if (heading !== undefined) {
    pen.rotate((heading * Math.PI) / 2);
    takeStroke(pen, { ink: "on-colour", width: 7, dash: null }, LOOK_UNITS);
    pen.stroke(new Path2D(CHEVRON));
  }
  return pen.canvas;
}

/** A look at the size of a line of text. */
export function swatch(/** @type {Look} */ look, /** @type {Pose} */ pose = {}) {
  return Object.assign(drawLook(look, Math.round(SWATCH_CELL * devicePixelRatio), pose), { className: "swatch" });
}

/** The pictures for one size of cell in one theme. */
export class Stamps {
  /** @type {Map<string, HTMLCanvasElement>} */
  #drawn = new Map();

  /** @param {number} cell */
  constructor(cell) {
    this.cell = cell;
    this.colours = currentColours();
  }

  /**
   * @param {Look} look
   * @param {Pose} pose
   */
  get(look, pose = {}) {
    const key = `${look.z} ${pose.label} ${pose.turns} ${pose.mirrored} ${pose.heading}`;
    let stamp = this.#drawn.get(key);
    if (!stamp) {
      if (this.#drawn.size * this.cell ** 2 > MAX_STAMP_PIXELS) this.#drawn.clear();
      stamp = drawLook(look, this.cell, pose);
      this.#drawn.set(key, stamp);
    }
    return stamp;
  }
}
