// Python, as Pyodide. One interpreter serves every run; `harness.py` makes each run a fresh start.

import { loadPyodide } from "pyodide";
import { importFile } from "./handed.js";
import harnessSource from "./harness.py";
import { Meter } from "./meter.js";

/** Beyond this a phone would end the whole tab. */
const MOST_MEMORY_BYTES = 640 << 20;
/** The machine may have been busy while its speed was measured, and nobody should wait minutes for that. */
const MOST_SLOWNESS = 4;
const SIGINT = 2;
/** Long enough for the handler of one signal to end before the next. */
const SIGNAL_MILLIS = 5;

/** @implements {Runtime} */
export class Python {
  #pyodide;
  #harness;
  /** @type {Meter | undefined} */
  #meter;
  /** An overflow of the browser's own stack ends the interpreter for good. */
  #isDead = false;
  #signalledAt = 0;
  isSpent = false;
  slowness = MOST_SLOWNESS;

  static async start(/** @type {Record<string, ArrayBuffer>} */ files) {
    capMemory();
    const { default: createPyodideModule } = await importFile("pyodide.asm.mjs", files);
    const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
    return new Python(
      await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents, jsglobals: {} }),
    );
  }

  constructor(/** @type {any} */ pyodide) {
    this.#pyodide = pyodide;
    const sink = (/** @type {"print" | "complain"} */ method) => {
      const decoder = new TextDecoder();
      const write = (/** @type {Uint8Array} */ bytes) => {
        this.#meter?.[method](decoder.decode(bytes, { stream: true }));
        return bytes.length;
      };
      return { write };
    };
    pyodide.setStdout(sink("print"));
    pyodide.setStderr(sink("complain"));
    // Python polls this for a signal. With no shared memory, the poll itself must look at the clock.
    const poll = { get: () => this.#signal(), set() {} };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, poll));
    // A plain file, as on the real judge, so that it has a size and can be mapped or read twice.
    pyodide.FS.unlink("/dev/stdin");

    pyodide.FS.writeFile("/home/pyodide/harness.py", harnessSource);
    this.#harness = pyodide.pyimport("harness").Harness({
      /** @type {Meter["end"]} */
      end: (...how) => this.#meter?.end(...how),
      exit: (/** @type {number} */ code) => this.#meter?.exit(code),
      release: () => this.#meter?.release(),
    });
  }

  #signal() {
    if (!this.#meter?.isOver() || performance.now() - this.#signalledAt < SIGNAL_MILLIS) return 0;
    this.#signalledAt = performance.now();
    return SIGINT;
  }

  /** @type {Runtime["compile"]} */
  compile(source, _, prelude) {
    this.slowness = Math.min(this.slowness, Math.max(1, this.#harness.slowness()));
    const program = this.#harness.compile(source, prelude ?? "");
    if (!program.error) return (input, millis) => this.#run(program, input, millis);
    return { ending: "syntax", detail: program.error, line: program.line ?? null };
  }

  #feed(/** @type {string} */ input, /** @type {Meter} */ meter) {
    const { FS } = this.#pyodide;
    FS.writeFile("/dev/stdin", input);
    const usual = FS.filesystems.MEMFS.stream_ops;
    const watched =
      (/** @type {string} */ name) =>
      (/** @type {unknown[]} */ ...args) => {
        meter.hasRead = true;
        return usual[name](...args);
      };
    FS.lookupPath("/dev/stdin").node.stream_ops = { ...usual, read: watched("read"), mmap: watched("mmap") };
  }

  #run(/** @type {unknown} */ program, /** @type {string} */ input, /** @type {number} */ millis) {
    const meter = new Meter(millis);
    try {
      if (!this.#isDead) {
        this.#feed(input, meter);
        this.#meter = meter;
        this.#harness.run(program);
        const { run } = meter;
        this.#meter = undefined;
        this.#harness.reset();
        // Memory is never given back.
        this.isSpent ||= run.ending === "memory";
        return run;
      }
    } catch (error) {
      this.#isDead = this.isSpent = true;
      this.#meter = undefined;
      const isStack = /call stack|too much recursion/i.test(String(error));
      meter.end("unsupported", isStack ? "recursion" : "stopped");
    }
    meter.end("unsupported", "stopped");
    return meter.run;
  }
}

/** Makes Python raise `MemoryError`. The engine grows its own memory by an instruction, not by this method. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY_BYTES) throw new RangeError("over the cap");
    return grow.call(this, pages);
  };
}
