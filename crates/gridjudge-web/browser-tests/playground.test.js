// The playground: getting a board, solving it and sharing it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, PUZZLES, hopelessOffice } from "./boards.js";
import { gridjudge, inputFile } from "./command.js";
import { PHONE, assertNothingOverflows, button, eventually, reads, siteAt, visit } from "./harness.js";

const box = (page) => page.locator("textarea");

test("a generated board of each puzzle replays to the command's answer", async (t) => {
  const { page, requests } = await visit(t, siteAt({ puzzle: "dodge", mode: "solve" }));
  await page.evaluate(() => (Math.random = () => 0.25));
  for (const [index, puzzle] of PUZZLES.entries()) {
    await page.locator(".tabs button").nth(index).click();
    await button(page, "Generate").click();
    await reads(page, ".input .notice", /seed \d+/);
    const seed = /\d+/.exec(await page.locator(".input .notice").innerText())[0];
    const text = await box(page).inputValue();
    assert.equal(text.trim(), gridjudge("gen", puzzle, "--size", "8", "--seed", seed));
    const answer = gridjudge("solve", puzzle, inputFile("board.txt", text));
    await reads(page, ".answer", answer);
    await button(page, "Last step").click();
    await reads(page, ".verdict", new RegExp(`answer is ${answer}\\.`));
  }
  assert.deepEqual([...new Set(requests.map((url) => new URL(url).origin))], [new URL(siteAt()).origin]);
});

test("a bad paste shows its error in place, until it is mended", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve" }));
  await box(page).fill("2\n9 1\n0 7\n");
  await reads(page, ".input-error p", /line 3, column 3/i);
  await reads(page, ".input-error mark", "7");
  await reads(page, ".blocked", "Fix the input to go on.");
  await button(page, "한국어").click();
  await reads(page, ".input-error p", /3.*[가-힣]/);
  await box(page).fill("2\n9 1\n0 1\n");
  await reads(page, ".answer", "2");
  assert.ok(!(await page.locator(".input-error").isVisible()));
});

test("markup in a link or a file stays text", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "coins", mistake: MARKUP, mode: MARKUP, board: `1 2\n${MARKUP}` }));
  await reads(page, ".input-error pre", /<img src=x/);
  assert.equal(await box(page).inputValue(), `1 2\n${MARKUP}`);
  await page.goto(siteAt({ puzzle: MARKUP }));
  await reads(page, ".input .notice", /does not name a puzzle/);
  const buffer = Buffer.from(`\ufeff1 1\r\n<b>한글`, "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: MARKUP, mimeType: "text/plain", buffer });
  await reads(page, ".input-error pre", "<b>한글");
  assert.equal(await page.locator("main img, .input-error b").count(), 0);
});

test("a shared link opens the same board beside the same mistake", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "coins", mode: "solve", board: "1 2\noo\n" }));
  await page.getByLabel("known mistake").selectOption("both-fall");
  const before = await box(page).inputValue();
  await button(page, "Use a board that shows it").click();
  await eventually(async () => assert.notEqual(await box(page).inputValue(), before));
  await button(page, "Share").click();

  const { page: friend } = await visit(t, await page.getByLabel("Link to this board").inputValue());
  await reads(friend, ".note", /not a trace/);
  assert.equal(await box(friend).inputValue(), await box(page).inputValue());
  assert.equal(new Set(await friend.locator(".answer").allInnerTexts()).size, 2);
});

test("the link that the manual shows still opens", async (t) => {
  const { page } = await visit(t, `${siteAt()}puzzle=shark&mode=solve&board=3%0A9+0+2%0A3+0+0%0A1+0+1%0A`);
  await reads(page, ".answer", "8");
});

test("a long solve can be cancelled, and the next one works", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "cctv", mode: "solve" }));
  await reads(page, ".answer", /\d/);
  const buffer = Buffer.from(hopelessOffice());
  await page.locator("[type=file]").setInputFiles({ name: "office.txt", mimeType: "text/plain", buffer });
  await reads(page, ".bench", /Solving… [1-9]/);
  assert.equal(page.workers().length, 2);
  await button(page, "Cancel").click();
  await reads(page, ".bench .notice", /^Cancelled/);
  await eventually(() => assert.equal(page.workers().length, 1));
  assert.equal(await page.locator(".answer").count(), 0);

  await button(page, "Share").click();
  await reads(page, ".input .notice", /too large for a link/);
  await button(page, "Example").click();
  await reads(page, ".answer", gridjudge("solve", "cctv", "--example"));
});

test("every puzzle and mode fits a Korean phone", async (t) => {
  const { page } = await visit(t, siteAt(), { ...PHONE, locale: "ko-KR" });
  await reads(page, ".modes", /직접 하기/);
  for (const puzzle of await page.locator(".tabs button").all()) {
    await puzzle.tap();
    for (const [index, mode] of ["play", "solve", "draw"].entries()) {
      await page.locator(".modes button").nth(index).tap();
      await page.locator(`[data-mode=${mode}]`).waitFor();
      await assertNothingOverflows(page);
    }
  }
});
