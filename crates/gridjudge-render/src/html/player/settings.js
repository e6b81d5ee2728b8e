// The language and the theme. The page takes its colours from the palette that the pictures use.

import { el, iconButton } from "./dom.js";
import { say, switchLanguage } from "./words.js";

/** @typedef {{language?: string, isDark?: boolean}} Choices */

const settingsEvents = new EventTarget();
/** @type {Record<string, string>} */
let colours = {};

/** The theme's colour for each ink. A change of theme gives a new object. */
export function currentColours() {
  return colours;
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  settingsEvents.addEventListener("change", listener);
}

export function prefersStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Applies `choices`, follows the browser where they are silent, and returns the switches that change them.
 * @param {Palette} palette
 * @param {Choices} choices
 * @param {(change: Choices) => void} [onChoice]
 */
export function startSettings(palette, choices, onChoice) {
  const names = say("page-language");
  const codes = Object.keys(names);
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const wanted = () => [choices.language, ...navigator.languages.map((locale) => locale.split("-")[0])];
  const language = () => wanted().find((code) => code && codes.includes(code)) ?? codes[0];
  const nextLanguage = () => codes[(codes.indexOf(language()) + 1) % codes.length];
  const isDark = () => choices.isDark ?? systemDark.matches;

  const choose = (/** @type {Choices} */ change) => {
    choices = { ...choices, ...change };
    onChoice?.(change);
    apply();
  };
  const languageButton = el("button", { class: "language", onclick: () => choose({ language: nextLanguage() }) });
  const themeButton = iconButton("moon", say("page-theme"), () => choose({ isDark: !isDark() }));

  function apply() {
    const { style } = document.documentElement;
    colours = Object.fromEntries(Object.entries(palette).map(([ink, pair]) => [ink, pair[Number(isDark())]]));
    for (const [ink, colour] of Object.entries(colours)) style.setProperty(`--${ink}`, colour);
    style.colorScheme = isDark() ? "dark" : "light";
    themeButton.ariaPressed = String(isDark());
    switchLanguage(language());
    languageButton.lang = nextLanguage();
    languageButton.textContent = names[nextLanguage()];
    settingsEvents.dispatchEvent(new Event("change"));
  }

  systemDark.addEventListener("change", apply);
  apply();
  return el("div", { class: "switches" }, languageButton, themeButton);
}
