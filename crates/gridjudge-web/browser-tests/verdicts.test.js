// The Judge screen against the command. These run in Firefox too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gridjudge, inputFile, judgedByCommand } from "./command.js";
import { IS_THOROUGH, STILL, button, pick, reads, site, visit } from "./harness.js";
import { RIGHT_SHARK, WRONG_SHARK, judge, paste, pressJudge } from "./judging.js";

const PROGRAMS = {
  py: {
    accepted: RIGHT_SHARK.py,
    "wrong-answer": WRONG_SHARK,
    "runtime-error": WRONG_SHARK.replace("0 <= r < n", "0 <= r <= n"),
    "compile-error": "print(int(input())",
    "output-limit": "while True:\n    print('flood' * 1000)",
    ...(IS_THOROUGH && { "time-limit": "while True:\n    pass" }),
  },
  js: {
    accepted: RIGHT_SHARK.js,
    "wrong-answer": RIGHT_SHARK.js.replace("sea[cell] <= size", "sea[cell] < size"),
    "runtime-error": RIGHT_SHARK.js.replace("if (!meal) break;", ""),
    "compile-error": "console.log(1",
    ...(IS_THOROUGH && { "output-limit": "for (;;) require('fs').writeSync(1, 'flood'.repeat(1000));" }),
    "time-limit": "let turns = 0;\nwhile (true) turns++;",
  },
};

const MISTAKES = { py: "first-found", js: "equal-blocks" };

// One page for all, since Python takes seconds to start.
test("each kind of program gets the command's verdict", async (t) => {
  const { page, faults } = await visit(t, site.url, STILL);
  await button(page, "한국어").click();

  for (const [extension, programs] of Object.entries(PROGRAMS)) {
    for (const [verdict, source] of Object.entries(programs)) {
      const isEndless = verdict === "time-limit";
      await t.test(`${extension}: ${verdict}`, async () => {
        // An endless loop does not read its input, and this problem has the shortest limit.
        const puzzle = isEndless ? "cctv" : "shark";
        await pick(page, puzzle);
        const found = await judge(page, source);
        const flags = isEndless ? ["--time-limit", "0.2"] : [];
        const command = judgedByCommand(puzzle, inputFile(`main.${extension}`, source), ...flags);
        assert.deepEqual([found.verdict, command.verdict], [verdict, verdict]);

        assert.match(found.text, /^\s*[가-힣]/);
        if (verdict === "runtime-error") assert.match(found.stderr, /IndexError|TypeError/);
        if (verdict !== "wrong-answer") return;
        assert.deepEqual(found.mistakes, [MISTAKES[extension]]);
        assert.ok(Number.parseInt(found.input) <= 4, found.input);
        assert.equal(found.expected, gridjudge("solve", "shark", inputFile("found.txt", found.input)));
        assert.deepEqual(await page.locator(".report .answer").allInnerTexts(), [found.expected, found.got]);
      });
    }
  }

  await t.test("Cancel stops a program, and the next one is judged", async () => {
    await paste(page, "while (true);");
    await pressJudge(page);
    await page.locator("iframe").waitFor({ state: "attached" });
    await button(page, "취소").dblclick();
    await reads(page, ".actions .aside", /^취소/);
    assert.equal(await page.locator("iframe").count(), 0);
    assert.equal((await judge(page, "console.log(-1)")).verdict, "wrong-answer");
  });

  await t.test("a program reaches neither the network nor the page's storage", async () => {
    const probe = `${site.url}probe`;
    const { got } = await judge(
      page,
      `const attempt = (name, job) => { try { job(); console.log(name) } catch {} };
      attempt("request", () => { const x = new XMLHttpRequest(); x.open("GET", "${probe}", false); x.send() });
      attempt("database", () => indexedDB.open("any"));
      attempt("storage", () => localStorage.length);
      attempt("page", () => document.title);
      Function('return import("${probe}")')().catch(Object);
      console.log("origin", globalThis.origin);`,
    );
    assert.equal(got, "origin null");
    await judge(page, "console.log(-1)");
    assert.deepEqual(
      site.asked.filter((path) => path.includes("probe")),
      [],
    );
    faults.splice(0, Infinity, ...faults.filter((fault) => !/Content.Security.Policy/.test(fault)));
  });
});
