// An event loop that runs to its end in one call. The browser's own promises and timers cannot,
// so a program is given these. Timers keep their order, and take no time.

import { Halt, Unsupported } from "./halt.js";
import { promiseOn } from "./promise.js";

/** Under this key, a source of input that `for await` can read gives its items at once. */
export const ITEMS = Symbol("items");

/** @typedef {{due: number, job: () => void, every?: number, unref(): void}} Timer */

export class EventLoop {
  /** @type {(() => void)[]} */
  #ticks = [];
  /** @type {(() => void)[]} */
  #microtasks = [];
  /** @type {Set<Timer>} */
  #timers = new Set();
  #time = 0;
  /** The reasons of rejected promises that nothing handles yet. @type {Map<object, unknown>} */
  #unhandled = new Map();
  Promise = promiseOn((job) => this.#microtasks.push(job), this.#unhandled);

  nextTick = (/** @type {Function} */ job, /** @type {unknown[]} */ ...values) => {
    this.#ticks.push(() => job(...values));
  };

  /** Runs `job` once all that is due now has run, as input that arrives would. */
  later(/** @type {() => void} */ job, millis = 0, /** @type {number | undefined} */ every = undefined) {
    const timer = { due: this.#time + millis, job, every, unref: () => void this.#timers.delete(timer) };
    this.#timers.add(timer);
    return timer;
  }

  get globals() {
    const start =
      (/** @type {boolean} */ repeats) =>
      (/** @type {Function} */ job, millis = 1, /** @type {unknown[]} */ ...values) =>
        this.later(() => job(...values), Math.max(1, millis), repeats ? Math.max(1, millis) : undefined);
    const clear = (/** @type {Timer} */ timer) => void this.#timers.delete(timer);
    return {
      Promise: this.Promise,
      queueMicrotask: (/** @type {() => void} */ job) => void this.#microtasks.push(job),
      setImmediate: (/** @type {Function} */ job, /** @type {unknown[]} */ ...values) =>
        this.later(() => job(...values)),
      setTimeout: start(false),
      setInterval: start(true),
      clearImmediate: clear,
      clearTimeout: clear,
      clearInterval: clear,
    };
  }

  /** What `rewrite.js` turns `async`, `await` and `for await` into. */
  get helpers() {
    const $async = (/** @type {Generator} */ body) =>
      new this.Promise((resolve, reject) => {
        const resume = (/** @type {"next" | "throw"} */ how) => (/** @type {unknown} */ sent) => {
          try {
            const { done, value } = body[how](sent);
            if (done) resolve(value);
            else this.Promise.resolve(value).then(resume("next"), resume("throw"));
          } catch (error) {
            if (error instanceof Halt) throw error;
            reject(error);
          }
        };
        resume("next")(undefined);
      });
    const $each = (/** @type {any} */ source) => {
      if (!source?.[ITEMS]) throw new Unsupported("for await");
      return source[ITEMS]();
    };
    return { $async, $each, $awaited: (/** @type {unknown} */ value) => value };
  }

  /** Runs all that is waiting, and all that that starts. `check` throws when the run is over. */
  drain(/** @type {() => void} */ check) {
    for (;;) {
      check();
      const jobs = this.#ticks.length > 0 ? this.#ticks.splice(0) : this.#microtasks.splice(0);
      for (const job of jobs) job();
      if (jobs.length > 0) continue;
      for (const reason of this.#unhandled.values()) throw reason;
      if (this.#timers.size === 0) return;
      const timer = [...this.#timers].reduce((first, other) => (other.due < first.due ? other : first));
      this.#time = timer.due;
      if (timer.every) timer.due += timer.every;
      else this.#timers.delete(timer);
      timer.job();
    }
  }
}
