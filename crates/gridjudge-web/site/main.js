// Starts the engine, which holds every word, and only then builds the page.

import { el } from "#player/dom.js";
import { startSettings } from "#player/settings.js";
import { learnWords } from "#player/words.js";
import { App } from "./app.js";
import { Engine, compileEngine } from "./engine/engine.js";
import { amend, recall } from "./kit/storage.js";

const noEngine = /** @type {HTMLElement} */ (document.querySelector(".no-engine"));
noEngine.hidden = true;
try {
  const module = await compileEngine();
  const engine = new Engine(module);
  const menu = await engine.menu();
  learnWords(menu.words);
  const switches = startSettings(menu.style.palette, recall("settings"), (change) => amend("settings", change));
  const app = new App(menu, engine, new Engine(module));

  const logo = el("img", { src: "icon.svg", alt: "", width: 22, height: 22 });
  const title = el("h1", {}, logo, el("span", {}, "gridjudge"));
  document.body.append(el("header", { class: "masthead" }, title, app.picker.root, app.modes, switches), app.root);
  app.start();
} catch (error) {
  noEngine.hidden = false;
  throw error;
}

// Without it, as in some private windows, the site only needs the network again next time.
navigator.serviceWorker?.register("offline.js").catch(() => {});
