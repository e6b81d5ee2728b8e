// Loaded before a judged program, so that it finds its input as on a contest's
// Linux judge. There the working directory is often `/`, which makes
// `dev/stdin` work too; Windows has neither name.
/* global process */
"use strict";

const fs = require("node:fs");

/** @type {(path: unknown) => boolean} */
const isStdin = (path) => typeof path === "string" && /^(\.{0,2}\/)*dev\/stdin$/.test(path);

const { createReadStream, existsSync, openSync, readFile, readFileSync } = fs;
const readFileLater = fs.promises.readFile;
fs.createReadStream = (path, options) => (isStdin(path) ? process.stdin : createReadStream(path, options));
fs.existsSync = (path) => isStdin(path) || existsSync(path);
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.readFile = (path, ...rest) => readFile(isStdin(path) ? 0 : path, ...rest);
fs.readFileSync = (path, options) => readFileSync(isStdin(path) ? 0 : path, options);
fs.promises.readFile = async (path, options) =>
  isStdin(path) ? readFileSync(0, options) : readFileLater(path, options);

// Many programs choose between `/dev/stdin` and a local file by this.
Object.defineProperty(process, "platform", { value: "linux" });
