// Playing by hand. The page only keeps the list of actions; the engine says what they come to.

import { el, icon, keyName } from "./player/dom.js";
import { inLanguage, say, write } from "./player/words.js";
import { Stages } from "./stages.js";
import { Cursor, Notice, Queue, isUndo } from "./widgets.js";

/**
 * @import { Playground } from "./playground.js"
 * @import { IconName } from "./player/dom.js"
 */

/** @type {{action: string, icon: IconName, keys: string[]}[]} */
const BUTTONS = [
  { action: "U", icon: "up", keys: ["ArrowUp", "W"] },
  { action: "L", icon: "left", keys: ["ArrowLeft", "A"] },
  { action: "D", icon: "down", keys: ["ArrowDown", "S"] },
  { action: "R", icon: "right", keys: ["ArrowRight", "D"] },
  { action: "W", icon: "pause", keys: [" ", "."] },
];

export class PlayMode {
  name = "play";
  #app;
  #stages;
  #cursor;
  #queue = new Queue();
  /** @type {string[]} */
  #actions = [];
  /** @type {Game | undefined} */
  #game;
  /** The best score: null if no play wins, and undefined until it is proved. @type {number | null | undefined} */
  #par;

  #notice = new Notice();
  #scoreName = el("dt");
  #score = el("dd", { class: "score" });
  #best = el("dd", { class: "best" });
  #pad = el("div", { class: "pad" });
  #undo = this.#button("undo", say("web-undo"), () => this.#rewind(-1));
  #restart = this.#button("restart", say("web-restart"), () => this.#rewind(0));
  #next = el("button", { class: "primary", text: say("web-next-stage"), onclick: () => this.#advance() });
  above;
  below;

  /** @param {Playground} app */
  constructor(app) {
    this.#app = app;
    this.#stages = new Stages(app);
    this.#cursor = new Cursor(app.screen);
    this.above = this.#stages.root;
    const best = el("div", {}, el("dt", { text: say("web-best") }), this.#best);
    const scores = el("dl", { class: "scores" }, el("div", {}, this.#scoreName, this.#score), best);
    const history = el("div", { class: "row" }, this.#undo, this.#restart);
    this.below = el(
      "div",
      {},
      el("div", { class: "row centred outcome" }, this.#notice.root, this.#next),
      el("div", { class: "console" }, scores, this.#pad, history),
      this.#cursor.root,
    );
  }

  async start() {
    const { puzzle, text, screen, solver } = this.#app;
    const buttons = this.#offered().map(({ action, icon: name }) => {
      const label = say(`web-button-${action}`);
      return el(
        "button",
        { class: "icon", "data-action": action, label, onclick: () => this.#act(action) },
        icon(name),
      );
    });
    this.#pad.replaceChildren(...buttons);
    this.#stages.show();
    write(this.#scoreName, puzzle.score);
    screen.onTap = (cell) => this.#point(cell);
    this.#queue.add(() => this.#try([]));

    const reply = await solver.ask(puzzle, "par", { text });
    if ("problem" in reply) return this.#notice.show("bad", reply.problem);
    this.#par = reply.par;
    this.#report();
  }

  stop() {
    this.#app.screen.onTap = null;
    this.#queue = new Queue();
    this.#actions = [];
    this.#game = this.#par = undefined;
    this.#next.hidden = true;
  }

  press(/** @type {KeyboardEvent} */ event) {
    const key = keyName(event);
    const button = this.#offered().find(({ keys }) => keys.includes(key));
    if (button) {
      this.#act(button.action);
      this.#app.focusBoard();
    } else if (isUndo(event)) this.#rewind(-1);
    else if (key === "R") this.#rewind(0);
    else if (key === "Enter" && !this.#next.hidden) this.#advance();
    else return this.#offered().length === 0 && this.#cursor.press(event, (cell) => this.#point(cell));
    return true;
  }

  #offered() {
    return BUTTONS.filter(({ action }) => this.#app.puzzle.buttons.includes(action));
  }

  #button(/** @type {IconName} */ name, /** @type {Words} */ text, /** @type {() => void} */ onclick) {
    return el("button", { onclick }, icon(name), el("span", { text }));
  }

  #point(/** @type {Spot} */ [row, col]) {
    if (this.#app.screen.panes[0].view.holds([row, col])) this.#act(`${row},${col}`);
  }

  #act(/** @type {string} */ action) {
    this.#queue.add(async () => {
      const isOver = this.#game?.status === "won" || this.#game?.status === "lost";
      if (!isOver) await this.#try([...this.#actions, action]);
    });
  }

  /** Keeps the actions before `end`, which counts back from the last if it is negative. */
  #rewind(/** @type {number} */ end) {
    this.#queue.add(() => this.#try(this.#actions.slice(0, end)));
  }

  #advance() {
    const { next } = this.#stages;
    if (next) this.#stages.enter(next.text);
  }

  /** Makes `actions` the game, unless the rules refuse one. */
  async #try(/** @type {string[]} */ actions) {
    const { puzzle, text, screen, clock } = this.#app;
    const reply = await this.#app.ask("play", { text, actions });
    if ("problem" in reply) return this.#notice.show("plain", reply.problem);
    const isFresh = !this.#game;
    this.#actions = actions;
    this.#game = reply;

    // The score and the outcome are shown below the board instead.
    const [side] = reply.replay.sides;
    side.counters = side.counters.filter(([name]) => inLanguage(name) !== inLanguage(puzzle.score));
    side.verdict = null;
    screen.load(reply.replay, isFresh ? "follow" : "keep");
    if (isFresh) clock.seek(Infinity);
    else clock.glideTo(clock.lastStep);
    this.#report();
  }

  #report() {
    if (!this.#game) return;
    const { status, score, setback } = this.#game;
    const par = this.#par;
    this.#score.textContent = String(score);
    this.#best.replaceChildren(par === null ? el("small", { text: say("web-no-way") }) : String(par ?? "…"));
    this.#undo.disabled = this.#restart.disabled = this.#actions.length === 0;
    this.#next.hidden = status !== "won" || !this.#stages.next;

    const isPerfect = score === par && (status === "won" || status === "standing");
    if (status === "won") this.#stages.record(isPerfect ? "perfect" : "won");
    if (isPerfect) this.#notice.show("good", say("web-perfect"));
    else if (status === "won") this.#notice.show("good", par ? say("web-won", { number: par }) : say("web-cleared"));
    else if (setback) this.#notice.show("bad", status === "lost" ? say("web-lost") : say("web-missed"), setback);
    else this.#notice.show("plain", this.#app.puzzle.howToPlay);
  }
}
