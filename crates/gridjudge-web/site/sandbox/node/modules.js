// Node's globals and modules, as far as contest programs use them. Whatever else a program asks of
// them ends its run as unsupported, so that a gap here is never taken for a fault of its own.

import { Buffer } from "./buffer.js";
import { consoleOn } from "./console.js";
import { fileSystem } from "./fs.js";
import { Halt } from "./halt.js";
import { Descriptor, Emitter, InputStream, LineReader } from "./stdin.js";

/**
 * @import { Meter } from "../meter.js"
 * @import { EventLoop } from "./loop.js"
 */

/**
 * @param {string} input
 * @param {Meter} meter
 * @param {EventLoop} loop
 */
export function nodeGlobals(input, meter, loop) {
  const refuse = (/** @type {string} */ what) => {
    meter.end("unsupported", what);
    throw new Halt();
  };
  /** @type {<Members extends object>(name: string, members: Members) => Members} */
  const partial = (name, members) =>
    new Proxy(members, {
      get(_, key) {
        // `await` looks for a `then`.
        if (!(key in members) && typeof key === "string" && key !== "then") refuse(`${name}.${key}`);
        const member = Reflect.get(members, key);
        return members instanceof Emitter && typeof member === "function" ? member.bind(members) : member;
      },
    });
  const writer = (/** @type {number} */ fd) => {
    const write = (/** @type {unknown} */ data, /** @type {unknown[]} */ ...rest) => {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(`Only a string or a Buffer can be written, not a ${typeof data}`);
      }
      meter[fd === 1 ? "print" : "complain"](typeof data === "string" ? data : Buffer.from(data).toString());
      for (const done of rest) if (typeof done === "function") loop.nextTick(done);
      return true;
    };
    return Object.assign(new Emitter(), { fd, write, end: (text = "") => write(text) });
  };

  const [descriptor, stdout, stderr] = [new Descriptor(input, meter), writer(1), writer(2)];
  const process = Object.assign(new Emitter(), {
    stdin: partial("process.stdin", new InputStream(descriptor, loop)),
    stdout,
    stderr,
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: 0,
    cwd: () => "/",
    nextTick: loop.nextTick,
    exit(/** @type {number | undefined} */ code = undefined) {
      process.exitCode = code ?? process.exitCode;
      process.exit = () => {
        meter.exit(process.exitCode);
        throw new Halt();
      };
      process.emit("exit", process.exitCode);
      process.exit();
    },
  });
  const fs = fileSystem(descriptor, [stdout.write, stderr.write], loop, refuse);
  const createInterface = (/** @type {any} */ first, /** @type {any} */ second) => {
    const { input, output } = first instanceof InputStream ? { input: first, output: second } : first;
    return partial("readline", new LineReader(input, output, loop));
  };
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  /** @type {Record<string, object>} */
  const modules = {
    fs,
    "fs/promises": fs.promises,
    readline: { createInterface },
    "readline/promises": { createInterface },
    process,
    buffer: { Buffer },
    os: { EOL: "\n", platform: () => "linux" },
    path: { join, resolve: join },
    console: consoleOn(stdout.write, stderr.write),
    events: {
      EventEmitter: Emitter,
      once: (/** @type {Emitter} */ emitter, /** @type {string} */ event) =>
        new loop.Promise((resolve) => emitter.once(event, (/** @type {unknown[]} */ ...values) => resolve(values))),
    },
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ id) => {
    const name = id.replace(/^node:/, "");
    if (/^[./]/.test(name)) throw new Error(`Cannot find module '${id}'`);
    return Object.hasOwn(modules, name) ? partial(name, modules[name]) : refuse(`require("${id}")`);
  };
  return {
    ...loop.globals,
    Promise: partial("Promise", loop.Promise),
    process: partial("process", process),
    console: partial("console", modules.console),
    Buffer: partial("Buffer", Buffer),
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    __dirname: "/",
    __filename: "/main.js",
  };
}
