// Building elements. Nothing here parses HTML, so text always stays text.

import { labelAs, write } from "./words.js";

/** Outlines in a box of 24 units. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 6v12M18 6l-7 6 7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  left: "M15 6l-7 6 7 6",
  right: "M9 6l7 6-7 6",
  up: "M6 15l6-7 6 7",
  down: "M6 9l6 7 6-7",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10",
  parting: "M12 20v-8L6 5M12 12l6-7",
  moon: "M19 14.5A7.5 7.5 0 0 1 9.5 5a7.5 7.5 0 1 0 9.5 9.5",
  undo: "M9 5l-4 4 4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  close: "M6 6l12 12M18 6L6 18",
  restart: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
};

/**
 * @typedef {keyof typeof ICONS} IconName
 * @typedef {{text?: Words | null, label?: Words, onclick?: () => void, [attribute: string]: unknown}} Props
 */

/** @type {Element | undefined} */
let lastClicked;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {(Node | string)[]} children
 */
export function el(tag, { text, label, onclick, ...attributes } = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  if (text) write(node, text);
  if (label) labelAs(node, label);
  if (onclick) {
    node.addEventListener("click", (event) => {
      const clicks = event instanceof MouseEvent ? event.detail : 0;
      // The second half of a double click was not meant for a button that has just taken the first one's place.
      if (clicks === 2 && lastClicked?.getClientRects().length === 0) return;
      lastClicked = node;
      // After a click with a pointer, Space should reach the board and not press this again.
      if (clicks > 0) node.blur();
      onclick();
    });
  }
  if (node instanceof HTMLSelectElement) releaseAfterPointer(node);
  node.append(...children);
  return node;
}

/** Once a choice is made with a pointer, the keys go back to the board. */
function releaseAfterPointer(/** @type {HTMLSelectElement} */ list) {
  let isByKeys = false;
  list.addEventListener("keydown", () => (isByKeys = true));
  list.addEventListener("pointerdown", () => (isByKeys = false));
  list.addEventListener("change", () => isByKeys || list.blur());
}

/** @param {IconName} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * @param {IconName} name
 * @param {Words} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return el("button", { class: "icon", label, onclick }, icon(name));
}

/**
 * Whether a key is free for a shortcut, rather than meant for the browser or the focused control.
 * @param {KeyboardEvent} event
 */
export function wantsKey(event) {
  const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && !["Z", "Y"].includes(keyName(event)));
  const [target] = event.composedPath();
  if (isBrowsers || !(target instanceof Element)) return false;
  if (target.closest("textarea, [contenteditable], dialog, input:not([type=range])")) return false;
  // Up and down are enough to go through a list.
  if (target.matches("select")) return ["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key);
  return !(target.matches("button, summary, a") && [" ", "Enter"].includes(event.key));
}

/**
 * A key's name. Letters go by their place, so that they still work while Hangul is being typed.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  const isLatin = /^[a-z]$/i.test(event.key);
  return isLatin ? event.key.toUpperCase() : (/^Key(.)$/.exec(event.code)?.[1] ?? event.key);
}

/** @type {Record<string, Spot | undefined>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
