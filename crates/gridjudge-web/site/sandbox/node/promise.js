// Promises whose jobs go on a queue of the caller's.

import { Halt } from "./halt.js";

/** @typedef {(value: any) => unknown} Handler */

/**
 * @param {(job: () => void) => void} enqueue
 * @param {Map<object, unknown>} unhandled Holds each rejected promise until something handles it.
 */
export function promiseOn(enqueue, unhandled) {
  /** Gives `reject` what `job` throws, unless that is the end of the run. */
  const attempt = (/** @type {() => unknown} */ job, /** @type {Handler} */ reject) => {
    try {
      job();
    } catch (error) {
      if (error instanceof Halt) throw error;
      reject(error);
    }
  };

  class QueuedPromise {
    /** @type {{isKept: boolean, value: unknown} | undefined} */
    #outcome;
    /** @type {(() => void)[]} */
    #reactions = [];

    constructor(/** @type {(resolve: Handler, reject: Handler) => unknown} */ executor) {
      let isDecided = false;
      const decide = (/** @type {boolean} */ isKept) => (/** @type {any} */ value) => {
        if (isDecided) return;
        isDecided = true;
        if (isKept && typeof value?.then === "function") {
          enqueue(() => value.then(this.#settler(true), this.#settler(false)));
        } else {
          this.#settler(isKept)(value);
        }
      };
      attempt(() => executor(decide(true), decide(false)), decide(false));
    }

    #settler(/** @type {boolean} */ isKept) {
      return (/** @type {unknown} */ value) => {
        this.#outcome ??= { isKept, value };
        if (!isKept && this.#reactions.length === 0) unhandled.set(this, value);
        this.#reactions.splice(0).forEach((reaction) => enqueue(reaction));
      };
    }

    then(/** @type {Handler | undefined} */ onKept, /** @type {Handler | undefined} */ onBroken = undefined) {
      unhandled.delete(this);
      return new QueuedPromise((resolve, reject) => {
        const react = () => {
          const { isKept, value } = this.#outcome ?? {};
          const handler = isKept ? onKept : onBroken;
          if (typeof handler === "function") attempt(() => resolve(handler(value)), reject);
          else (isKept ? resolve : reject)(value);
        };
        if (this.#outcome) enqueue(react);
        else this.#reactions.push(react);
      });
    }

    catch(/** @type {Handler} */ onBroken) {
      return this.then(undefined, onBroken);
    }

    finally(/** @type {() => unknown} */ job) {
      const after = () => QueuedPromise.resolve(job()).then(() => this);
      return this.then(after, after);
    }

    /** @returns {QueuedPromise} */
    static resolve(/** @type {unknown} */ value) {
      return value instanceof QueuedPromise ? value : new QueuedPromise((resolve) => resolve(value));
    }

    static reject(/** @type {unknown} */ reason) {
      return new QueuedPromise((_, reject) => reject(reason));
    }

    static race(/** @type {Iterable<unknown>} */ promises) {
      return new QueuedPromise((resolve, reject) => {
        for (const promise of promises) QueuedPromise.resolve(promise).then(resolve, reject);
      });
    }

    static all(/** @type {Iterable<unknown>} */ promises) {
      return new QueuedPromise((resolve, reject) => {
        const values = [...promises];
        let left = values.length;
        if (left === 0) resolve(values);
        values.forEach((promise, index) => {
          const keep = (/** @type {unknown} */ value) => {
            values[index] = value;
            if (--left === 0) resolve(values);
          };
          QueuedPromise.resolve(promise).then(keep, reject);
        });
      });
    }
  }
  return QueuedPromise;
}
