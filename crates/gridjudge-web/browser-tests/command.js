// The built command, run in a folder of its own.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "gridjudge-"));
after(() => rmSync(scratch, { recursive: true }));

export function gridjudge(...args) {
  const options = { cwd: scratch, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(resolve(process.env.GRIDJUDGE), ["--lang", "en", ...args], options).trim();
}

/** The command's JSON report. It exits with 1 for a wrong program. */
export function judgedByCommand(...args) {
  try {
    return JSON.parse(gridjudge("judge", ...args, "--json", "--no-save", "--stress=0", "--search=0", "--jobs=1"));
  } catch (error) {
    if (error.status !== 1) throw error;
    return JSON.parse(error.stdout);
  }
}

/** Writes a file where `gridjudge` runs, and returns its name. */
export function inputFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return name;
}

let exported = 0;

/** Runs a command that writes a page, and returns its address. */
function pageOf(...args) {
  const file = join(scratch, `${exported++}.html`);
  gridjudge(...args, "-o", file);
  return pathToFileURL(file);
}

export const exportPage = (...args) => pageOf("show", ...args);
export const tracePage = (...args) => pageOf("trace", ...args);
