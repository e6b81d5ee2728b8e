// A headless Chromium and the built site on loopback, for the tests of one file.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const SITE = fileURLToPath(new URL("../../../target/site", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE_MILLIS = 30_000;

function findChromium() {
  const name = process.env.CHROMIUM ?? "chromium";
  const found = process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(existsSync);
  assert.ok(found, `${name} is not on PATH; set CHROMIUM`);
  return found;
}

// The site is served below the root, as most hosts would serve it.
const server = createServer((request, response) => {
  const name = /^\/site\/((?:player\/)?[\w.-]*)$/.exec(request.url)?.[1];
  const file = join(SITE, name || "index.html");
  if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });

after(async () => {
  await browser.close();
  server.close();
});

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function siteAt(link = {}) {
  return `http://127.0.0.1:${server.address().port}/site/#${new URLSearchParams(link)}`;
}

/** Opens a page for test `t`, which then fails on any error, refused request or dialog. */
export async function visit(t, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US", ...options });
  page.setDefaultTimeout(PATIENCE_MILLIS);
  const faults = [];
  const requests = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => requests.push(request.url()));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
  await page.goto(String(url));
  return { page, faults, requests };
}

/** Runs `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MILLIS; ; await sleep(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Waits until the first visible match of `selector` reads `expected`, a text or a pattern. */
export function reads(page, selector, expected) {
  return eventually(async () => {
    const text = (await page.locator(`${selector} >> visible=true`).first().innerText()).trim();
    (expected instanceof RegExp ? assert.match : assert.equal)(text, expected);
  });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** The first board's pixels, once any drawing that is due has been done. */
export function picture(page) {
  return page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return document.querySelector(".board canvas").toDataURL();
  });
}

export async function assertNothingOverflows(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}
