// The Judge screen against the command where a browser differs most: its stack, its pauses and its network.
// These run in Firefox too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inputFile, judgedByCommand } from "./command.js";
import { IS_THOROUGH, STILL, pick, reads, site, visit } from "./harness.js";
import { RIGHT_SHARK, judge, paste, pressJudge, report } from "./judging.js";
import { serveSite } from "./stage.js";

const cabbages = (limit, marking) => `import sys
sys.setrecursionlimit(${limit})
def size(x, y):
    if (x, y) not in left:
        return 0
    ${marking}
    return 1 + sum(size(x + a, y + b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
for _ in range(int(input())):
    count = int(input().split()[2])
    left = {tuple(map(int, input().split())) for _ in range(count)}
    print(sum(size(*cell) > 0 for cell in sorted(left)))`;

const COLOURS = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1);
function regions(board) {
  const sink = (row, col, colour) => {
    if (board[row]?.[col] !== colour) return 0;
    board[row][col] = "";
    [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([down, right]) => sink(row + down, col + right, colour));
    return 1;
  };
  let count = 0;
  board.forEach((cells, row) => cells.forEach((_, col) => (count += cells[col] ? sink(row, col, cells[col]) : 0)));
  return count;
}
console.log(regions(rows.map((row) => [...row])), regions(rows.map((row) => [...row.replaceAll("G", "R")])));`;

test("recursion gets the command's verdict", async (t) => {
  const { page } = await visit(t, site.url, STILL);
  const both = async (puzzle, file, source) => {
    await pick(page, puzzle);
    const found = await judge(page, source);
    assert.equal(found.verdict, judgedByCommand(puzzle, inputFile(file, source)).verdict, found.text);
    return found;
  };
  for (const limit of IS_THOROUGH ? ["5000", "10**5", "10**6"] : ["5000"]) {
    await t.test(`endless, at a limit of ${limit}`, async () => {
      const { verdict, stderr } = await both("cabbages", "main.py", cabbages(limit, "size(x, y)"));
      assert.equal(verdict, "runtime-error");
      assert.match(stderr, /line 6.*RecursionError/s);
    });
  }
  await t.test("deep and right, through `sum`", async () => {
    assert.equal((await both("cabbages", "main.py", cabbages("10**6", "left.remove((x, y))"))).verdict, "accepted");
  });
  await t.test("deep and right, in JavaScript", async () => {
    assert.equal((await both("colours", "main.js", COLOURS)).verdict, "accepted");
  });
});

test(
  "a pause that is longer than the time limit changes nothing",
  { skip: process.platform !== "linux" },
  async (t) => {
    const { page } = await visit(t, site.url, STILL);
    // Nearly all the time goes on the runs, so the pause falls in one.
    const source = `for (const end = Date.now() + 8; Date.now() < end; );\n${RIGHT_SHARK.js}`;
    await paste(page, source);
    await pressJudge(page);
    await reads(page, ".actions .aside", /designed inputs/);
    // The browser is this process's only child, and leads a group of its own.
    const browser = Number(readFileSync(`/proc/self/task/${process.pid}/children`, "utf8"));
    assert.ok(browser > 1);
    process.kill(-browser, "SIGSTOP");
    const resumed = sleep(16_000).then(() => process.kill(-browser, "SIGCONT"));
    let said;
    try {
      said = judgedByCommand("shark", inputFile("main.js", source));
    } finally {
      await resumed;
    }
    const { verdict, text } = await report(page);
    assert.deepEqual([verdict, said.verdict], ["accepted", "accepted"], text);
    assert.match(text, new RegExp(`\\b${said.tested.designed} designed`));
    assert.doesNotMatch(text, /slowest run took/);
  },
);

test("the page opens and judges while its host hangs or fails", async (t) => {
  const own = await serveSite();
  t.after(own.close);
  const { page } = await visit(t, own.url, { ...STILL, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const source = "console.log(1";
  const { verdict } = judgedByCommand("shark", inputFile("main.js", source));
  for (const status of [503, undefined]) {
    own.fail(status);
    await page.reload();
    assert.equal((await judge(page, source)).verdict, verdict);
  }
});
