// Files that the user opens or drops.

import { el } from "#player/dom.js";
import { say } from "#player/words.js";

/** UTF-8, unless a byte-order mark says UTF-16, as Windows PowerShell's `>` writes. */
export async function textOf(/** @type {File} */ file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/** A button that asks for a file. */
export function openButton(/** @type {(file: File) => void} */ onFile) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  });
  return [el("button", { text: say("web-open"), onclick: () => input.click() }), input];
}

/**
 * Takes files that are dropped on `target`, which the browser would otherwise leave the page to open.
 * @param {HTMLElement} target
 * @param {(file: File) => void} onFile
 * @param {{capture?: boolean}} options With `capture`, nothing inside `target` gets the file first.
 */
export function acceptDrops(target, onFile, { capture = true } = {}) {
  const listener = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) onFile(file);
  };
  target.addEventListener("dragover", listener, { capture });
  target.addEventListener("drop", listener, { capture });
}
