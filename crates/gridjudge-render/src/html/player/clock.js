// Time in a replay, counted in steps. It moves towards a target and draws the screen as it goes.

import { clamp } from "./dom.js";
import { prefersStill } from "./settings.js";

/** @import { Screen } from "./screen.js" */

/** A longer gap between frames means that the tab was hidden, and the play should not leap. */
const LONGEST_FRAME_MILLIS = 250;
const GLIDE_STEP_MILLIS = 140;
const LONGEST_GLIDE_MILLIS = 700;

export class Clock {
  time = 0;
  /** Where time is heading, or where it stands. */
  target = 0;
  speed = 1;
  isPlaying = false;
  /** Called after each change. */
  onTick = () => {};
  #screen;
  #stepMillis = 1;
  #restMillis = 0;
  #request = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  get lastStep() {
    return Math.max(0, ...(this.#screen.replay?.sides.map((side) => side.captions.length - 1) ?? []));
  }

  /** Jumps to `time` and stops. */
  seek(/** @type {number} */ time) {
    cancelAnimationFrame(this.#request);
    this.isPlaying = false;
    this.time = this.target = clamp(time, 0, this.lastStep);
    this.#show();
  }

  /** Slides briskly to `step`, forwards or back, and stops. */
  glideTo(/** @type {number} */ step) {
    if (prefersStill()) return this.seek(step);
    this.isPlaying = false;
    this.time = Math.min(this.time, this.lastStep);
    this.#headFor(step, Math.min(GLIDE_STEP_MILLIS, LONGEST_GLIDE_MILLIS / Math.abs(step - this.time)), 0);
  }

  /** Plays to the end, from the start if it is there already. */
  play() {
    const { replay } = this.#screen;
    if (!replay) return;
    if (this.time >= this.lastStep) this.time = 0;
    this.isPlaying = true;
    this.#headFor(this.lastStep, replay.stepMillis, this.time === 0 ? replay.holdMillis / 2 : 0);
  }

  #headFor(/** @type {number} */ step, /** @type {number} */ stepMillis, /** @type {number} */ restMillis) {
    cancelAnimationFrame(this.#request);
    this.target = clamp(step, 0, this.lastStep);
    this.#stepMillis = stepMillis;
    this.#restMillis = restMillis;
    const holds = new Set(this.isPlaying ? this.#screen.replay?.holds : []);
    let before = performance.now();
    const frame = (/** @type {number} */ now) => {
      this.#advance(clamp(now - before, 0, LONGEST_FRAME_MILLIS) * (this.isPlaying ? this.speed : 1), holds);
      before = now;
      if (this.time === this.target) this.isPlaying = false;
      else this.#request = requestAnimationFrame(frame);
      this.#show();
    };
    frame(before);
  }

  /** Spends `millis` on moving, and on resting at each step of `holds`. */
  #advance(/** @type {number} */ millis, /** @type {Set<number>} */ holds) {
    while (this.time !== this.target) {
      const rested = Math.min(millis, this.#restMillis);
      this.#restMillis -= rested;
      millis -= rested;
      const next = this.target > this.time ? Math.floor(this.time) + 1 : Math.ceil(this.time) - 1;
      const needed = Math.abs(next - this.time) * this.#stepMillis;
      if (millis <= needed) {
        this.time += (Math.sign(next - this.time) * millis) / this.#stepMillis;
        return;
      }
      millis -= needed;
      this.time = next;
      if (holds.has(next)) this.#restMillis = this.#screen.replay?.holdMillis ?? 0;
    }
  }

  #show() {
    this.onTick();
    this.#screen.draw(prefersStill() ? Math.floor(this.time) : this.time);
  }
}
