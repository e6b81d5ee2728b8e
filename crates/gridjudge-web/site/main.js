// Starts the engine, which holds every word, and only then builds the page.

import { Engine, compileEngine } from "./engine.js";
import { el } from "./player/dom.js";
import { startSettings } from "./player/settings.js";
import { learnWords, say } from "./player/words.js";
import { Playground } from "./playground.js";
import { keep, recall } from "./storage.js";

const noEngine = /** @type {HTMLElement} */ (document.querySelector(".no-engine"));
noEngine.hidden = true;
try {
  const module = await compileEngine();
  const engine = new Engine(module);
  const menu = await engine.menu();
  learnWords(menu.words);
  const switches = startSettings(menu.style.palette, recall("settings"), (choices) => keep("settings", choices));
  const playground = new Playground(menu, engine, new Engine(module));

  const logo = el("img", { src: "icon.svg", alt: "", width: 22, height: 22 });
  const title = el("h1", {}, logo, "gridjudge", el("span", { text: say("web-title") }));
  document.body.append(el("header", { class: "masthead" }, title, playground.tabs, switches), playground.root);
  playground.start();
} catch (error) {
  noEngine.hidden = false;
  throw error;
}
