// Node's `Buffer`, as far as reading input and writing output need it.

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

// @ts-expect-error -- As in Node, `from` is not that of a typed array.
export class Buffer extends Uint8Array {
  static from(/** @type {string | ArrayLike<number>} */ data) {
    return new Buffer(typeof data === "string" ? encoder.encode(data) : data);
  }

  static alloc(/** @type {number} */ size, fill = 0) {
    return new Buffer(size).fill(fill);
  }

  static allocUnsafe = Buffer.alloc;

  static byteLength(/** @type {string} */ text) {
    return Buffer.from(text).length;
  }

  static concat(/** @type {Uint8Array[]} */ parts) {
    const whole = new Buffer(parts.reduce((sum, part) => sum + part.length, 0));
    parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
    return whole;
  }

  toString(_encoding = "utf8", start = 0, end = this.length) {
    return decoder.decode(this.subarray(start, end));
  }
}
