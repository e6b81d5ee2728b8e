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
  await page.getByLabel("Size", { exact: true }).fill("150");
  await button(page, "Generate").click();
  await reads(page, ".input .notice", /seed/);
  const board = await boardText(page).inputValue();
  assert.doesNotMatch(page.url(), /&board=/);
  await page.reload();
  await showsBoard(page, board);

  const { page: friend } = await visit(t, page.url());
  await reads(friend, "main > .notice", /too large/);
});
