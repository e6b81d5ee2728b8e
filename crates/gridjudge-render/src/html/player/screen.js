// A replay at one moment: a pane for each side, with their zoom, pan and legend.

import { ARROWS, el, iconButton, keyName } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { Pane } from "./pane.js";
import { onSettingsChange } from "./settings.js";
import { swatch } from "./stamps.js";
import { say, write } from "./words.js";

/** @import { View } from "./view.js" */

const ZOOM_STEP = 1.4;
/** In CSS pixels. */
const PAN_STEP = 80;

export class Screen {
  /** Called with a cell that was tapped, which may be off the board. @type {((cell: Spot) => void) | null} */
  onTap = null;
  /** While it is set, dragging draws. @type {((cell: Spot, isFirst: boolean) => void) | null} */
  onStroke = null;
  /** The cell that the keyboard is on. @type {Spot | null} */
  cursor = null;
  /** @type {Pane[]} */
  panes = [];
  /** @type {Replay | undefined} */
  replay;
  #time = 0;
  #isFollowing = false;
  #isDue = false;
  #sizes = new ResizeObserver(() => {
    for (const pane of this.panes) pane.measure();
    this.draw(this.#time);
  });

  #note = el("p", { class: "note" });
  #panes = el("div", { class: "panes" });
  #follow = iconButton("follow", say("page-follow"), () => this.#setFollowing(!this.#isFollowing));
  #keys = el("ul", { label: say("page-legend") });
  #tools = el(
    "div",
    { class: "view-tools" },
    iconButton("minus", say("page-zoom-out"), () => this.#zoom(1 / ZOOM_STEP)),
    iconButton("plus", say("page-zoom-in"), () => this.#zoom(ZOOM_STEP)),
    iconButton("fit", say("page-fit"), () => this.#moveViews((view) => view.fit())),
    this.#follow,
  );
  root = el("div", { class: "screen" }, this.#note, this.#panes);
  legend = el("div", { class: "legend" }, this.#keys, this.#tools);

  constructor() {
    onSettingsChange(() => {
      this.#fillLegend();
      this.redraw();
    });
  }

  /**
   * @param {Replay} replay
   * @param {"follow" | "fit" | "keep"} framing
   */
  load(replay, framing) {
    this.replay = replay;
    while (this.panes.length < replay.sides.length) this.panes.push(this.#newPane());
    for (const spare of this.panes.splice(replay.sides.length)) {
      this.#sizes.unobserve(spare.canvas);
      spare.root.remove();
    }
    write(this.#note, replay.note);
    this.#fillLegend();
    this.panes.forEach((pane, index) => pane.load(replay, replay.sides[index]));
    if (framing !== "keep" || (this.cursor && !this.panes[0].view.holds(this.cursor))) this.cursor = null;
    if (framing === "keep") return;
    for (const pane of this.panes) {
      pane.measure();
      pane.view.fit();
      if (framing === "follow") pane.view.makeReadable();
    }
    this.#setFollowing(framing === "follow");
  }

  /** @param {number} time In steps. */
  draw(time) {
    this.#time = time;
    this.#isDue = false;
    for (const pane of this.panes) pane.draw(time, { isFollowing: this.#isFollowing, cursor: this.cursor });
  }

  /** Draws the same moment again, once, however many things changed. */
  redraw() {
    if (!this.#isDue) requestAnimationFrame(() => this.#isDue && this.draw(this.#time));
    this.#isDue = true;
  }

  /** Puts the keyboard's cursor on `cell`, in sight. */
  pointAt(/** @type {Spot} */ cell) {
    this.cursor = cell;
    this.#setFollowing(false);
    this.#moveViews((view) => view.reveal(cell));
  }

  /** Acts on a key, and says whether it was one of the view's. */
  press(/** @type {KeyboardEvent} */ event) {
    const [key, arrow] = [keyName(event), ARROWS[event.key]];
    const step = -PAN_STEP * devicePixelRatio;
    if (arrow && event.shiftKey) this.#pan(arrow[1] * step, arrow[0] * step);
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.#moveViews((view) => view.fit());
    else if (key === "F") this.#setFollowing(!this.#isFollowing);
    else return false;
    return true;
  }

  #newPane() {
    const pane = new Pane();
    watchGestures(pane.canvas, {
      pan: (x, y) => this.#pan(x, y),
      zoom: (factor, x, y) => {
        this.#setFollowing(false);
        this.#moveViews((view) => view.zoomBy(factor, x, y));
      },
      tap: (x, y) => this.onTap?.(pane.view.cellAt(x, y)),
      isZoomed: () => !pane.view.showsAll,
      isDrawing: () => this.onStroke !== null,
      stroke: (x, y, isFirst) => this.onStroke?.(pane.view.cellAt(x, y), isFirst),
    });
    this.#panes.append(pane.root);
    this.#sizes.observe(pane.canvas);
    return pane;
  }

  #moveViews(/** @type {(view: View) => void} */ move) {
    for (const pane of this.panes) move(pane.view);
    this.redraw();
  }

  #zoom(/** @type {number} */ factor) {
    this.#moveViews((view) => view.zoomBy(factor));
  }

  #pan(/** @type {number} */ x, /** @type {number} */ y) {
    if (this.panes.every((pane) => pane.view.showsAll)) return;
    this.#setFollowing(false);
    this.#moveViews((view) => view.panBy(x, y));
  }

  #setFollowing(/** @type {boolean} */ isFollowing) {
    this.#isFollowing = isFollowing;
    this.#follow.ariaPressed = String(isFollowing);
    this.redraw();
  }

  #fillLegend() {
    if (!this.replay) return;
    const { legend, looks } = this.replay;
    this.#keys.replaceChildren(
      ...legend.map(([role, text]) => el("li", {}, swatch(looks[role]), el("span", { text }))),
    );
  }
}
