// Choosing a problem: a button that names the open one, and a list to scan or search.

import { el, icon, iconButton } from "#player/dom.js";
import { say, write } from "#player/words.js";

/** Case, spaces and the form of Hangul do not count. */
function folded(/** @type {string} */ text) {
  return text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

export class Picker {
  #number = el("span", { class: "number" });
  #title = el("b");
  #search = el("input", { type: "search", autocomplete: "off" });
  #none = el("p", { class: "aside", text: say("web-no-such-problem"), hidden: true });
  /** @type {{puzzle: Puzzle | null, button: HTMLButtonElement}[]} */
  #entries;
  #dialog = el("dialog", { class: "card", label: say("web-puzzles") });
  #button = el(
    "button",
    { "aria-haspopup": "dialog", onclick: () => this.#open() },
    el("span", { class: "spoken", text: say("web-puzzles") }),
    this.#number,
    this.#title,
    icon("down"),
  );
  root = el("div", { class: "picker" }, this.#button, this.#dialog);

  /**
   * @param {Puzzle[]} puzzles
   * @param {(puzzle: Puzzle | null) => void} onPick
   */
  constructor(puzzles, onPick) {
    const entry = (/** @type {Puzzle | null} */ puzzle, /** @type {(Node | string)[]} */ ...content) => {
      const onclick = () => {
        this.#dialog.close();
        this.#button.blur();
        onPick(puzzle);
      };
      return { puzzle, button: el("button", { "data-puzzle": puzzle?.name ?? "other", onclick }, ...content) };
    };
    const builtIn = puzzles
      .toSorted((one, other) => one.number - other.number)
      .map((puzzle) =>
        entry(
          puzzle,
          el("span", { class: "number" }, String(puzzle.number)),
          el("span", { text: puzzle.title }),
          puzzle.game ? el("small", { text: say("web-has-game") }) : "",
        ),
      );
    const other = entry(null, el("b", { text: say("web-other") }), el("span", { text: say("web-other-summary") }));
    this.#entries = [...builtIn, other];

    this.#dialog.append(
      el(
        "header",
        {},
        el("label", {}, el("span", { text: say("web-search") }), this.#search),
        iconButton("close", say("web-close"), () => this.#dialog.close()),
      ),
      el("div", { class: "problems" }, ...builtIn.map(({ button }) => button)),
      this.#none,
      other.button,
    );
    this.#dialog.addEventListener("click", (event) => event.target === this.#dialog && this.#closeIfOutside(event));
    this.#search.addEventListener("input", () => this.#filter());
    this.#search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      this.#entries.find(({ button }) => !button.hidden)?.button.click();
    });
  }

  show(/** @type {Puzzle | null} */ open) {
    this.#number.textContent = String(open?.number ?? "");
    write(this.#title, open?.title ?? say("web-other"));
    for (const { puzzle, button } of this.#entries) button.ariaPressed = String(puzzle === open);
  }

  #open() {
    this.#search.value = "";
    this.#filter();
    // On a phone the keyboard would cover the list.
    const chosen = this.#entries.find(({ button }) => button.ariaPressed === "true")?.button;
    for (const { button } of this.#entries) {
      button.autofocus = button === chosen && matchMedia("(pointer: coarse)").matches;
    }
    this.#dialog.showModal();
  }

  #filter() {
    const wanted = folded(this.#search.value);
    const matches = (/** @type {Puzzle} */ { name, number, title }) =>
      [name, String(number), ...Object.values(title)].some((text) => folded(text).includes(wanted));
    for (const { puzzle, button } of this.#entries) button.hidden = puzzle !== null && !matches(puzzle);
    this.#none.hidden = this.#entries.some(({ puzzle, button }) => puzzle && !button.hidden);
  }

  #closeIfOutside(/** @type {MouseEvent} */ { clientX, clientY }) {
    const { left, right, top, bottom } = this.#dialog.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) this.#dialog.close();
  }
}
