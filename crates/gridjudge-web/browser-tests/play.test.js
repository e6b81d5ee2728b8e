// The playground: playing and drawing by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, eventually, pressKeys, reads, siteAt, visit } from "./harness.js";

const NOTICE = ".bench .notice";
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", W: "Space" };

function steer(page, moves) {
  return pressKeys(page, [...moves].map((move) => KEYS[move]).join(" "));
}

/** Where a cell of a board of `rows` by `cols` is on the page. The board is small, so its cells are 76 wide. */
async function cellAt(page, [rows, cols], [row, col]) {
  const { x, y, width, height } = await page.locator(".board canvas").boundingBox();
  return [x + width / 2 + (col - (cols - 1) / 2) * 76, y + height / 2 + (row - (rows - 1) / 2) * 76];
}

test("a dodge stage is won by keys, and the next is lost head-on", async (t) => {
  const { page } = await visit(t, siteAt());
  await reads(page, ".best", "8");
  await steer(page, "U");
  await reads(page, NOTICE, /closed/);
  await steer(page, "RRURRDRR");
  await reads(page, NOTICE, /^Perfect/);
  await reads(page, ".score", "8");

  await pressKeys(page, "Enter");
  await reads(page, ".best", "14");
  await steer(page, "RRR");
  await reads(page, NOTICE, /^You lost\..*head-on/s);
  await pressKeys(page, "z");
  await reads(page, NOTICE, /^Steer/);
  await pressKeys(page, "r");
  await reads(page, ".score", "0");

  await page.reload();
  await button(page, "Stage 1, won with the best score").waitFor();
});

test("the coins' buttons work by touch, and a slow win is shown beside the best", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "coins", board: "2 4\n#o.o\n####\n" }), PHONE);
  await reads(page, ".best", "1");
  await button(page, "Up").tap();
  await reads(page, NOTICE, /^You lost\..*both coins fall/is);
  await button(page, "Undo").tap();
  for (const name of ["Down", "Right"]) await button(page, name).tap();
  await reads(page, NOTICE, /best possible is 1/);
  await reads(page, ".score", "2");
});

test("a camera turns by mouse and by keyboard", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "cctv", board: "1 4\n0 0 1 0\n" }));
  await reads(page, ".score", "2");
  await reads(page, ".best", "1");
  await page.mouse.click(...(await cellAt(page, [1, 4], [0, 2])));
  await reads(page, ".score", "3");
  await pressKeys(page, "ArrowRight ArrowRight Enter");
  await reads(page, NOTICE, /^Perfect/);
});

test("a wrong guess at the shark's meal is explained", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "shark", board: "2\n9 1\n1 0\n" }), PHONE);
  const guess = async (cell) => page.touchscreen.tap(...(await cellAt(page, [2, 2], cell)));
  await reads(page, ".best", "2");
  await guess([1, 0]);
  await reads(page, NOTICE, /ties go to the topmost/);
  await guess([0, 1]);
  await guess([1, 0]);
  await reads(page, NOTICE, /^You did it/);
  await reads(page, ".score", "3");
});

test("a board is drawn with the mouse, undone and solved", async (t) => {
  const { page } = await visit(t, siteAt({ puzzle: "dodge", mode: "draw" }));
  const shows = (text) => eventually(async () => assert.equal(await page.locator("textarea").inputValue(), text));
  await page.getByLabel("Rows").fill("3");
  await page.getByLabel("Columns").fill("4");
  await button(page, "New blank board").click();
  await shows("2 3\nS...\n....\n...E\n0\n");

  await page.mouse.move(...(await cellAt(page, [3, 4], [1, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await cellAt(page, [3, 4], [1, 3])));
  await page.mouse.up();
  await button(page, "Obstacle 1").click();
  await page.mouse.click(...(await cellAt(page, [3, 4], [0, 0])));
  await reads(page, NOTICE, /track touches/);
  await page.mouse.click(...(await cellAt(page, [3, 4], [0, 1])));
  await shows("2 3\nS...\n####\n...E\n1\n1 0 1\n");
  await pressKeys(page, "Control+z");
  await shows("2 3\nS...\n####\n...E\n0\n");
  await button(page, "Solve").click();
  await reads(page, ".answer", "INF");
});
