// One run's output and limits, for any language.

/** In characters. No right output comes near the first. */
const MOST_OUTPUT = 16 << 20;
const STDERR_TAIL = 8 << 10;
/** A running program looks at the clock far more often, unless it is inside one long call. */
const LONGEST_GAP_MILLIS = 1000;

const now = performance.now.bind(performance);

export class Meter {
  /** Set once. After that nothing that the program does counts. @type {Pick<Run, "ending" | "detail" | "line"> | undefined} */
  #end;
  #output = "";
  #stderr = "";
  #started = now();
  #lookedAt = this.#started;
  #hasGap = false;
  #millis;
  /** Whether the program has asked for input. */
  hasRead = false;

  constructor(/** @type {number} */ millis) {
    this.#millis = millis;
  }

  /** Whether the program must be made to stop. */
  isOver() {
    if (!this.#end && this.#elapsed() > this.#millis) this.end("time");
    return this.#end !== undefined;
  }

  /** Lifts the time limit, once the program has ended and only its report is still to be made. */
  release() {
    this.#millis = Infinity;
  }

  #elapsed() {
    const time = now();
    this.#hasGap ||= time - this.#lookedAt > LONGEST_GAP_MILLIS;
    this.#lookedAt = time;
    return time - this.#started;
  }

  print(/** @type {string} */ text) {
    if (this.#end) return;
    this.#output += text;
    if (this.#output.length > MOST_OUTPUT) this.end("output");
  }

  complain(/** @type {string} */ text) {
    if (this.#end) return;
    this.#stderr += text;
    if (this.#stderr.length > 2 * STDERR_TAIL) this.#stderr = this.#stderr.slice(-STDERR_TAIL);
  }

  end(/** @type {Ending} */ ending, detail = "", /** @type {number | null} */ line = null) {
    this.#end ??= { ending, detail, line };
  }

  exit(/** @type {number} */ code) {
    this.end(code % 256 === 0 ? "exited" : "crash", code % 256 === 0 ? "" : `exit(${code})`);
  }

  /** @returns {Run} */
  get run() {
    const { ending = "exited", detail = "", line = null } = this.#end ?? {};
    // Half of a surrogate pair is no text to the engine.
    const output = (ending === "exited" ? this.#output : this.#output.slice(0, STDERR_TAIL)).toWellFormed();
    const stderr = this.#stderr.slice(-STDERR_TAIL).toWellFormed();
    return {
      ending,
      detail: detail.toWellFormed(),
      line,
      output,
      stderr,
      millis: this.#elapsed(),
      hasGap: this.#hasGap,
      hasRead: this.hasRead,
    };
  }
}
