// What the user has written on the Judge screen. A tab gets its own back after a reload, and a
// new tab starts from the latest of any.

import { amend, recall } from "../kit/storage.js";

export function recallDraft(/** @type {string} */ name) {
  return { ...recall(`draft.${name}`), ...recall(`draft.${name}`, "sessionStorage") };
}

/** Says whether it will outlast a reload. */
export function keepDraft(/** @type {string} */ name, /** @type {object} */ draft) {
  return [amend(`draft.${name}`, draft), amend(`draft.${name}`, draft, "sessionStorage")].includes(true);
}
