// A puzzle's stages, and how well each has been played.

import { el } from "./player/dom.js";
import { say, write } from "./player/words.js";
import { keep, recall } from "./storage.js";
import { choose } from "./widgets.js";

/** @import { Playground } from "./playground.js" */

export class Stages {
  #app;
  /** By `PUZZLE/STAGE`. @type {Record<string, "won" | "perfect" | undefined>} */
  #results = recall("stages");
  #buttons = el("div", { class: "stages", role: "group", label: say("web-stages") });
  #title = el("b");
  #hint = el("span", { class: "aside" });
  root = el("div", { class: "stage-bar" }, this.#buttons, el("p", {}, this.#title, " ", this.#hint));

  /** @param {Playground} app */
  constructor(app) {
    this.#app = app;
  }

  /** Which stage the board is, or -1. */
  get #index() {
    return this.#app.puzzle.stages.findIndex((stage) => stage.text === this.#app.text);
  }

  get next() {
    return this.#index < 0 ? undefined : this.#app.puzzle.stages.at(this.#index + 1);
  }

  show() {
    const { name: puzzle, stages } = this.#app.puzzle;
    const buttons = stages.map(({ name, text }, index) => {
      const result = this.#results[`${puzzle}/${name}`];
      const id = result === "perfect" || result === "won" ? `web-stage-${result}` : "web-stage";
      const label = say(id, { number: index + 1 });
      return el("button", { label, "data-result": result ?? "", onclick: () => this.enter(text) }, String(index + 1));
    });
    this.root.hidden = stages.length === 0;
    this.#buttons.replaceChildren(...buttons);
    choose(this.#buttons, this.#index);
    write(this.#title, stages[this.#index]?.title ?? null);
    write(this.#hint, stages[this.#index]?.hint ?? null);
  }

  enter(/** @type {string} */ text) {
    this.#app.open({ text });
    this.#app.focusBoard();
  }

  /** Notes a win, if the board is a stage. */
  record(/** @type {"won" | "perfect"} */ result) {
    const { name, stages } = this.#app.puzzle;
    const key = `${name}/${stages[this.#index]?.name}`;
    if (this.#index < 0 || this.#results[key] === "perfect") return;
    this.#results[key] = result;
    keep("stages", this.#results);
    this.show();
  }
}
