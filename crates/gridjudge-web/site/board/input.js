// Where a board comes from: the text box with its errors, a file, the example or a generator.

import { el } from "./player/dom.js";
import { say, write } from "./player/words.js";
import { Notice, field, numberInput } from "./widgets.js";

/** @import { Playground } from "./playground.js" */

const TYPING_PAUSE_MILLIS = 200;
/** A text box that holds more than this makes the whole page slow. */
const LARGEST_FILE_BYTES = 8 << 20;
const LARGEST_GENERATED = 512;

export class InputPanel {
  #app;
  #typing = 0;
  #box = el("textarea", {
    rows: 9,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    label: say("web-input"),
    "aria-describedby": "input-error",
  });
  #error = el("div", { id: "input-error", class: "input-error", role: "alert" });
  #file = el("input", { type: "file", hidden: true });
  #family = el("select");
  #about = el("p", { class: "aside" });
  #size = numberInput({ value: 8, min: 1, max: LARGEST_GENERATED });
  #link = el("input", { type: "text", readonly: true, hidden: true, label: say("web-link") });
  notice = new Notice();

  root = el(
    "section",
    { class: "card panel input" },
    el("header", {}, el("h2", { text: say("web-input") }), el("span", { class: "aside", text: say("web-input-hint") })),
    this.#box,
    this.#error,
    el(
      "div",
      { class: "row" },
      el("button", { text: say("web-example"), onclick: () => this.#app.open({ text: this.#app.puzzle.example }) }),
      el("button", { text: say("web-open"), onclick: () => this.#file.click() }),
      el("button", { text: say("web-share"), onclick: () => this.#share() }),
      this.#file,
    ),
    this.#link,
    this.notice.root,
    el(
      "div",
      { class: "row generator" },
      field(say("web-family"), this.#family),
      field(say("web-size"), this.#size.input),
      el("button", { text: say("web-generate"), onclick: () => this.#generate() }),
    ),
    this.#about,
  );

  /** @param {Playground} app */
  constructor(app) {
    this.#app = app;
    this.#box.addEventListener("input", () => {
      clearTimeout(this.#typing);
      app.text = this.#box.value;
      this.#typing = setTimeout(() => app.open({}), TYPING_PAUSE_MILLIS);
    });
    this.#file.addEventListener("change", () => this.#readFile());
    this.#family.addEventListener("change", () => this.#describeFamily());
  }

  /** Offers the generators of `puzzle`. */
  offer(/** @type {Puzzle} */ puzzle) {
    this.#family.replaceChildren(...puzzle.families.map(({ name }) => el("option", {}, name)));
    this.#describeFamily();
  }

  /** Shows `text`, and clears what was said of the text before it. */
  showText(/** @type {string} */ text) {
    clearTimeout(this.#typing);
    if (this.#box.value !== text) this.#box.value = text;
    this.#box.ariaInvalid = "false";
    this.#error.replaceChildren();
    this.#link.hidden = true;
    this.notice.show("plain");
  }

  /** Marks the fault in the box, and explains it below. */
  showError(/** @type {Problem} */ { problem, hint, place }) {
    this.#error.replaceChildren(el("p", { text: problem }), el("p", { text: hint }));
    if (!place) return;
    const [before, marked, after] = place.excerpt;
    this.#error.prepend(el("pre", {}, before, el("mark", {}, marked || " "), after));
    const box = this.#box;
    box.ariaInvalid = "true";
    box.style.setProperty("--bad-line", String(place.line - 1));
    box.style.setProperty("--bad-column", String(place.column - 1));
    box.scrollTop = (place.line - 0.5) * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
  }

  #describeFamily() {
    write(this.#about, this.#app.puzzle.families[this.#family.selectedIndex].about);
  }

  async #generate() {
    const seed = Math.floor(Math.random() * 1e6);
    const reply = await this.#app.ask("generate", { family: this.#family.value, size: this.#size.read(), seed });
    if ("problem" in reply) return this.notice.show("bad", reply.problem);
    this.#app.open(reply);
    this.notice.show("plain", say("web-seed", { number: seed }));
  }

  async #readFile() {
    const file = this.#file.files?.[0];
    this.#file.value = "";
    if (!file) return;
    if (file.size > LARGEST_FILE_BYTES) {
      return this.notice.show("bad", say("web-file-too-large"), say("web-use-command"));
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Windows PowerShell's `>` writes UTF-16.
    const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
    this.#app.open({ text: new TextDecoder(encoding).decode(bytes) });
  }

  async #share() {
    if (!this.#app.updateLink()) return this.notice.show("bad", say("web-too-long-to-share"));
    this.#link.hidden = false;
    this.#link.value = location.href;
    this.#link.select();
    try {
      await navigator.clipboard.writeText(location.href);
      this.notice.show("good", say("web-copied"));
    } catch {
      this.notice.show("plain", say("web-copy-yourself"));
    }
  }
}
