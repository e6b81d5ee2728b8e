// The controls of a replay: play, step, the timeline and the speed.

import { clamp, el, icon, iconButton, keyName } from "./dom.js";
import { focusOf } from "./layers.js";
import { onSettingsChange, prefersStill } from "./settings.js";
import { inLanguage, labelAs, say } from "./words.js";

/**
 * @import { Clock } from "./clock.js"
 * @import { Screen } from "./screen.js"
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

export class Transport {
  #screen;
  #clock;
  #shown = "";
  #toggle = el("button", { class: "icon primary toggle", onclick: () => this.#playOrPause() });
  #timeline = el("input", { type: "range", min: 0, label: say("page-timeline") });
  #position = el("span", { class: "position", "aria-hidden": true });
  #speed = el("select", { label: say("page-speed") }, ...SPEEDS.map((speed) => el("option", {}, `${speed}×`)));
  #parting = iconButton("parting", say("page-parting"), () => this.#clock.seek(this.#screen.replay?.parting ?? 0));

  root = el(
    "div",
    { class: "transport" },
    el(
      "div",
      { class: "steps" },
      iconButton("first", say("page-first"), () => this.#clock.seek(0)),
      iconButton("left", say("page-back"), () => this.#step(-1)),
      this.#toggle,
      iconButton("right", say("page-forward"), () => this.#step(1)),
      iconButton("last", say("page-last"), () => this.#clock.seek(Infinity)),
    ),
    el("div", { class: "timeline" }, this.#timeline, this.#parting),
    this.#position,
    this.#speed,
  );

  /**
   * @param {Screen} screen
   * @param {Clock} clock
   */
  constructor(screen, clock) {
    this.#screen = screen;
    this.#clock = clock;
    clock.onTick = () => this.#update();
    onSettingsChange(clock.onTick);
    this.#timeline.addEventListener("input", () => clock.seek(this.#timeline.valueAsNumber));
    this.#speed.addEventListener("change", () => this.#changeSpeed(0));
    this.#speed.selectedIndex = SPEEDS.indexOf(clock.speed);
  }

  /** Shows `replay` from its start, and plays it unless the reader has asked for less motion. */
  load(/** @type {Replay} */ replay) {
    // Where nothing travels, as when the goal is out of reach, the whole board is the story.
    const focus = focusOf(replay.sides[0]);
    const travels = focus.some(([row, col]) => row !== focus[0][0] || col !== focus[0][1]);
    this.#screen.load(replay, travels ? "follow" : "fit");
    const { lastStep } = this.#clock;
    this.#timeline.max = String(lastStep);
    this.#parting.hidden = replay.parting === null;
    this.#parting.style.setProperty("--at", String((replay.parting ?? 0) / Math.max(lastStep, 1)));
    this.#position.style.minWidth = `${2 * String(lastStep).length + 2}ch`;
    this.#clock.seek(0);
    if (!prefersStill()) this.#clock.play();
  }

  /** Acts on a key, and says whether it was one of the transport's. */
  press(/** @type {KeyboardEvent} */ event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => this.#playOrPause(),
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      ArrowUp: () => this.#changeSpeed(1),
      ArrowDown: () => this.#changeSpeed(-1),
      Home: () => this.#clock.seek(0),
      End: () => this.#clock.seek(Infinity),
    };
    const action = actions[keyName(event)];
    action?.();
    return action !== undefined;
  }

  #playOrPause() {
    if (this.#clock.isPlaying) this.#step(0);
    else this.#clock.play();
  }

  #step(/** @type {number} */ by) {
    const clock = this.#clock;
    clock.glideTo((clock.isPlaying ? Math.round(clock.time) : clock.target) + by);
  }

  #changeSpeed(/** @type {number} */ by) {
    this.#speed.selectedIndex = clamp(this.#speed.selectedIndex + by, 0, SPEEDS.length - 1);
    this.#clock.speed = SPEEDS[this.#speed.selectedIndex];
  }

  #update() {
    const { time, lastStep, isPlaying } = this.#clock;
    const step = Math.round(time);
    // A screen reader would never catch up with a running play.
    for (const pane of this.#screen.panes) pane.caption.ariaLive = isPlaying ? "off" : "polite";
    this.#timeline.value = String(step);
    this.#timeline.ariaValueText = inLanguage(say("page-step", { number: step, total: lastStep }));
    this.#position.textContent = `${step} / ${lastStep}`;
    const action = isPlaying ? "pause" : "play";
    if (action === this.#shown) return;
    this.#shown = action;
    this.#toggle.replaceChildren(icon(action));
    labelAs(this.#toggle, say(isPlaying ? "page-pause" : "page-play"));
  }
}

/** The `keys` that work just now, and then those that move the view. */
export function keysHelp(keys = say("page-keys-replay")) {
  const summary = el("summary", { text: say("page-keys") });
  return el("details", { class: "keys" }, summary, el("p", { text: keys }), el("p", { text: say("page-keys-view") }));
}
