// Drawing a board. The engine applies each brush, so the text is a valid input after every stroke.

import { el } from "#player/dom.js";
import { onSettingsChange } from "#player/settings.js";
import { swatch } from "#player/stamps.js";
import { say } from "#player/words.js";
import { Cursor, Notice, Queue, choose, field, historyKey, iconAndText, numberInput } from "../kit/widgets.js";

/**
 * @import { Workspace } from "./workspace.js"
 * @typedef {object} Drag One press of the pointer, until it is let go.
 * @property {number} brush
 * @property {Spot} from
 * @property {Spot} tip The cell that it has reached.
 * @property {Spot | null} placed Where the drag before it left a piece.
 * @property {string} [before] The text when it began.
 */

const BLANK_SIDES = { min: 2, max: 200 };

export class DrawMode {
  #workspace;
  #cursor;
  #queue = new Queue();
  /** The game whose brushes are on offer. @type {GameMenu | null} */
  #game = null;
  #brush = 0;
  /** @type {Drag | undefined} */
  #drag;

  #notice = new Notice();
  #rows = numberInput({ value: 7, ...BLANK_SIDES }, () => this.#clear());
  #cols = numberInput({ value: 9, ...BLANK_SIDES }, () => this.#clear());
  #colsField = field(say("web-cols"), this.#cols.input);
  #undo = iconAndText("undo", say("web-undo"), () => this.#step("undo"));
  #redo = iconAndText("redo", say("web-redo"), () => this.#step("redo"));
  above = el("div", { class: "row brushes", role: "group", label: say("web-brushes") });
  below;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    this.#cursor = new Cursor(workspace.screen);
    const blank = el("button", { text: say("web-blank"), onclick: () => this.#clear() });
    const size = el("div", { class: "row" }, field(say("web-rows"), this.#rows.input), this.#colsField, blank);
    const outcome = el("div", { class: "row centred outcome" }, this.#notice.root);
    const history = el("div", { class: "row" }, this.#undo, this.#redo);
    this.below = el("div", {}, outcome, el("div", { class: "console" }, size, history), this.#cursor.root);
    onSettingsChange(() => this.#offerBrushes());
  }

  keys() {
    return say("web-keys-draw");
  }

  offer() {
    const { puzzle, history } = this.#workspace;
    this.#undo.disabled = !history.can("undo");
    this.#redo.disabled = !history.can("redo");
    if (puzzle.game === this.#game) return;
    this.#game = puzzle.game;
    this.#brush = 0;
    this.#colsField.hidden = puzzle.game?.isSquare ?? false;
    this.#offerBrushes();
  }

  start(/** @type {boolean} */ isDrawn) {
    if (!isDrawn) return;
    this.#notice.show("plain", say("web-draw-hint"));
    this.#workspace.screen.onStroke = (cell, isFirst) => this.#stroke(cell, isFirst);
  }

  stop() {
    this.#workspace.screen.onStroke = null;
    this.#queue = new Queue();
    this.#drag = undefined;
    this.#notice.show("plain");
  }

  press(/** @type {KeyboardEvent} */ event) {
    const way = historyKey(event);
    if (!way) return this.#cursor.press(event, (cell) => this.#stroke(cell, true));
    this.#step(way);
    return true;
  }

  #offerBrushes() {
    const buttons = (this.#game?.brushes ?? []).map(({ name, role, number }, index) => {
      const onclick = () => choose(this.above, (this.#brush = index));
      const picture = swatch(this.#workspace.looks[role], { label: number || null });
      return el("button", { onclick }, picture, el("span", { text: name }));
    });
    this.above.replaceChildren(...buttons);
    choose(this.above, this.#brush);
  }

  #stroke(/** @type {Spot} */ cell, /** @type {boolean} */ isFirst) {
    if (isFirst) {
      const placed = this.#drag?.brush === this.#brush ? this.#drag.tip : null;
      this.#drag = { brush: this.#brush, from: cell, tip: cell, placed };
    }
    const [workspace, drag] = [this.#workspace, this.#drag];
    const manner = drag && this.#game?.brushes[drag.brush].drag;
    if (!drag || (manner === "stamps" && !isFirst)) return;
    const isOnBoard = (/** @type {Spot} */ spot) => workspace.screen.panes[0].view.holds(spot);
    const crossed = (isFirst ? [cell] : cellsAfter(drag.tip, cell)).filter(isOnBoard);
    drag.tip = cell;
    if (crossed.length === 0) return;

    const { brush, from, placed } = drag;
    this.#queue.add(async () => {
      drag.before ??= workspace.text;
      // A piece is put down afresh on the board as it was, so what it crosses on the way is unharmed.
      const reply = await (manner === "carries"
        ? workspace.ask("paint", { text: drag.before, brush, cells: crossed.slice(-1), from, placed })
        : workspace.ask("paint", { text: workspace.text, brush, cells: crossed }));
      if ("problem" in reply) return this.#notice.show("bad", reply.problem);
      this.#notice.show(reply.setback ? "bad" : "plain", reply.setback ?? say("web-draw-hint"));
      if (!reply.replay || (manner === "carries" && reply.setback)) return;
      workspace.edit(reply.text, drag);
      workspace.screen.load(reply.replay, "keep");
      workspace.clock.seek(0);
    });
  }

  #clear() {
    const rows = this.#rows.read();
    const size = [rows, this.#game?.isSquare ? rows : this.#cols.read()];
    this.#workspace.leave();
    this.#queue.add(async () => {
      const reply = await this.#workspace.ask("blank", { size });
      if ("problem" in reply) this.#notice.show("bad", reply.problem);
      else this.#workspace.replace(reply.text);
    });
  }

  /** Waits its turn, so that it takes back the stroke just made. */
  #step(/** @type {"undo" | "redo"} */ way) {
    this.#queue.add(async () => this.#workspace.step(way));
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
