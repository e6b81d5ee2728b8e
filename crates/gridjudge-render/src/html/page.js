// The exported replay page: the player around the one replay that the page holds.

import { Clock } from "./player/clock.js";
import { el, wantsKey } from "./player/dom.js";
import { Screen } from "./player/screen.js";
import { onSettingsChange, startSettings } from "./player/settings.js";
import { Transport, keysHelp } from "./player/transport.js";
import { inLanguage, learnWords } from "./player/words.js";

/** @param {{replay: Replay, file: string, words: Record<string, Words>}} data */
function showPage({ replay, file, words }) {
  learnWords(words);
  const switches = startSettings(replay.palette, { language: document.documentElement.lang });
  const screen = new Screen();
  const transport = new Transport(screen, new Clock(screen));

  const title = el("h1", { text: replay.title });
  const header = el("header", { class: "masthead" }, title, el("bdi", { class: "file" }, file), switches);
  const card = el("main", { class: "card" }, screen.root, transport.root, screen.legend);
  document.body.append(header, card, el("footer", {}, keysHelp(), el("span", { class: "brand" }, "gridjudge")));
  transport.load(replay);

  const nameTab = () => (document.title = [inLanguage(replay.title), file].filter(Boolean).join(" · "));
  nameTab();
  onSettingsChange(nameTab);
  document.addEventListener("keydown", (event) => {
    if (wantsKey(event) && (screen.press(event) || transport.press(event))) event.preventDefault();
  });
}

showPage(JSON.parse(document.getElementById("data")?.textContent ?? ""));
