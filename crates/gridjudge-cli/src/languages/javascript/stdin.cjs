// Loaded before a judged program, so that it finds its input as on a contest's
// Linux judge. There the working directory is often `/`, which makes
// `dev/stdin` work too; Windows has neither name.
/* global Buffer, process, setImmediate */
"use strict";

const fs = require("node:fs");

/** @type {(path: unknown) => boolean} */
const isStdin = (path) => typeof path === "string" && /^(\.{0,2}\/)*dev\/stdin$/.test(path);

const { createReadStream, existsSync, openSync, readFile, readFileSync } = fs;
const readFileLater = fs.promises.readFile;
const isLinux = process.platform === "linux";

/**
 * Opening `/dev/stdin` on Linux starts the input again, and leaves descriptor 0 where it was.
 * @type {(options?: any) => Buffer | string}
 */
function wholeInput(options) {
  const stats = fs.fstatSync(0);
  if (!stats.isFile()) return readFileSync(0, options);
  const bytes = Buffer.alloc(stats.size);
  fs.readSync(0, bytes, 0, bytes.length, 0);
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? bytes.toString(encoding) : bytes;
}

fs.createReadStream = (path, options) =>
  isStdin(path)
    ? require("node:stream").Readable.from([wholeInput(options)], {
        objectMode: false,
        encoding: typeof options === "string" ? options : options?.encoding,
      })
    : createReadStream(path, options);
fs.existsSync = (path) => isStdin(path) || existsSync(path);
fs.openSync = (path, ...rest) => {
  if (!isStdin(path)) return openSync(path, ...rest);
  return isLinux ? openSync("/dev/stdin", ...rest) : 0;
};
fs.readFile = (path, ...rest) =>
  isStdin(path) ? void setImmediate(rest.pop(), null, wholeInput(rest[0])) : readFile(path, ...rest);
fs.readFileSync = (path, options) => (isStdin(path) ? wholeInput(options) : readFileSync(path, options));
fs.promises.readFile = async (path, options) => (isStdin(path) ? wholeInput(options) : readFileLater(path, options));

// Many programs choose between `/dev/stdin` and a local file by this.
Object.defineProperty(process, "platform", { value: "linux" });
