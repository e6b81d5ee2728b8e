// Every screen in the other language and on a phone, and the list of problems.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "./boards.js";
import { exportPage, gridjudge } from "./command.js";
import {
  IS_THOROUGH,
  PHONE,
  assertNothingOverflows,
  button,
  eventually,
  openMode,
  pick,
  reads,
  siteAt,
  visit,
} from "./harness.js";

/** Names that are the same in Korean. */
const UNTRANSLATED =
  /gridjudge|SW Expert Academy|English|Python|JavaScript|Java|Kotlin|Rust|Swift|Ruby|CCTV|MiB|INF|2048 \(Easy\)/g;

/** All the words that a part shows or speaks, but for code and the user's own text. */
function wordsIn(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const code of copy.querySelectorAll("code, pre, textarea, .no-engine")) code.remove();
    const labels = [...copy.querySelectorAll("[aria-label]")].flatMap((node) => [node.ariaLabel, node.title]);
    const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) labels.push(walker.currentNode.data);
    return labels.join("\n");
  });
}

test("after a switch of language, every screen is in it and fits a phone", async (t) => {
  const { page } = await visit(t, siteAt(), PHONE);
  await button(page, "Dark theme").waitFor();
  await button(page, "한국어").click();
  const check = async () => {
    assert.deepEqual((await wordsIn(page)).replace(UNTRANSLATED, "").match(/.*[a-z]{4}.*/gi), null);
    await assertNothingOverflows(page);
  };
  await page.locator(".picker > button").click();
  await check();
  await button(page, "닫기").click();
  for (const puzzle of [...PUZZLES, "other"]) {
    await pick(page, puzzle);
    for (const mode of puzzle === "other" ? ["judge"] : ["judge", "play", "draw", "solve"]) {
      await openMode(page, mode);
      if (mode !== "judge") await reads(page, mode === "solve" ? ".answer" : ".bench .notice", /./);
      await check();
    }
  }
  await button(page, "English").click();
  await pick(page, "shark");
  for (const mode of ["play", "draw", "solve", "judge"]) {
    await openMode(page, mode);
    assert.deepEqual((await wordsIn(page)).replace("한국어", "").match(/.*[가-힣].*/g), null);
  }
});

test("a problem can be picked and solved, and only games offer Play", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve" }));
  await reads(page, ".answer", "20");
  const names = await page.locator(".problems button").evaluateAll((all) => all.map(({ dataset }) => dataset.puzzle));
  assert.ok(names.length > PUZZLES.length);
  // They share their code here. The release check takes them all.
  const others = names.filter((name) => !PUZZLES.includes(name));
  for (const name of others.filter((_, at) => IS_THOROUGH || at % 3 === 0)) {
    await pick(page, name);
    const answer = gridjudge("solve", name, "--example");
    const fitsTheReplay = /^.{1,40}$/.test(answer);
    await reads(page, fitsTheReplay ? ".answer" : ".output b", answer);
    assert.deepEqual(await page.locator(".modes button:visible").allInnerTexts(), ["Judge", "Solve"]);
  }
});

test("a problem is found by its number or by its title in either language", async (t) => {
  const { page } = await visit(t, siteAt());
  for (const [typed, number] of [
    ["15683", "15683"],
    ["두동전".normalize("NFD"), "16197"],
  ]) {
    await page.locator(".picker > button").click();
    await page.getByLabel("Number or name").fill(typed);
    assert.equal(await page.locator(".problems button:visible").count(), 1);
    await page.keyboard.press("Enter");
    await reads(page, ".picker .number", number);
  }
});

test("key names stand out from their background in both themes", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "dodge" }));
  for (let turn = 0; turn < 2; turn++) {
    await button(page, "Dark theme").click();
    const ratio = await page
      .locator(".keys code")
      .first()
      .evaluate((key) => {
        const pen = document.createElement("canvas").getContext("2d");
        const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        const [one, other] = ["color", "backgroundColor"].map((property) => {
          pen.fillStyle = getComputedStyle(key)[property];
          pen.fillRect(0, 0, 1, 1);
          const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(linear);
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        });
        return Math.max(one / other, other / one);
      });
    assert.ok(ratio >= 4.5, `${ratio}`);
  }
});

test("the list finds a problem by its address, shows what is solved, and suggests the next", async (t) => {
  const { page } = await visit(t, siteAt());
  // Version 1 of the format.
  await page.evaluate(() => localStorage.setItem("gridjudge.solved-v1", '{"cabbages":true}'));
  await page.locator(".picker > button").click();
  await reads(page, ".picker .next", /^Solved 1 of \d+\.\s+Next:\s+\S/);
  const shown = (kind) =>
    page.locator(`.problems button${kind}`).evaluateAll((all) => all.map(({ dataset }) => dataset.puzzle));
  assert.deepEqual(await shown(":has(.solved:visible)"), ["cabbages"]);
  for (const typed of ["3190번", "백준 3190", "3190 뱀", "3190 Snake", "https://www.acmicpc.net/problem/3190"]) {
    await page.locator(".picker input").fill(typed);
    assert.deepEqual(await shown(":visible"), ["snake"]);
  }
  await page.locator(".picker .next button").click();
  await reads(page, ".picker > button .number", "2667");
});

test("a chosen case stays when a mistake is chosen, and an exported page offers each", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "cabbages", mode: "solve" }));
  const cases = page.locator("select.cases");
  await cases.selectOption({ index: 1 });
  await reads(page, ".note", /^Case 2 of 2\.$/);
  await page.getByLabel("Beside it, a known mistake").selectOption({ index: 1 });
  await reads(page, ".note", /^Case 2 of 2\. Mistake/);
  await page.goto(String(exportPage("cabbages", "--example")));
  await reads(page, ".note", "Case 1 of 2.");
  await cases.selectOption({ index: 1 });
  await reads(page, ".note", "Case 2 of 2.");
  await page.setViewportSize(PHONE.viewport);
  await eventually(() => assertNothingOverflows(page));
});
