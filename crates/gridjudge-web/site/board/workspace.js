// The page: a puzzle, the text of a board, and one of three things to do with it.

import { DrawMode } from "./draw.js";
import { InputPanel } from "./input.js";
import { readLink, writeLink } from "./link.js";
import { PlayMode } from "./play.js";
import { Clock } from "./player/clock.js";
import { el, wantsKey } from "./player/dom.js";
import { Screen } from "./player/screen.js";
import { Transport, keysHelp } from "./player/transport.js";
import { linesOf, say } from "./player/words.js";
import { SolveMode } from "./solve.js";
import { choose } from "./widgets.js";

/**
 * @import { Engine } from "./engine.js"
 * @typedef {object} Mode
 * @property {string} name
 * @property {HTMLElement} above Its controls over the board.
 * @property {HTMLElement} below
 * @property {() => unknown} start Called once the text is known to be a board.
 * @property {() => void} stop
 * @property {(event: KeyboardEvent) => boolean} press Acts on a key, and says whether it did.
 */

/** Safari throws after 100 changes of address in 10 seconds, which a drag could make. */
const LINK_PAUSE_MILLIS = 200;

export class Playground {
  screen = new Screen();
  clock = new Clock(this.screen);
  transport = new Transport(this.screen, this.clock);
  text = "";
  /** The id of the mistake to show beside the right play, or "". */
  mistake = "";
  #engine;
  #puzzles;
  /** Each puzzle's board, from when it was last open. @type {Map<Puzzle, string>} */
  #boards = new Map();
  #linkTimer = 0;
  /** @type {Mode[]} */
  #modes;
  #mode;
  #input = new InputPanel(this);

  tabs = el("nav", { class: "tabs", label: say("web-puzzles") });
  #modeButtons = el("div", { class: "modes", role: "group", label: say("web-modes") });
  #heading = el("div", { class: "heading" });
  #above = el("div", { class: "above" });
  #below = el("div", { class: "below" });
  #bench = el("div", { class: "bench" }, this.#above, this.screen.root, this.#below, this.screen.legend);
  #rules = el("section", { class: "card panel rules" });
  #workspace = el(
    "section",
    { class: "card workspace" },
    el("header", {}, this.#heading, this.#modeButtons),
    this.#bench,
    el("p", { class: "blocked", text: say("web-fix-input") }),
  );
  root = el("main", {}, this.#workspace, el("div", { class: "sidebar" }, this.#input.root, this.#rules));

  /**
   * @param {Menu} menu
   * @param {Engine} engine For what is quick.
   * @param {Engine} solver For what may not be, so that a game goes on while its best score is sought.
   */
  constructor({ puzzles, style }, engine, solver) {
    this.#puzzles = puzzles;
    this.#engine = engine;
    this.solver = solver;
    this.looks = style.looks;
    this.puzzle = puzzles[0];
    this.#modes = [new PlayMode(this), new SolveMode(this), new DrawMode(this)];
    this.#mode = this.#modes[0];
    for (const puzzle of puzzles) {
      this.tabs.append(el("button", { text: puzzle.title, onclick: () => this.open({ puzzle }) }));
    }
    for (const mode of this.#modes) {
      this.#modeButtons.append(
        el("button", { text: say(`web-mode-${mode.name}`), onclick: () => this.open({ mode }) }),
      );
    }
  }

  /** Opens what the address names, now and whenever it changes. */
  start() {
    const followLink = () => {
      const link = readLink();
      const puzzle = this.#puzzles.find(({ name }) => name === link.puzzle);
      const mode = this.#modes.find(({ name }) => name === link.mode) ?? this.#modes[0];
      const mistake = puzzle?.mistakes.find(({ id }) => id === link.mistake)?.id ?? "";
      this.#showPuzzle(puzzle ?? this.#puzzles[0]);
      this.open({ text: puzzle && link.board, mode, mistake });
      if (location.hash && !puzzle) this.#input.notice.show("bad", say("web-bad-link"));
    };
    followLink();
    addEventListener("hashchange", followLink);
    document.addEventListener("keydown", (event) => {
      if (this.#bench.inert || !this.screen.replay || !wantsKey(event)) return;
      if (this.screen.press(event) || this.#mode.press(event)) event.preventDefault();
    });
  }

  /**
   * Drops all work in hand, makes the change, and starts the mode afresh.
   * @param {{puzzle?: Puzzle, text?: string, mode?: Mode, mistake?: string}} change
   */
  async open({ puzzle, text, mode = this.#mode, mistake }) {
    this.#engine.cancel();
    this.solver.cancel();
    this.clock.seek(this.clock.time);
    for (const each of this.#modes) each.stop();
    if (puzzle) this.#showPuzzle(puzzle);
    this.mistake = mistake ?? this.mistake;
    this.#mode = mode;
    choose(this.#modeButtons, this.#modes.indexOf(mode));
    this.setText(text ?? this.text);

    const reply = await this.ask("look", { text: this.text });
    this.#bench.inert = "problem" in reply;
    if ("problem" in reply) return this.#input.showError(reply);
    if (this.#workspace.dataset.mode !== mode.name) {
      this.#workspace.dataset.mode = mode.name;
      this.#above.replaceChildren(mode.above);
      this.#below.replaceChildren(mode.below);
    }
    this.screen.load(reply.replay, "fit");
    this.clock.seek(0);
    mode.start();
  }

  /**
   * @template {keyof Requests} Ask
   * @param {Ask} ask
   * @param {Requests[Ask][0]} request
   */
  ask(ask, request) {
    return this.#engine.ask(this.puzzle, ask, request);
  }

  /** Changes the board's text without starting the mode again. */
  setText(/** @type {string} */ text) {
    this.text = text;
    this.#input.showText(text);
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.updateLink(), LINK_PAUSE_MILLIS);
  }

  /** Says whether the board fits in the address. */
  updateLink() {
    return writeLink({ puzzle: this.puzzle.name, mode: this.#mode.name, mistake: this.mistake, board: this.text });
  }

  focusBoard() {
    this.screen.panes[0].canvas.focus({ preventScroll: true });
  }

  #showPuzzle(/** @type {Puzzle} */ puzzle) {
    if (this.text) this.#boards.set(this.puzzle, this.text);
    this.puzzle = puzzle;
    this.text = this.#boards.get(puzzle) ?? puzzle.stages[0]?.text ?? puzzle.example;
    this.mistake = "";
    choose(this.tabs, this.#puzzles.indexOf(puzzle));
    this.#input.offer(puzzle);
    this.#heading.replaceChildren(el("h2", { text: puzzle.title }), el("p", { class: "aside", text: puzzle.summary }));
    const topic = (/** @type {"rules" | "format" | "output" | "limits"} */ part) =>
      el(
        "details",
        {},
        el("summary", { text: say(`web-${part}`) }),
        ...linesOf(puzzle[part]).map((text) => el("p", { text })),
      );
    const rules = Object.assign(topic("rules"), { open: true });
    this.#rules.replaceChildren(
      rules,
      topic("format"),
      topic("output"),
      topic("limits"),
      keysHelp(say("web-keys-list")),
    );
  }
}
