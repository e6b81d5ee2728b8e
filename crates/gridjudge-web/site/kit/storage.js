// What the browser remembers between visits. The page works without it.

/** @returns {Record<string, any>} */
export function recall(/** @type {"settings" | "stages"} */ key) {
  try {
    return { ...JSON.parse(localStorage.getItem(`gridjudge.${key}`) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {"settings" | "stages"} key
 * @param {object} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`gridjudge.${key}`, JSON.stringify(value));
  } catch {
    // A private window may refuse.
  }
}
