// The second half of `cargo site`: puts the page, the built engine and Python into target/site.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PAGE = join(ROOT, "crates/gridjudge-web/site");
const SITE = join(ROOT, "target/site");
const PYODIDE = join(ROOT, "node_modules/pyodide");
const PYTHON_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

const read = (...path) => readFileSync(join(...path), "utf8");
const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256"));

/** Its folder is named for its version, so a browser may keep it for good. */
function copyPython() {
  const folder = `pyodide-${JSON.parse(read(PYODIDE, "package.json")).version}`;
  for (const name of PYTHON_FILES) cpSync(join(PYODIDE, name), join(SITE, folder, name));
  return { folder, sizes: Object.fromEntries(PYTHON_FILES.map((name) => [name, statSync(join(PYODIDE, name)).size])) };
}

function frameScript() {
  const text = transformSync(read(PAGE, "sandbox/frame.js"), { minify: true }).code.trim();
  return { text, hash: `'sha256-${sha256(text).digest("base64")}'` };
}

/** Returns the paths of the files that went in. `constants` are those of `build.d.ts`. */
function bundle(entries, constants) {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: Object.entries(entries).map(([out, path]) => ({ out, in: join(PAGE, path) })),
    outdir: SITE,
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    loader: { ".py": "text" },
    // Pyodide asks for these only under Node.
    external: ["node:*", "ws"],
    bundle: true,
    format: "esm",
    minify: true,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** The one message that the page needs when the engine, which holds the rest, does not load. */
function noEngineNotice() {
  const locales = join(ROOT, "crates/gridjudge-web/locales");
  const paragraph = (code) =>
    `<p lang="${code}">${/^web-no-engine = (.*)/m.exec(read(locales, code, "web.ftl"))[1]}</p>`;
  return readdirSync(locales).map(paragraph).join("");
}

/** The terms of each package that the site holds some of. */
function licences(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const terms = (folder) => {
    const { name, version, license, repository } = JSON.parse(read(ROOT, folder, "package.json"));
    const text = existsSync(join(ROOT, folder, "LICENSE")) ? read(ROOT, folder, "LICENSE") : "";
    return `${name} ${version}, ${license}\nSource: ${repository.url ?? repository}\n\n${text}`;
  };
  return [...folders].sort().map(terms).join("\n\n");
}

rmSync(SITE, { recursive: true, force: true });
const constants = { PYTHON_FILES: copyPython(), FRAME_SCRIPT: frameScript() };
const inputs = bundle(
  { main: "main.js", site: "site.css", "engine-worker": "engine/worker.js", "sandbox-worker": "sandbox/worker.js" },
  constants,
);
cpSync(join(ROOT, "target/wasm/bindings/engine_bg.wasm"), join(SITE, "engine.wasm"));
cpSync(join(PAGE, "icon.svg"), join(SITE, "icon.svg"));
const page = read(PAGE, "index.html").replace("{frame-script}", constants.FRAME_SCRIPT.hash);
writeFileSync(join(SITE, "index.html"), page.replace("{no-engine}", noEngineNotice()));

const names = readdirSync(SITE).filter((name) => name !== constants.PYTHON_FILES.folder);
const version = sha256(...names.map((name) => readFileSync(join(SITE, name)))).digest("hex");
const paths = names.map((name) => (name === "index.html" ? "./" : name));
bundle({ offline: "offline.js" }, { ...constants, SITE_FILES: { version, paths } });
writeFileSync(join(SITE, "licences.txt"), licences(inputs));
