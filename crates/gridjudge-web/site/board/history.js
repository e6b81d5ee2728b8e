// The boards that one problem has had in this tab, whichever mode or button made them.

import { amend, recall } from "../kit/storage.js";

/** In characters: of all the earlier boards, and of those that outlast a reload. */
const MOST_HELD = 1 << 26;
const MOST_STORED = 1 << 19;

/** The last of `texts` that together have at most `room` characters. */
function newest(/** @type {string[]} */ texts, /** @type {number} */ room) {
  return texts.slice(texts.findLastIndex((text) => (room -= text.length) < 0) + 1);
}

export class BoardHistory {
  #key;
  /** Oldest first. It ends with the present board. @type {string[]} */
  #boards;
  /** What Redo brings back, the nearest last. @type {string[]} */
  #undone = [];
  /** @type {object | undefined} */
  #lastEdit;

  /**
   * @param {string} puzzle
   * @param {string} first The board to start with, if this tab has had none.
   */
  constructor(puzzle, first) {
    this.#key = `boards.${puzzle}`;
    const { boards } = recall(this.#key, "sessionStorage");
    const isSound = Array.isArray(boards) && boards.length > 0 && boards.every((text) => typeof text === "string");
    this.#boards = isSound ? boards : [first];
  }

  get text() {
    return this.#boards[this.#boards.length - 1];
  }

  can(/** @type {"undo" | "redo"} */ way) {
    return way === "undo" ? this.#boards.length > 1 : this.#undone.length > 0;
  }

  /**
   * @param {string} text
   * @param {object} [edit] Changes in a row that share it, such as those of one stroke, are undone as one.
   */
  set(text, edit) {
    if (text === this.text) return;
    if (edit && edit === this.#lastEdit) this.#boards.pop();
    const isNew = text !== this.text;
    if (isNew) this.#boards = [...newest(this.#boards, MOST_HELD), text];
    this.#lastEdit = isNew ? edit : undefined;
    this.#undone = [];
  }

  step(/** @type {"undo" | "redo"} */ way) {
    const [from, to] = way === "undo" ? [this.#boards, this.#undone] : [this.#undone, this.#boards];
    if (this.can(way)) to.push(...from.splice(-1));
    this.#lastEdit = undefined;
  }

  store() {
    const fitting = this.#boards.filter((text) => text.length <= MOST_STORED);
    amend(this.#key, { boards: newest(fitting, MOST_STORED) }, "sessionStorage");
  }
}
