// Pages that `gridjudge show -o` writes, opened as files.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { MARKUP, PUZZLES, hugeDodge } from "./boards.js";
import { exportPage, gridjudge, inputFile } from "./command.js";
import { PHONE, assertNothingOverflows, button, eventually, picture, pressKeys, reads, visit } from "./harness.js";

const STILL = { reducedMotion: "reduce" };

for (const puzzle of PUZZLES) {
  test(`${puzzle} plays by itself to its answer, and asks for nothing`, async (t) => {
    const url = exportPage(puzzle, "--example");
    const { page, requests } = await visit(t, url);
    await page.getByLabel("Speed").selectOption("16×");
    await reads(page, ".verdict", new RegExp(`answer is ${gridjudge("solve", puzzle, "--example")}\\.`));
    await reads(page, ".position", /^(\d+) \/ \1$/);
    assert.deepEqual(requests, [url.href]);
  });
}

test("the page's policy refuses even a request that its own script makes", async (t) => {
  const { page, faults } = await visit(t, exportPage("coins", "--example"));
  await assert.rejects(page.evaluate(() => fetch("data:,")));
  await eventually(() => assert.match(faults.join(), /Content Security Policy/));
  faults.length = 0;
});

test("keys step, zoom and pan, and nothing moves for a reader who asks for less motion", async (t) => {
  const { page } = await visit(t, exportPage("dodge", "--example"), STILL);
  await button(page, "Play").waitFor();
  assert.ok(!(await page.locator(".verdict").isVisible()));
  const start = await picture(page);
  await pressKeys(page, "ArrowRight ArrowRight ArrowRight ArrowLeft");
  await reads(page, ".position", /^2 \//);
  assert.equal(await page.locator(".caption").getAttribute("aria-live"), "polite");

  const pictures = [start, await picture(page)];
  for (const keys of ["Home + + +", "Shift+ArrowRight"]) {
    await pressKeys(page, keys);
    pictures.push(await picture(page));
  }
  await page.mouse.move(640, 300);
  await page.mouse.down();
  await page.mouse.move(640, 200, { steps: 3 });
  await page.mouse.up();
  pictures.push(await picture(page));
  assert.equal(new Set(pictures).size, 5);
  await pressKeys(page, "0");
  assert.ok((await picture(page)) === start);
});

test("the language and the theme can be switched", async (t) => {
  const { page } = await visit(t, exportPage("shark", "--example"), STILL);
  await reads(page, ".caption", /^The shark starts/);
  const light = await picture(page);
  await button(page, "Dark theme").click();
  assert.ok((await picture(page)) !== light);
  await button(page, "한국어").click();
  await reads(page, ".caption", /상어/);
  assert.doesNotMatch(await page.locator("main").innerText(), /[a-z]{3}/);
});

test("a mistake plays beside the right run, on a phone, with the parting marked", async (t) => {
  const board = inputFile("tie.txt", "3\n9 0 2\n3 0 0\n1 0 1\n");
  const { page } = await visit(t, exportPage("shark", board, "--mistake", "first-found"), { ...PHONE, ...STILL });
  await reads(page, ".note", /not a trace of your program/);
  assert.deepEqual(await page.locator(".answer").allInnerTexts(), ["8", "10"]);
  assert.ok(!(await page.locator(".parted").first().isVisible()));
  await button(page, "Go to where they part").tap();
  await reads(page, ".parted", "They part here");
  const [right, model] = await page.locator(".caption").allInnerTexts();
  assert.notEqual(right, model);
  await assertNothingOverflows(page);
});

test("two fingers zoom", async (t) => {
  const { page } = await visit(t, exportPage("shark", "--example"), { ...PHONE, ...STILL });
  const { x, y, width, height } = await page.locator(".board canvas").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const fingers = (gap) => [-1, 1].map((way, id) => ({ id, x: x + width / 2 + way * gap, y: y + height / 2 }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
  for (const gap of [45, 60, 90]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
  }
  await page.locator("canvas.zoomed").waitFor();
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("markup in a file name stays text", async (t) => {
  const name = inputFile(`${MARKUP}.txt`, "2\n9 1\n0 0\n");
  const { page } = await visit(t, exportPage("shark", name));
  await reads(page, ".file", name);
  assert.equal(await page.locator("img").count(), 0);
});

test("a huge dodge page is under 3 MB, and a frame draws only what is in sight", async (t) => {
  const board = inputFile("huge.txt", hugeDodge());
  const answer = gridjudge("solve", "dodge", board);
  assert.ok(Number(answer) >= 15_000);
  const url = exportPage("dodge", board);
  const { size } = statSync(url);
  assert.ok(size < 3e6, `${size} bytes`);
  t.diagnostic(`${answer} steps in ${size} bytes`);

  const { page } = await visit(t, url);
  const measure = await frameMeter(page);
  await page.getByLabel("Timeline").fill("15000");
  for (const [view, keys] of [
    ["following", "Space"],
    ["whole board", "0"],
  ]) {
    await pressKeys(page, keys);
    const { draws, millis } = await measure();
    t.diagnostic(`${view}: ${millis.toFixed(1)} ms of processor time and ${draws} draws a frame`);
    assert.ok(draws > 5 && draws < 500, `${draws} draws a frame`);
  }

  await pressKeys(page, "End");
  await reads(page, ".verdict", new RegExp(`answer is ${answer}\\.`));
});

/** A function that watches some frames, for their median count of calls that draw and their mean cost. */
async function frameMeter(page) {
  const FRAMES = 90;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.evaluate(() => {
    const pen = CanvasRenderingContext2D.prototype;
    for (const name of ["drawImage", "fillRect", "fill", "stroke"]) {
      const draw = pen[name];
      pen[name] = function (...args) {
        window.draws++;
        draw.apply(this, args);
      };
    }
  });
  return async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const before = await busySeconds();
    const draws = await page.evaluate(async (frames) => {
      const counts = [];
      while (counts.length < frames) {
        window.draws = 0;
        await new Promise(requestAnimationFrame);
        counts.push(window.draws);
      }
      return counts.sort((one, other) => one - other)[frames / 2];
    }, FRAMES);
    return { draws, millis: (((await busySeconds()) - before) * 1000) / FRAMES };
  };
}
