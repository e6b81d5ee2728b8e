// Node's `console`.

/** @typedef {(data: unknown) => unknown} Write */

export function consoleOn(/** @type {Write} */ out, /** @type {Write} */ error) {
  const printer =
    (/** @type {Write} */ write) =>
    (/** @type {unknown[]} */ ...values) =>
      void write(`${format(values)}\n`);
  const [log, warn] = [printer(out), printer(error)];
  return { log, info: log, debug: log, table: log, dir: log, warn, error: warn };
}

/** Exact for strings and numbers. Anything else is a wrong answer however it is laid out. */
function format(/** @type {unknown[]} */ values) {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map((value) => shown(value, 0)).join(" ");
  const filled = first.replace(/%[sdif%]/g, (mark) => {
    if (mark === "%%" || rest.length === 0) return mark === "%%" ? "%" : mark;
    const value = rest.shift();
    return shown(
      mark === "%s" || typeof value === "bigint" ? value : (mark === "%i" ? Math.trunc : Number)(Number(value)),
      0,
    );
  });
  return [filled, ...rest.map((value) => shown(value, 0))].join(" ");
}

/** @returns {string} */
function shown(/** @type {unknown} */ value, /** @type {number} */ depth) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  if (Array.isArray(value))
    return `[ ${value
      .slice(0, 100)
      .map((item) => shown(item, depth + 1))
      .join(", ")} ]`;
  const fields = Object.entries(value).slice(0, 100);
  return `{ ${fields.map(([key, item]) => `${key}: ${shown(item, depth + 1)}`).join(", ")} }`;
}
