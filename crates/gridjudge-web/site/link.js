// A board as a link. Links are kept for ever, so docs/playground.md fixes their form.

/** Browsers and chat programs cut far longer ones. */
const LONGEST_LINK = 60_000;

/** @typedef {{puzzle?: string, mode?: string, mistake?: string, board?: string}} Link */

/** @returns {Link} */
export function readLink() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Puts `link` in the address bar. If its board does not fit it is left out, and the result is false. */
export function writeLink(/** @type {Link} */ link) {
  const fragment = (/** @type {Link} */ fields) =>
    `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
  const fits = (link.board ?? "").length <= LONGEST_LINK && fragment(link).length <= LONGEST_LINK;
  history.replaceState(null, "", fragment(fits ? link : { puzzle: link.puzzle, mode: link.mode }));
  return fits;
}
