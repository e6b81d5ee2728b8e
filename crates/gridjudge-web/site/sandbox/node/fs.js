// Node's `fs`, in which the only files are the standard ones.

import { InputStream } from "./stdin.js";

/**
 * @import { Write } from "./console.js"
 * @import { EventLoop } from "./loop.js"
 */

/** Any way of spelling it, since the real judge's working folder is the root. */
const STDIN = /^(\.{0,2}\/)*dev\/(stdin|fd\/0)$/;

/**
 * @param {import("./stdin.js").Descriptor} stdin
 * @param {Write[]} writers
 * @param {EventLoop} loop
 * @param {(what: string) => never} refuse
 */
export function fileSystem(stdin, writers, loop, refuse) {
  const descriptors = new Map([[0, stdin]]);
  const open = (/** @type {string | number} */ file) => {
    const found = typeof file === "number" ? descriptors.get(file) : STDIN.test(file) && stdin.reopened();
    if (found) return found;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  };
  const readFileSync = (/** @type {string | number} */ file, /** @type {any} */ options) => {
    const bytes = open(file).take();
    return typeof options === "string" || options?.encoding ? bytes.toString() : bytes;
  };
  const readFile = (/** @type {string | number} */ file, /** @type {unknown} */ options) =>
    new loop.Promise((resolve) => resolve(readFileSync(file, options)));
  const write = (
    /** @type {string | number} */ file,
    /** @type {string | Uint8Array} */ data,
    /** @type {any[]} */ ...range
  ) => {
    const fd = typeof file === "number" ? file : ["", "/dev/stdout", "/dev/stderr"].indexOf(file);
    const [start, count = Infinity] = range;
    const part = data instanceof Uint8Array && typeof start === "number" ? data.subarray(start, start + count) : data;
    (writers[fd - 1] ?? refuse("fs.writeFileSync"))(part);
    return part.length;
  };
  return {
    readFileSync,
    readFile(/** @type {string | number} */ file, /** @type {any[]} */ ...rest) {
      const done = rest.pop();
      readFile(file, rest[0]).then((data) => done(null, data), done);
    },
    promises: { readFile },
    existsSync: (/** @type {string} */ file) => STDIN.test(file),
    fstatSync: (/** @type {number} */ fd) => ({ size: open(fd).bytes.length }),
    openSync: (/** @type {string} */ file) => descriptors.set(descriptors.size + 2, open(file)).size + 1,
    closeSync() {},
    readSync(/** @type {number} */ fd, /** @type {Uint8Array} */ buffer, offset = 0, count = buffer.length - offset) {
      if (typeof offset !== "number") refuse("fs.readSync with options");
      const bytes = open(fd).take(count);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    createReadStream: (/** @type {string} */ file) => new InputStream(open(file ?? 0), loop),
    writeSync: write,
    writeFileSync: write,
  };
}
