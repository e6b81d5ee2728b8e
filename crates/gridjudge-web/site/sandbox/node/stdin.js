// Standard input as a stream, and `readline` over it.

import { Buffer } from "./buffer.js";
import { ITEMS } from "./loop.js";

/** @import { EventLoop } from "./loop.js" */

export class Emitter {
  /** @type {{event: string, listener: Function, isOnce: boolean}[]} */
  #listeners = [];

  on(/** @type {string} */ event, /** @type {Function} */ listener, isOnce = false) {
    this.#listeners = [...this.#listeners, { event, listener, isOnce }];
    return this;
  }

  addListener = this.on;

  once(/** @type {string} */ event, /** @type {Function} */ listener) {
    return this.on(event, listener, true);
  }

  off(/** @type {string} */ event, /** @type {Function} */ listener) {
    this.#listeners = this.#listeners.filter((each) => each.event !== event || each.listener !== listener);
    return this;
  }

  removeListener = this.off;

  removeAllListeners(/** @type {string | undefined} */ event) {
    this.#listeners = this.#listeners.filter((each) => event !== undefined && each.event !== event);
    return this;
  }

  emit(/** @type {string} */ event, /** @type {unknown[]} */ ...values) {
    const called = this.#listeners.filter((each) => each.event === event);
    this.#listeners = this.#listeners.filter((each) => each.event !== event || !each.isOnce);
    for (const { listener } of called) listener.apply(this, values);
    return called.length > 0;
  }
}

/** Descriptor 0, which reads on from where the last read stopped. */
export class Descriptor {
  #offset = 0;
  #meter;

  constructor(/** @type {string} */ input, /** @type {{hasRead: boolean}} */ meter) {
    this.bytes = Buffer.from(input);
    this.#meter = meter;
  }

  /** Opening it by name starts from its beginning, as on Linux. */
  reopened() {
    return new Descriptor(this.bytes.toString(), this.#meter);
  }

  take(count = Infinity) {
    this.#meter.hasRead = true;
    const taken = this.bytes.subarray(this.#offset, this.#offset + count);
    this.#offset += taken.length;
    return taken;
  }
}

/** A source that `for await` and `[Symbol.asyncIterator]()` can read. */
class Source extends Emitter {
  /**
   * @param {EventLoop} loop
   * @param {() => Iterator<unknown>} items
   */
  constructor(loop, items) {
    super();
    const asyncIterator = () => {
      const iterator = items();
      return { next: () => loop.Promise.resolve(iterator.next()), [ITEMS]: () => iterator };
    };
    Object.assign(this, { [ITEMS]: items, [Symbol.asyncIterator]: asyncIterator });
  }

  pause = () => this;
  resume = () => this;
}

export class InputStream extends Source {
  fd = 0;
  isTTY = undefined;
  #loop;
  #isText = false;
  #isFlowing = false;

  /**
   * @param {Descriptor} descriptor
   * @param {EventLoop} loop
   */
  constructor(descriptor, loop) {
    super(loop, () => [this.read()].filter(Boolean).values());
    this.descriptor = descriptor;
    this.#loop = loop;
  }

  /** The input starts to flow once something listens. */
  on(/** @type {string} */ event, /** @type {Function} */ listener, isOnce = false) {
    if (!this.#isFlowing) this.#loop.later(() => this.#flow());
    this.#isFlowing = true;
    return super.on(event, listener, isOnce);
  }

  #flow() {
    const chunk = this.emit("readable") ? null : this.read();
    if (chunk) this.emit("data", chunk);
    this.#loop.later(() => ["end", "close"].forEach((event) => this.emit(event)));
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  read() {
    const bytes = this.descriptor.take();
    return bytes.length === 0 ? null : this.#isText ? bytes.toString() : bytes;
  }

  destroy() {
    return this.removeAllListeners(undefined);
  }
}

/** As in Node, all the lines that arrive together are given out at once, whoever is listening by then. */
export class LineReader extends Source {
  #loop;
  #output;
  #isClosed = false;
  /** @type {((line: string) => void) | undefined} */
  #asker;

  /**
   * @param {InputStream} input
   * @param {{write(text: string): unknown} | undefined} output
   * @param {EventLoop} loop
   */
  constructor(input, output, loop) {
    super(loop, () => linesIn(input.descriptor.take()).values());
    this.#loop = loop;
    this.#output = output;
    input.on("data", (/** @type {Uint8Array | string} */ chunk) => linesIn(chunk).forEach((line) => this.#give(line)));
    input.on("end", () => this.close());
  }

  #give(/** @type {string} */ line) {
    const asker = this.#asker;
    this.#asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }

  question(/** @type {string} */ prompt, /** @type {((line: string) => void) | undefined} */ listener) {
    this.#output?.write(prompt);
    if (listener) this.#asker = listener;
    else return new this.#loop.Promise((resolve) => (this.#asker = resolve));
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }
}

function linesIn(/** @type {Uint8Array | string} */ chunk) {
  return chunk.length === 0 ? [] : String(chunk).replace(/\n$/, "").split("\n");
}
