// The playground: getting a board, solving it and sharing it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, PUZZLES, hopelessOffice } from "./boards.js";
import { gridjudge, inputFile } from "./command.js";
import {
  boardText as box,
  button,
  eventually,
  openMode,
  pick,
  pressKeys,
  reads,
  showsBoard,
  siteAt,
  visit,
} from "./harness.js";

const openFile = (page, name, buffer) =>
  page.locator(".input [type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a generated board of each puzzle replays to the command's answer", async (t) => {
  const { page, requests } = await visit(t, siteAt({ puzzle: "dodge", mode: "solve" }));
  await page.evaluate(() => (Math.random = () => 0.25));
  for (const puzzle of PUZZLES) {
    await pick(page, puzzle);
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
  await reads(page, "main > .notice", /does not name a problem/);
  const buffer = Buffer.from(`\ufeff1 1\r\n<b>한글`, "utf16le");
  await openFile(page, MARKUP, buffer);
  await reads(page, ".input-error pre", "<b>한글");
  assert.equal(await page.locator(".boards img, .input-error b").count(), 0);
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

test("links of the first release open as they did", async (t) => {
  const { page } = await visit(t, `${siteAt()}puzzle=shark&mode=solve&board=3%0A9+0+2%0A3+0+0%0A1+0+1%0A`);
  await reads(page, ".answer", "8");
  await page.goto(`${siteAt()}puzzle=coins&colour=red`);
  await reads(page, ".modes [aria-pressed=true]", "Play");
  await reads(page, ".picker .number", "16197");
  await page.goto(`${siteAt()}mode=draw&board=ignored`);
  await reads(page, ".modes [aria-pressed=true]", "Draw");
  assert.match(await box(page).inputValue(), /S.*E/s);
});

test("a long solve can be cancelled, and the next one works", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "cctv", mode: "solve" }));
  await reads(page, ".answer", /\d/);
  const buffer = Buffer.from(hopelessOffice());
  await openFile(page, "office.txt", buffer);
  await reads(page, ".bench", /Solving… [1-9]/);
  assert.equal(page.workers().length, 2);
  await button(page, "Cancel").dblclick();
  await reads(page, ".bench .notice", /^Cancelled/);
  await eventually(() => assert.equal(page.workers().length, 1));
  assert.equal(await page.locator(".answer").count(), 0);

  await button(page, "Share").click();
  await reads(page, ".input .notice", /too large for a link/);
  await button(page, "Example").click();
  await reads(page, ".answer", gridjudge("solve", "cctv", "--example"));
});

test("a board that is too large to draw still gets its answer", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve" }));
  const row = (first) => `${first}${" 6".repeat(1099)}\n`;
  await openFile(page, "sea.txt", Buffer.from(`1100\n${row(9)}${row(0).repeat(1098)}${row(1)}`));
  await reads(page, ".output b", "1099");
  await reads(page, ".blocked", /too many to show/);
});

test("text for another problem is carried there, and no hint speaks as the command does", async (t) => {
  const board = "3 4\n#..#\n.oo.\n####\n";
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve", board }), { locale: "ko-KR" });
  await reads(page, ".input-error", /다른 문제의 입력/);
  assert.doesNotMatch(await page.locator(".input").innerText(), /coins|shark|random|--/);
  await button(page, "두 동전 문제로 열기").click();
  await reads(page, ".answer", "2");
  await showsBoard(page, board);
  await box(page).fill("type octile\nheight 1\n");
  await reads(page, ".input-error", /\.map/);
  assert.doesNotMatch(await page.locator(".input-error").innerText(), /--/);
});

test("the keys step after a choice from a list, and each mode lists its own", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve" }), { reducedMotion: "reduce" });
  for (const [name, index] of [
    ["known mistake", 1],
    ["Speed", 3],
  ]) {
    const list = page.locator(".bench").getByLabel(name);
    await list.focus();
    await list.selectOption({ index });
    await reads(page, ".note", /not a trace/);
    await list.focus();
    await pressKeys(page, "Home ArrowRight");
    await reads(page, ".position", /^1 \//);
    await pressKeys(page, "End");
    await reads(page, ".position", /^(\d+) \/ \1$/);
    assert.equal(await list.evaluate((select) => select.selectedIndex), index);
  }
  await page.getByText("Keys", { exact: true }).click();
  await reads(page, ".keys", /play or pause/);
  for (const [mode, keys] of [
    ["play", /start again/],
    ["draw", /redo/],
  ]) {
    await openMode(page, mode);
    await reads(page, ".keys", keys);
    assert.doesNotMatch(await page.locator(".keys").innerText(), /play or pause/);
  }
});

test("a fault is brought into sight after a paste, but not while typing", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve" }));
  const row = (last) => `${"0\t".repeat(39)}${last}\n`;
  await box(page).fill(`40\n${row(9)}${row(0).repeat(38)}${row(7)}`);
  await reads(page, ".input-error mark", "7");
  const [left, textWidth, from, width] = await box(page).evaluate((box) => [
    parseFloat(box.style.getPropertyValue("--bad-left")),
    box.scrollWidth,
    box.scrollLeft,
    box.clientWidth,
  ]);
  assert.ok(textWidth - 40 < left && from < left && left < from + width, "the mark is on the last column, in sight");

  await pressKeys(page, "Control+Home End Space");
  await reads(page, ".input-error mark", "7");
  assert.ok((await box(page).evaluate((box) => box.scrollTop)) <= 10);
  await button(page, "Go to it").click();
  assert.equal(await box(page).evaluate((box) => box.value[box.selectionStart]), "7");
});

test("a blank board can be made from an empty box, with Enter", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "cctv", mode: "draw" }));
  await box(page).fill("");
  await reads(page, ".blocked", "Fix the input to go on.");
  await page.getByLabel("Columns", { exact: true }).fill("2");
  await page.getByLabel("Rows", { exact: true }).fill("2");
  await pressKeys(page, "Enter");
  await showsBoard(page, "2 2\n0 0\n0 0\n");
});
