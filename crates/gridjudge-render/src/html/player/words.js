// Words travel in every language at once, so that the page can switch without asking again.

/** @type {Record<string, Words>} */
const catalogue = {};
/** @type {WeakMap<Element, {text?: Words, label?: Words}>} */
const wordsOf = new WeakMap();
/** Every element that has words, whether or not it is in the page just now. @type {Set<WeakRef<Element>>} */
const worded = new Set();
const whenGone = new FinalizationRegistry((/** @type {WeakRef<Element>} */ ref) => worded.delete(ref));

/** @param {Record<string, Words>} words */
export function learnWords(words) {
  Object.assign(catalogue, words);
}

/** @param {Words} words */
export function inLanguage(words) {
  return words[document.documentElement.lang];
}

/**
 * Replaces each `{key}`. A value that is itself words goes in in the same language.
 * @param {Words} words
 * @param {Record<string, unknown> | unknown[]} values
 * @returns {Words}
 */
export function fillIn(words, values) {
  const fill = (/** @type {string} */ code) =>
    words[code].replace(/\{(\w+)\}/g, (_, key) => {
      const value = Reflect.get(values, key);
      return String(value?.[code] ?? value);
    });
  return Object.fromEntries(Object.keys(words).map((code) => [code, fill(code)]));
}

/**
 * @param {string} id
 * @param {{number?: number, total?: number, name?: string | Words}} values
 */
export function say(id, values = {}) {
  return fillIn(catalogue[id], values);
}

/**
 * The lines of a text. A language with fewer has empty ones at the end.
 * @param {Words} words
 * @returns {Words[]}
 */
export function linesOf(words) {
  const texts = Object.entries(words).map(([code, text]) => ({ code, lines: text.split("\n") }));
  const length = Math.max(...texts.map(({ lines }) => lines.length));
  return Array.from({ length }, (_, index) =>
    Object.fromEntries(texts.map(({ code, lines }) => [code, lines[index] ?? ""])),
  );
}

/**
 * Sets an element's text, now and after a change of language. Backticks mark code; nothing else is markup.
 * @param {Element} node
 * @param {Words | null} text
 */
export function write(node, text) {
  remember(node, { text: text ?? undefined });
  // A place such as (3, 4) is not broken over two lines.
  const unbroken = (text ? inLanguage(text) : "").replace(/(\(\d+,) (?=\d)/g, "$1\u00a0");
  const pieces = unbroken.split(/`([^`\n]+)`/);
  // A live region would read the same words out again.
  if (node.textContent === pieces.join("")) return;
  const code = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  node.replaceChildren(...pieces.map((piece, index) => (index % 2 ? code(piece) : piece)).filter(Boolean));
}

/**
 * Names an element that shows no words of its own.
 * @param {Element} node
 * @param {Words} label
 */
export function labelAs(node, label) {
  remember(node, { label });
  node.setAttribute("aria-label", inLanguage(label));
  if (node instanceof HTMLButtonElement) node.title = inLanguage(label);
}

/** @param {string} code */
export function switchLanguage(code) {
  document.documentElement.lang = code;
  for (const ref of worded) {
    const node = ref.deref();
    if (!node) continue;
    const { text, label } = wordsOf.get(node) ?? {};
    if (text) write(node, text);
    if (label) labelAs(node, label);
  }
}

/**
 * @param {Element} node
 * @param {{text?: Words, label?: Words}} words
 */
function remember(node, words) {
  if (!wordsOf.has(node)) {
    const ref = new WeakRef(node);
    worded.add(ref);
    whenGone.register(node, ref);
  }
  wordsOf.set(node, { ...wordsOf.get(node), ...words });
}
