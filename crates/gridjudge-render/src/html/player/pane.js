// One side on the page: its heading, counters, board and caption.

import { el } from "./dom.js";
import { focusOf, spotAt } from "./layers.js";
import { Painter } from "./painter.js";
import { View } from "./view.js";
import { fillIn, say, write } from "./words.js";

export class Pane {
  view = new View();
  canvas = el("canvas", { role: "img", tabindex: 0, label: say("page-board") });
  caption = el("p", { class: "caption", "aria-live": "polite" });
  #heading = el("h2");
  #counters = el("dl", { class: "counters" });
  #verdict = el("p", { class: "verdict" });
  #parted = el("span", { class: "parted", text: say("page-parted") });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {{replay: Replay, side: Side, painter: Painter, values: HTMLElement[], step: number} | undefined} */
  #shown;

  root = el(
    "section",
    { class: "pane" },
    el("header", {}, this.#heading, this.#counters),
    el("div", { class: "board" }, this.canvas, this.#parted),
    el("div", { class: "story" }, this.caption, el("div", { "aria-live": "polite" }, this.#verdict)),
  );

  /**
   * @param {Replay} replay
   * @param {Side} side
   */
  load(replay, side) {
    const { rows, cols, margin } = side;
    Object.assign(this.view, { rows, cols, margin });
    this.root.style.setProperty("--rows", String(rows + 2 * margin));
    this.root.style.setProperty("--cols", String(cols + 2 * margin));
    write(this.#heading, side.heading);
    write(this.#verdict, side.verdict);

    const entry = (/** @type {Words} */ text, /** @type {HTMLElement} */ value) =>
      el("div", {}, el("dt", { text }), value);
    const values = side.counters.map(() => el("dd"));
    this.#counters.replaceChildren(...side.counters.map(([name], index) => entry(name, values[index])));
    if (side.answer !== null) {
      this.#counters.append(
        entry(
          say(side === replay.sides[0] ? "page-answer" : "page-prints"),
          el("dd", { class: "answer", text: side.answer ? null : say("page-nothing") }, side.answer),
        ),
      );
    }
    this.#shown = { replay, side, painter: new Painter(side, replay.looks), values, step: -1 };
  }

  /** Matches the canvas's pixels to the screen's. */
  measure() {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.view.width = Math.max(1, Math.round(width * devicePixelRatio));
    this.view.height = Math.max(1, Math.round(height * devicePixelRatio));
    if (this.canvas.width !== this.view.width) this.canvas.width = this.view.width;
    if (this.canvas.height !== this.view.height) this.canvas.height = this.view.height;
  }

  /**
   * @param {number} clockTime
   * @param {{isFollowing: boolean, cursor: Spot | null}} options
   */
  draw(clockTime, { isFollowing, cursor }) {
    if (!this.#shown) return;
    const { replay, side, painter, values } = this.#shown;
    const time = Math.min(clockTime, side.end);
    const focus = focusOf(side);
    if (isFollowing && focus.length) this.view.reveal(spotAt(focus, time));
    painter.paint(this.#pen, this.view, time, cursor);
    this.canvas.classList.toggle("zoomed", !this.view.showsAll);
    this.#parted.hidden = Math.round(clockTime) !== replay.parting;

    const step = Math.round(time);
    if (step === this.#shown.step) return;
    this.#shown.step = step;
    const [phrase, ...numbers] = side.captions[step];
    write(this.caption, fillIn(replay.phrases[phrase], numbers));
    side.counters.forEach(([, counts], index) => (values[index].textContent = String(counts[step])));
    this.#verdict.classList.toggle("due", step === side.captions.length - 1);
  }
}
