// The playground: no board that the user made is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardText,
  button,
  cellAt,
  eventually,
  openMode,
  pick,
  pressKeys,
  reads,
  showsBoard,
  siteAt,
  visit,
} from "./harness.js";

const MINE = "1 2\nS..\n..E\n0\n";

test("whatever replaces a board, Undo, Ctrl+Z and Back each bring it back", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "dodge", mode: "solve", mistake: "x" }));
  await page.getByLabel("known mistake").selectOption({ index: 1 });
  await boardText(page).fill(MINE);
  const waysBack = [
    () => button(page, "Back to the board before").click(),
    () => pressKeys(page, "Control+z"),
    () => boardText(page).press("Control+z"),
    () => page.goBack(),
  ];
  for (const name of ["Example", "Generate", "Use a board that shows it", "Stage 3"]) {
    if (name === "Stage 3") {
      await openMode(page, "play");
      waysBack.push(() => button(page, "Undo").click());
    }
    for (const goBack of waysBack) {
      await reads(page, ".bench .notice", /./);
      await button(page, name).click();
      await eventually(async () => assert.notEqual(await boardText(page).inputValue(), MINE));
      await goBack();
      await showsBoard(page, MINE);
    }
  }
});

test("strokes can be undone and redone after a visit elsewhere, and after a reload", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "dodge", mode: "draw", board: MINE }));
  const walled = "1 2\nS#.\n..E\n0\n";
  await reads(page, ".bench .notice", /^Pick a brush/);
  await page.mouse.click(...(await cellAt(page, [2, 3], [0, 1])));
  await showsBoard(page, walled);
  await openMode(page, "solve");
  await pick(page, "coins");
  await openMode(page, "judge");
  await pick(page, "dodge");
  await openMode(page, "draw");
  await button(page, "Undo").click();
  await showsBoard(page, MINE);
  await button(page, "Redo").click();
  await showsBoard(page, walled);

  await eventually(() => assert.match(page.url(), /S%23/));
  await page.reload();
  await showsBoard(page, walled);
  await button(page, "Undo").click();
  await showsBoard(page, MINE);
});

test("a board too large for a link outlasts a reload, and a copy of its address says that it is missing", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "dodge", mode: "draw" }));
  // Its cells alone are too many, however few obstacles the seed gives.
  await page.getByLabel("Size", { exact: true }).fill("250");
  await button(page, "Generate").click();
  await reads(page, ".input .notice", /seed/);
  const board = await boardText(page).inputValue();
  assert.doesNotMatch(page.url(), /&board=/);
  await page.reload();
  await showsBoard(page, board);

  const { page: friend } = await visit(t, page.url());
  await reads(friend, "main > .notice", /too large/);
});

test("Back returns to a board that was pasted over, and Generate says when it changes the size", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", mode: "solve", board: "2\n9 1\n0 0\n" }));
  await boardText(page).fill("2\n9 0\n0 1\n\n\n");
  await page.goBack();
  await showsBoard(page, "2\n9 1\n0 0\n");

  await page.getByLabel("Size", { exact: true }).fill("1");
  await button(page, "Generate").click();
  await reads(page, ".input .notice", /^The size is 2,/);
});

test("a board of over 512 KiB outlasts a reload, or its loss is told", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "maze", mode: "solve" }));
  const open = async (bytes) => {
    const buffer = Buffer.from(`2 2\n11\n11\n${" ".repeat(bytes)}`);
    await page.locator(".input input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await holds(buffer.length);
    return buffer.length;
  };
  const holds = (length) =>
    page.waitForFunction((length) => document.querySelector(".input textarea")?.value.length === length, length);
  const length = await open(600 << 10);
  await page.reload();
  await holds(length);
  await openMode(page, "judge");
  await page.reload();
  await openMode(page, "solve");
  await holds(length);

  await page.evaluate(() => (sessionStorage.filler = "x".repeat(4_500_000)));
  await open(800 << 10);
  await openMode(page, "judge");
  await page.reload();
  await openMode(page, "solve");
  await reads(page, "main > .notice", /too large to outlast/);
});
