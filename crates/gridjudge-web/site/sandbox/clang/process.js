// One run of a compiled program, with as much of WASI as reading and printing need.

import { Meter } from "../meter.js";
import { Halt } from "../node/halt.js";

const [SUCCESS, BAD_FILE, NO_SUCH_CALL, CANNOT_SEEK] = [0, 8, 52, 70];
const CHECK = "__ubsan_handle_";
/** The kind of undefined behaviour, by a word in the name of the check. */
const DEFECTS = { bounds: "index", return: "return", divrem: "division", overflow: "overflow" };

/** The name of a function that the program needs and nothing here defines. */
export function lacking(/** @type {WebAssembly.Module} */ module) {
  const own = WebAssembly.Module.imports(module).filter(({ module }) => module === "env");
  return own.find(({ name }) => name !== "look_at_clock" && !name.startsWith(CHECK))?.name;
}

/**
 * @param {WebAssembly.Module} module
 * @param {string} file The name of its source.
 * @param {string} input
 * @param {number} millis
 */
export function run(module, file, input, millis) {
  const meter = new Meter(millis);
  /** @type {WebAssembly.Memory} */
  let memory;
  const view = () => new DataView(memory.buffer);
  const look = () => {
    if (meter.isOver()) throw new Halt();
  };
  // Its first argument points at the place: a file's name, and then a line.
  const check = (/** @type {string} */ name) => (/** @type {number} */ place) => {
    const path = new Uint8Array(memory.buffer, view().getUint32(place, true), file.length);
    const line = new TextDecoder().decode(path) === file ? view().getUint32(place + 4, true) : null;
    if (line) meter.complain(`${file}:${line}\n`);
    meter.end("defect", Object.entries(DEFECTS).find(([word]) => name.includes(word))?.[1], line);
    look();
  };
  const calls = systemCalls(input, meter, view, look);
  /** @type {WebAssembly.Imports} */
  const imports = { env: {}, wasi_snapshot_preview1: {} };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const own = name.startsWith(CHECK) ? check(name) : look;
    imports[from][name] = from === "env" ? own : (calls[name] ?? (() => NO_SUCH_CALL));
  }
  /** @type {any} */
  let exports;
  try {
    ({ exports } = new WebAssembly.Instance(module, imports));
    ({ memory } = exports);
  } catch {
    meter.end("unsupported", "memory");
    return meter.run;
  }
  try {
    exports._start();
  } catch (error) {
    if (!(error instanceof Halt)) trapped(meter, String(error));
  }
  return meter.run;
}

function trapped(/** @type {Meter} */ meter, /** @type {string} */ error) {
  const { stderr } = meter.run;
  if (/call stack|too much recursion/i.test(error)) meter.end("stack");
  else if (/bad_alloc|operator new/.test(stderr)) meter.end("memory");
  else if (!/unreachable/.test(error)) meter.end("crash", "SIGSEGV");
  // The library's checks of an index stop the program without a word.
  else if (/Assertion failed|was thrown|terminating/.test(stderr)) meter.end("crash", "SIGABRT");
  else meter.end("defect", "container");
}

/**
 * @param {string} input
 * @param {Meter} meter
 * @param {() => DataView} view
 * @param {() => void} look
 * @returns {Record<string, (...args: any[]) => number>}
 */
function systemCalls(input, meter, view, look) {
  let unread = new TextEncoder().encode(input);
  const decoder = new TextDecoder();
  /** A call that has `move` fill or empty each of a list of buffers, and stores how many bytes that was. */
  const vectored =
    (/** @type {(file: number, buffer: Uint8Array) => number} */ move) =>
    (/** @type {number[]} */ ...[file, list, count, result]) => {
      const [memory, word] = [view(), (/** @type {number} */ at) => memory.getUint32(at, true)];
      let total = 0;
      for (let at = list; at < list + 8 * count; at += 8)
        total += move(file, new Uint8Array(memory.buffer, word(at), word(at + 4)));
      memory.setUint32(result, total, true);
      look();
      return SUCCESS;
    };
  const none = (/** @type {number[]} */ ...results) => {
    for (const result of results) view().setUint32(result, 0, true);
    return SUCCESS;
  };
  return {
    fd_read: vectored((_, buffer) => {
      meter.hasRead = true;
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      unread = unread.subarray(part.length);
      return part.length;
    }),
    fd_write: vectored((file, buffer) => {
      meter[file === 1 ? "print" : "complain"](decoder.decode(buffer, { stream: true }));
      return buffer.length;
    }),
    proc_exit(code) {
      meter.exit(code);
      throw new Halt();
    },
    clock_time_get(_clock, _precision, result) {
      view().setBigUint64(result, BigInt(Date.now()) * 1_000_000n, true);
      return SUCCESS;
    },
    random_get(at, length) {
      crypto.getRandomValues(new Uint8Array(/** @type {ArrayBuffer} */ (view().buffer), at, length));
      return SUCCESS;
    },
    args_sizes_get: none,
    environ_sizes_get: none,
    args_get: () => SUCCESS,
    environ_get: () => SUCCESS,
    fd_close: () => SUCCESS,
    fd_seek: () => CANNOT_SEEK,
    fd_prestat_get: () => BAD_FILE,
  };
}
