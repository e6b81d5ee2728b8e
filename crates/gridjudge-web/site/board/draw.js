// Drawing a board. The engine applies each brush, so the text is a valid input after every stroke.

import { el, icon } from "./player/dom.js";
import { onSettingsChange } from "./player/settings.js";
import { swatch } from "./player/stamps.js";
import { say } from "./player/words.js";
import { Cursor, Notice, Queue, choose, field, isUndo, numberInput } from "./widgets.js";

/** @import { Playground } from "./playground.js" */

const LARGEST_BLANK = 200;

export class DrawMode {
  name = "draw";
  #app;
  #cursor;
  #queue = new Queue();
  #brush = 0;
  /** The cell that the stroke has reached. @type {Spot} */
  #tip = [0, 0];
  /** Earlier texts, oldest first. @type {string[]} */
  #history = [];
  /** The text before this stroke, until the stroke changes it. @type {string | undefined} */
  #unsaved;

  #notice = new Notice();
  #rows = numberInput({ value: 7, min: 2, max: LARGEST_BLANK });
  #cols = numberInput({ value: 9, min: 2, max: LARGEST_BLANK });
  #colsField = field(say("web-cols"), this.#cols.input);
  #undo = el("button", { onclick: () => this.#takeBack() }, icon("undo"), el("span", { text: say("web-undo") }));
  above = el("div", { class: "row brushes", role: "group", label: say("web-brushes") });
  below;

  /** @param {Playground} app */
  constructor(app) {
    this.#app = app;
    this.#cursor = new Cursor(app.screen);
    const blank = el("button", { text: say("web-blank"), onclick: () => this.#clear() });
    const size = el("div", { class: "row" }, field(say("web-rows"), this.#rows.input), this.#colsField, blank);
    const outcome = el("div", { class: "row centred outcome" }, this.#notice.root);
    this.below = el("div", {}, outcome, el("div", { class: "console" }, size, this.#undo), this.#cursor.root);
    onSettingsChange(() => this.#offerBrushes());
  }

  start() {
    this.#offerBrushes();
    this.#colsField.hidden = this.#app.puzzle.isSquare;
    this.#undo.disabled = true;
    this.#notice.show("plain", say("web-draw-hint"));
    this.#app.screen.onStroke = (cell, isFirst) => this.#stroke(cell, isFirst);
  }

  stop() {
    this.#app.screen.onStroke = null;
    this.#queue = new Queue();
    this.#history = [];
    this.#brush = 0;
  }

  press(/** @type {KeyboardEvent} */ event) {
    if (!isUndo(event)) return this.#cursor.press(event, (cell) => this.#stroke(cell, true));
    this.#takeBack();
    return true;
  }

  #offerBrushes() {
    const { puzzle, looks } = this.#app;
    const buttons = puzzle.brushes.map(({ name, role, number }, index) => {
      const onclick = () => choose(this.above, (this.#brush = index));
      return el("button", { onclick }, swatch(looks[role], { label: number || null }), el("span", { text: name }));
    });
    this.above.replaceChildren(...buttons);
    choose(this.above, this.#brush);
  }

  #stroke(/** @type {Spot} */ cell, /** @type {boolean} */ isFirst) {
    const brush = this.#brush;
    if (!isFirst && !this.#app.puzzle.brushes[brush].drags) return;
    const { view } = this.#app.screen.panes[0];
    const cells = (isFirst ? [cell] : cellsAfter(this.#tip, cell)).filter((spot) => view.holds(spot));
    this.#tip = cell;
    this.#queue.add(async () => {
      if (isFirst) this.#unsaved = this.#app.text;
      if (cells.length) this.#show(await this.#app.ask("paint", { text: this.#app.text, brush, cells }), "keep");
    });
  }

  #clear() {
    const rows = this.#rows.read();
    const size = [rows, this.#app.puzzle.isSquare ? rows : this.#cols.read()];
    this.#queue.add(async () => {
      this.#unsaved = this.#app.text;
      const reply = await this.#app.ask("blank", { size });
      this.#show("problem" in reply ? reply : await this.#app.ask("look", reply), "fit");
    });
  }

  #takeBack() {
    this.#queue.add(async () => {
      const text = this.#history.pop();
      this.#unsaved = undefined;
      if (text) this.#show(await this.#app.ask("look", { text }), "keep");
    });
  }

  #show(/** @type {Looked | Problem} */ reply, /** @type {"keep" | "fit"} */ framing) {
    if ("problem" in reply) return this.#notice.show("bad", reply.problem);
    if (this.#unsaved !== undefined && reply.text !== this.#unsaved) {
      this.#history.push(this.#unsaved);
      this.#unsaved = undefined;
    }
    this.#undo.disabled = this.#history.length === 0;
    this.#notice.show(reply.setback ? "bad" : "plain", reply.setback ?? say("web-draw-hint"));
    this.#app.setText(reply.text);
    this.#app.screen.load(reply.replay, framing);
    this.#app.clock.seek(0);
  }
}

/**
 * The cells on a straight line, without its first, so that a quick drag leaves no gaps.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Spot[]}
 */
function cellsAfter(from, to) {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (/** @type {number} */ axis, /** @type {number} */ step) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
  return Array.from({ length }, (_, index) => [along(0, index + 1), along(1, index + 1)]);
}
