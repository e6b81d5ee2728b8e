// Which part of a board a canvas shows. Lengths are in the canvas's own pixels.

import { clamp } from "./dom.js";

// These five are in CSS pixels.
/** Room round the board for the numbers of rows and columns. */
const GUTTER = 22;
/** Smaller cells are plain squares of colour. */
const SHAPED_CELL = 7;
const LARGEST_FITTED_CELL = 76;
const LARGEST_CELL = 160;
/** The size at which a board too large to read whole is followed. */
const FOLLOWED_CELL = 22;
/** How far the action may stray from the middle, as a share of the canvas. */
const SLACK = 0.18;

/**
 * One picture's geometry: its size, the side of a cell, and where the centre of cell (0, 0) is.
 * @typedef {{width: number, height: number, cell: number, x: number, y: number, isFar: boolean}} Frame
 */

export class View {
  rows = 1;
  cols = 1;
  margin = 0;
  width = 1;
  height = 1;
  /** @type {Spot} */
  centre = [0, 0];
  /** Pixels a cell. At 0 the whole board shows, whatever the canvas's size. */
  #zoom = 0;

  get #gutter() {
    return GUTTER * devicePixelRatio;
  }

  get #fitted() {
    const [down, across] = [this.rows, this.cols].map((cells) => cells + 2 * this.margin);
    const room = Math.min((this.height - 2 * this.#gutter) / down, (this.width - 2 * this.#gutter) / across);
    return clamp(room, 0.01, LARGEST_FITTED_CELL * devicePixelRatio);
  }

  /** Shapes are sharp only if a cell is a whole number of pixels. */
  get cell() {
    const cell = Math.max(this.#zoom, this.#fitted);
    return cell < SHAPED_CELL * devicePixelRatio ? cell : Math.floor(cell);
  }

  get showsAll() {
    return this.#zoom <= this.#fitted;
  }

  /** @returns {Frame} */
  frame() {
    const { width, height, cell, margin } = this;
    const within = (/** @type {number} */ at, /** @type {number} */ cells, /** @type {number} */ pixels) => {
      const play = Math.max(0, cells / 2 + margin - (pixels / 2 - this.#gutter) / cell);
      return clamp(at, (cells - 1) / 2 - play, (cells - 1) / 2 + play);
    };
    this.centre = [within(this.centre[0], this.rows, height), within(this.centre[1], this.cols, width)];
    const origin = (/** @type {number} */ at, /** @type {number} */ pixels) =>
      Math.round(pixels / 2 - (at + 0.5) * cell) + cell / 2;
    const isFar = cell < Math.floor(SHAPED_CELL * devicePixelRatio) || !Number.isInteger(cell);
    return { width, height, cell, x: origin(this.centre[1], width), y: origin(this.centre[0], height), isFar };
  }

  fit() {
    this.#zoom = 0;
  }

  /** Zooms in if the whole board is too small to read. */
  makeReadable() {
    const followed = FOLLOWED_CELL * devicePixelRatio;
    if (this.cell < followed / 2) this.#zoom = followed;
  }

  /** Zooms, keeping still what is under the point `x`, `y`. */
  zoomBy(/** @type {number} */ factor, x = this.width / 2, y = this.height / 2) {
    const before = this.cell;
    this.#zoom = Math.min(Math.max(this.#zoom, this.#fitted) * factor, LARGEST_CELL * devicePixelRatio);
    if (this.showsAll) this.fit();
    const shrink = 1 - this.cell / before;
    this.panBy((x - this.width / 2) * shrink, (y - this.height / 2) * shrink);
  }

  /** Slides the board right and down. */
  panBy(/** @type {number} */ x, /** @type {number} */ y) {
    this.centre = [this.centre[0] - y / this.cell, this.centre[1] - x / this.cell];
  }

  /** Moves as little as keeps `spot` near the middle. */
  reveal(/** @type {Spot} */ [row, col]) {
    const [down, across] = [this.height, this.width].map((pixels) => (pixels * SLACK) / this.cell);
    this.centre = [clamp(this.centre[0], row - down, row + down), clamp(this.centre[1], col - across, col + across)];
  }

  /** @returns {Spot} The cell under a point, which may be off the board. */
  cellAt(/** @type {number} */ x, /** @type {number} */ y) {
    const frame = this.frame();
    return [Math.round((y - frame.y) / frame.cell), Math.round((x - frame.x) / frame.cell)];
  }

  holds(/** @type {Spot} */ [row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }
}
