// The Rust engine in a worker. It cannot be interrupted, so cancelling replaces the worker.

import { say } from "#player/words.js";

export async function compileEngine() {
  // Not `compileStreaming`, which fails on servers that do not know the type of a .wasm file.
  const response = await fetch("engine.wasm");
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Engine {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** Replies come in the order of their calls. @type {{resolve: (reply: any) => void, reject: () => void}[]} */
  #waiting = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @returns {Promise<Menu>} */
  menu() {
    return this.#call(null);
  }

  /**
   * @template {keyof Requests} Ask
   * @param {Puzzle} puzzle
   * @param {Ask} ask
   * @param {Requests[Ask][0]} request
   * @returns {Promise<Requests[Ask][1] | Problem>}
   */
  ask(puzzle, ask, request) {
    const call = JSON.stringify({ puzzle: puzzle.name, ask, ...request });
    return this.#call(call).catch(() => ({ problem: say("web-crashed") }));
  }

  /** Stops the work in hand. Those who wait for it are never answered, so no stale reply is ever shown. */
  cancel() {
    if (this.#waiting.length > 0) this.#stop();
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    return this.#waiting.splice(0);
  }

  #call(/** @type {string | null} */ call) {
    if (!this.#worker) {
      this.#worker = new Worker("engine-worker.js", { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(JSON.parse(data));
      this.#worker.onerror = (event) => {
        event.preventDefault();
        for (const caller of this.#stop()) caller.reject();
      };
      this.#worker.postMessage(this.#module);
    }
    this.#worker.postMessage(call);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
