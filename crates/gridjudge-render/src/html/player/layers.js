// The things on a board, each kind as a layer that draws only what is in sight.

import { currentColours } from "./settings.js";
import { newSurface, takeStroke } from "./stamps.js";

/**
 * @import { Sheet } from "./sheet.js"
 * @typedef {{z: number, isStill?: boolean, draw: (sheet: Sheet, time: number) => void}} Layer
 */

/** However far out the view is, an actor is this many CSS pixels wide. */
const SMALLEST_ACTOR = 9;
/** More things than this on one lap are too many to draw one by one. */
const CROWD = 500;

/**
 * Where something that is on `spots[n]` at step `n` is at `time`.
 * @param {Spot[]} spots
 * @param {number} time
 * @returns {Spot}
 */
export function spotAt(spots, time) {
  const step = Math.floor(time);
  const [from, to] = [step, step + 1].map((index) => spots[Math.min(index, spots.length - 1)]);
  return [from[0] + (to[0] - from[0]) * (time - step), from[1] + (to[1] - from[1]) * (time - step)];
}

/** Where the action is at each step, if anywhere. */
export function focusOf(/** @type {Side} */ side) {
  return side.focus.length ? side.focus : (side.actors[0]?.path ?? []);
}

/**
 * All that lies over the tiles, lowest first.
 * @param {Side} side
 * @param {Record<string, Look>} looks
 * @returns {Layer[]}
 */
export function layersOf(side, looks) {
  return [
    ...side.marks.map(([role, marks]) => marksLayer(marks, looks[role])),
    ...side.laps.flatMap((laps) => [tracksLayer(laps, looks[laps.track]), lapsLayer(laps, looks[laps.role])]),
    ...side.actors.map((actor) => actorLayer(actor, looks[actor.role])),
    ...side.actors.flatMap(({ path, role, trail }) => (trail ? [trailLayer(path, looks[trail], looks[role].ink)] : [])),
  ].sort((one, other) => one.z - other.z);
}

/** @returns {Layer} */
function marksLayer(/** @type {Mark[]} */ marks, /** @type {Look} */ look) {
  const draw = (/** @type {Sheet} */ sheet, /** @type {number} */ time) => {
    const step = Math.round(time);
    const shown = marks.filter(
      (mark) => mark[2] <= step && step < (mark[3] ?? Infinity) && sheet.sees(mark[0], mark[1]),
    );
    if (look.line) return sheet.stroke(look.line, (segment) => shown.forEach(([at, to]) => segment(at, to)));
    const plain = sheet.isFar && sheet.stamper(look);
    for (const [at, to, , , label, turns] of shown) {
      const stamp = plain || sheet.stamper(look, { label, turns });
      const bottom = Math.min(Math.max(at[0], to[0]), sheet.bottom);
      const right = Math.min(Math.max(at[1], to[1]), sheet.right);
      for (let row = Math.max(Math.min(at[0], to[0]), sheet.top); row <= bottom; row++) {
        for (let col = Math.max(Math.min(at[1], to[1]), sheet.left); col <= right; col++) stamp(row, col);
      }
    }
  };
  return { z: look.z, draw };
}

/** @returns {Layer} */
function tracksLayer(/** @type {Laps} */ { lap, origins }, /** @type {Look} */ { z, line }) {
  const corners = cornersOf([...lap, lap[0]]).map((index) => lap[index % lap.length]);
  const draw = (/** @type {Sheet} */ sheet) => {
    if (sheet.isFar || !line) return;
    for (const origin of origins.filter((origin) => sheet.sees(origin, origin, lap.length))) {
      const track = corners.map(([row, col]) => /** @type {Spot} */ ([origin[0] + row, origin[1] + col]));
      sheet.stroke(line, (segment) => track.slice(1).forEach((to, index) => segment(track[index], to)));
    }
  };
  return { z, isStill: true, draw };
}

/** @returns {Layer} */
function lapsLayer(/** @type {Laps} */ { lap, origins }, /** @type {Look} */ look) {
  const loop = [...lap, lap[0]];
  const colour = () => currentColours()[look.ink];
  /** @type {{colour: string, picture: HTMLCanvasElement} | undefined} */
  let crowd;
  const draw = (/** @type {Sheet} */ sheet, /** @type {number} */ time) => {
    const [down, across] = spotAt(loop, time % lap.length);
    if (sheet.isFar && origins.length > CROWD) {
      // They move as one, so a single picture of them all can be slid round the lap.
      if (crowd?.colour !== colour()) crowd = { colour: colour(), picture: dotsAt(origins, colour()) };
      return sheet.spread(crowd.picture, down, across);
    }
    const [from, to] = loop.slice(Math.floor(time) % lap.length);
    const heading = Math.round(Math.atan2(to[0] - from[0], to[1] - from[1]) / (Math.PI / 2));
    const stamp = sheet.stamper(look, { heading });
    const { top, bottom, left, right } = sheet;
    for (const origin of origins) {
      const row = origin[0] + down;
      const col = origin[1] + across;
      if (row >= top && row <= bottom && col >= left && col <= right) stamp(row, col);
    }
  };
  return { z: look.z, draw };
}

/** A picture with a pixel a cell. */
function dotsAt(/** @type {Spot[]} */ cells, /** @type {string} */ colour) {
  const extent = (/** @type {number} */ axis) => cells.reduce((most, cell) => Math.max(most, cell[axis]), 0) + 1;
  const pen = newSurface(extent(1), extent(0));
  pen.fillStyle = colour;
  for (const [row, col] of cells) pen.fillRect(col, row, 1, 1);
  return pen.canvas;
}

/** @returns {Layer} */
function actorLayer(/** @type {Actor} */ { path, labels, mirrored }, /** @type {Look} */ look) {
  const draw = (/** @type {Sheet} */ sheet, /** @type {number} */ time) => {
    const [row, col] = spotAt(path, time);
    const step = Math.round(time);
    if (!sheet.isFar) return sheet.stamper(look, { label: labels[step], mirrored: mirrored[step] === 1 })(row, col);
    const { pen } = sheet;
    pen.beginPath();
    pen.arc(sheet.x(col), sheet.y(row), (SMALLEST_ACTOR * devicePixelRatio) / 2, 0, 2 * Math.PI);
    pen.fillStyle = currentColours()[look.ink];
    takeStroke(pen, { ink: "paper", width: 40, dash: null }, SMALLEST_ACTOR * devicePixelRatio);
    pen.stroke();
    pen.fill();
  };
  return { z: look.z, draw };
}

/**
 * @param {Spot[]} path
 * @param {Look} look
 * @param {string} farInk The look's own is too soft for a thin line.
 * @returns {Layer}
 */
function trailLayer(path, { z, line }, farInk) {
  const corners = cornersOf(path);
  const draw = (/** @type {Sheet} */ sheet, /** @type {number} */ time) => {
    if (!line) return;
    sheet.stroke(sheet.isFar ? { ...line, ink: farInk } : line, (segment) => {
      for (let index = 1; index < corners.length && corners[index - 1] < time; index++) {
        segment(path[corners[index - 1]], corners[index] <= time ? path[corners[index]] : spotAt(path, time));
      }
    });
  };
  return { z, draw };
}

/** The indices at which `path` starts, ends or changes its stride. */
function cornersOf(/** @type {Spot[]} */ path) {
  const bends = (/** @type {number} */ index) =>
    [0, 1].some((axis) => path[index - 1][axis] + path[index + 1][axis] !== 2 * path[index][axis]);
  return [...path.keys()].filter((index) => index === 0 || index === path.length - 1 || bends(index));
}
