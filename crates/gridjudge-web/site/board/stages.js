// A puzzle's stages, and how well each has been played.

import { el } from "#player/dom.js";
import { say, write } from "#player/words.js";
import { amend, recall } from "../kit/storage.js";
import { choose } from "../kit/widgets.js";

/** @import { Workspace } from "./workspace.js" */

/** @typedef {Record<string, "won" | "perfect" | undefined>} Results */

export class Stages {
  #workspace;
  /** This tab's wins, by `PUZZLE/STAGE`, in case the browser stores nothing. @type {Results} */
  #unstored = {};
  #buttons = el("div", { class: "stages", role: "group", label: say("web-stages") });
  #title = el("b");
  #hint = el("span", { class: "aside" });
  root = el("div", { class: "stage-bar" }, this.#buttons, el("p", {}, this.#title, " ", this.#hint));

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    addEventListener("storage", ({ key }) => key?.endsWith("stages") && this.show());
  }

  get #stages() {
    return this.#workspace.puzzle.game?.stages ?? [];
  }

  /** Read each time, since another tab may have won a stage. @returns {Results} */
  get #results() {
    return { ...recall("stages"), ...this.#unstored };
  }

  /** Which stage the board is, or -1. */
  get #index() {
    return this.#stages.findIndex((stage) => stage.text === this.#workspace.text);
  }

  get next() {
    return this.#index < 0 ? undefined : this.#stages.at(this.#index + 1);
  }

  show() {
    const [puzzle, stages, results] = [this.#workspace.puzzle.name, this.#stages, this.#results];
    const buttons = stages.map(({ name, text }, index) => {
      const result = results[`${puzzle}/${name}`];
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
    this.#workspace.replace(text);
    this.#workspace.focusBoard();
  }

  /** Notes a win, if the board is a stage. */
  record(/** @type {"won" | "perfect"} */ result) {
    const key = `${this.#workspace.puzzle.name}/${this.#stages[this.#index]?.name}`;
    if (this.#index < 0 || this.#results[key] === "perfect") return;
    if (!amend("stages", { [key]: result })) this.#unstored[key] = result;
    this.show();
  }
}
