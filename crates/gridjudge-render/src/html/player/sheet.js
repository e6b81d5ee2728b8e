// A canvas that is drawn on in rows and columns.

import { currentColours } from "./settings.js";
import { takeStroke } from "./stamps.js";

/**
 * @import { Frame } from "./view.js"
 * @import { Pose, Stamps } from "./stamps.js"
 */

/** However far out the view is, a line is as thick as on a cell of this many CSS pixels. */
const SMALLEST_LINE_CELL = 14;

export class Sheet {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Frame} frame
   * @param {Stamps} stamps
   */
  constructor(pen, frame, stamps) {
    const { width, height, cell, x, y, isFar } = frame;
    this.pen = pen;
    this.cell = cell;
    this.isFar = isFar;
    this.stamps = stamps;
    this.x = (/** @type {number} */ col) => x + col * cell;
    this.y = (/** @type {number} */ row) => y + row * cell;
    this.top = Math.floor(-y / cell) - 1;
    this.left = Math.floor(-x / cell) - 1;
    this.bottom = Math.ceil((height - y) / cell) + 1;
    this.right = Math.ceil((width - x) / cell) + 1;
  }

  /** Whether the box between two spots comes within `reach` cells of the canvas. */
  sees(/** @type {Spot} */ one, other = one, reach = 0) {
    return (
      Math.max(one[0], other[0]) + reach >= this.top &&
      Math.min(one[0], other[0]) - reach <= this.bottom &&
      Math.max(one[1], other[1]) + reach >= this.left &&
      Math.min(one[1], other[1]) - reach <= this.right
    );
  }

  /**
   * A function that puts `look` on a cell. It holds until the next one is asked for.
   * @param {Look} look
   * @param {Pose} [pose]
   * @returns {(row: number, col: number) => void}
   */
  stamper(look, pose) {
    const { pen, x, y } = this;
    if (this.isFar) {
      const side = Math.max(1, Math.round(this.cell));
      pen.fillStyle = currentColours()[look.ink];
      return (row, col) => pen.fillRect(Math.round(x(col) - side / 2), Math.round(y(row) - side / 2), side, side);
    }
    const stamp = this.stamps.get(look, pose);
    const half = stamp.width / 2;
    return (row, col) => pen.drawImage(stamp, Math.round(x(col) - half), Math.round(y(row) - half));
  }

  /** Lays a picture of a pixel a cell over the board, with its first pixel at `row`, `col`. */
  spread(/** @type {HTMLCanvasElement} */ picture, row = 0, col = 0) {
    const { pen, cell } = this;
    pen.save();
    pen.imageSmoothingEnabled = cell < 1.5;
    pen.imageSmoothingQuality = cell < 0.5 ? "medium" : "low";
    pen.drawImage(picture, this.x(col - 0.5), this.y(row - 0.5), picture.width * cell, picture.height * cell);
    pen.restore();
  }

  /**
   * @param {Stroke} line
   * @param {(segment: (from: Spot, to: Spot) => void) => void} trace
   */
  stroke(line, trace) {
    const { pen, x, y } = this;
    /** @type {Spot | undefined} */
    let last;
    takeStroke(pen, line, Math.max(this.cell, SMALLEST_LINE_CELL * devicePixelRatio));
    pen.beginPath();
    trace((from, to) => {
      if (!this.sees(from, to)) return;
      if (from !== last) pen.moveTo(x(from[1]), y(from[0]));
      pen.lineTo(x(to[1]), y(to[0]));
      last = to;
    });
    pen.stroke();
  }
}
