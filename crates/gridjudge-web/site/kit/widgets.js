// Small parts that several panels use.

import { ARROWS, clamp, el, icon, keyName } from "#player/dom.js";
import { say, write } from "#player/words.js";

/**
 * @import { IconName } from "#player/dom.js"
 * @import { Screen } from "#player/screen.js"
 */

/** Marks the button at `index` as the chosen one among the children of `group`. */
export function choose(/** @type {Element} */ group, /** @type {number} */ index) {
  [...group.children].forEach((button, at) => (button.ariaPressed = String(at === index)));
}

export function iconAndText(
  /** @type {IconName} */ name,
  /** @type {Words} */ text,
  /** @type {() => void} */ onclick,
) {
  return el("button", { onclick }, icon(name), el("span", { text }));
}

/** A control with its name before it. */
export function field(/** @type {Words} */ text, /** @type {HTMLElement} */ control) {
  return el("label", { class: "field" }, el("span", { text }), control);
}

/**
 * An input for a whole number, and a function that reads it after bringing it within bounds.
 * @param {{value: number, min: number, max: number}} bounds
 * @param {() => void} onEnter
 */
export function numberInput({ value, min, max }, onEnter) {
  const input = el("input", { type: "number", value, min, max });
  input.addEventListener("keydown", (event) => event.key === "Enter" && onEnter());
  const read = () => (input.valueAsNumber = clamp(Math.round(input.valueAsNumber || min), min, max));
  return { input, read };
}

/** A line that says what just happened. */
export class Notice {
  root = el("p", { class: "notice", role: "status" });

  /**
   * @param {"plain" | "good" | "bad"} tone
   * @param {(Words | null | undefined)[]} sentences
   */
  show(tone, ...sentences) {
    this.root.dataset.tone = tone;
    this.root.replaceChildren(...sentences.filter(Boolean).flatMap((text) => [el("span", { text }), " "]));
  }
}

/** Pointing at cells by keyboard. */
export class Cursor {
  #screen;
  root = el("span", { class: "spoken", "aria-live": "polite" });

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * Acts on a key, and says whether it was one of the cursor's.
   * @param {KeyboardEvent} event
   * @param {(cell: Spot) => void} pick
   */
  press(event, pick) {
    const { cursor, panes } = this.#screen;
    const arrow = ARROWS[event.key];
    if (!arrow) {
      const picks = cursor !== null && ["Enter", " "].includes(event.key);
      if (picks) pick(cursor);
      return picks;
    }
    const { view, canvas } = panes[0];
    const [row, col] = cursor ? [cursor[0] + arrow[0], cursor[1] + arrow[1]] : view.centre.map(Math.floor);
    if (view.holds([row, col])) {
      this.#screen.pointAt([row, col]);
      write(this.root, say("web-cursor", { number: row, total: col }));
    }
    // Or else Enter would press the button that was used last.
    canvas.focus({ preventScroll: true });
    return true;
  }
}

/** Runs jobs one after another, since each builds on the reply to the last. */
export class Queue {
  #last = Promise.resolve();

  add(/** @type {() => Promise<void>} */ job) {
    this.#last = this.#last.then(job);
  }
}

/** Which way through a history a key asks to go, if any. */
export function historyKey(/** @type {KeyboardEvent} */ event) {
  const key = keyName(event);
  if (key === "Y" || (key === "Z" && event.shiftKey)) return "redo";
  return key === "Z" || key === "Backspace" ? "undo" : undefined;
}
