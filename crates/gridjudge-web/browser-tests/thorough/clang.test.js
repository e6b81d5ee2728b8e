// C and C++ on the Judge screen, against the command. These run in Firefox too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inputFile, judgedByCommand } from "../command.js";
import { STILL, button, pick, reads, site, visit } from "../harness.js";
import { judge, paste, pressJudge, report, source } from "../judging.js";

const RIGHT_C = source("../../gridjudge-cli/tests/programs/right/shark.c");
/** It is right only if a `long` has 64 bits and `cin` leaves to `scanf` what it has not taken. Its array is large. */
const RIGHT_CPP = `#include <bits/stdc++.h>
using namespace std;
${RIGHT_C.replace(/#include.*/g, "")
  .replaceAll("distance", "steps")
  .replace("int main(void)", "int usual()")}
int large[2500][2500];
int main() {
  (cin >> ws).get();
  cin.unget();
  vector<long> wide{answer() + (1L << 40)};
  cout << wide.back() - 1099511627776 + large[wide.back() % 2500][0]++ << endl;
}`;

test("C and C++ get the command's verdict", async (t) => {
  const { page, requests } = await visit(t, site.url, STILL);
  const both = async (file, text) => {
    const found = await judge(page, text);
    const said = judgedByCommand("shark", inputFile(file, text));
    assert.deepEqual([found.verdict, found.mistakes], [said.verdict, said.mistakes], found.text);
    return found;
  };

  await t.test("Clang is fetched on first use, even if Python was chosen by hand", async () => {
    assert.ok(!requests.some((url) => url.includes("clang")));
    await page.locator(".program select").selectOption("python");
    await paste(page, RIGHT_CPP);
    await pressJudge(page);
    await reads(page, ".program .notice", /looks like C\+\+/);
    const { verdict, text } = await report(page);
    assert.equal(verdict, "accepted", text);
  });
  await t.test("a known mistake", async () => {
    const { mistakes } = await both("main.c", RIGHT_C.replace("> size) continue", ">= size) continue"));
    assert.deepEqual(mistakes, ["equal-blocks"]);
  });
  await t.test("a bad index, with its line", async () => {
    const source = '#include <stdio.h>\nint a[2], n;\nint main() { scanf("%d", &n);\nprintf("%d", a[n + 1]); }';
    assert.equal((await both("main.c", source)).verdict, "undefined-behaviour");
    await button(page, "Show line 4").waitFor();
  });
  await t.test("only a program that never asks for input is told so", async () => {
    const constant = (first) => both("main.c", `#include <stdio.h>\nint main() { ${first} puts("7"); }`);
    assert.match((await constant("")).text, /without waiting/);
    assert.doesNotMatch((await constant("getchar();")).text, /without waiting/);
  });
  await t.test("a syntax error", async () => {
    assert.equal((await both("main.c", "#include <stdio.h>\nint main() { return 0 }")).verdict, "compile-error");
  });
  await t.test("a flood is stopped", async () => {
    assert.equal(
      (await judge(page, '#include <stdio.h>\nint main() { for (;;) printf("%9999d", 1); }')).verdict,
      "output-limit",
    );
  });
  await t.test("what only this Clang refuses is no verdict", async () => {
    const { verdict, command } = await judge(
      page,
      "#include <cstddef>\nint main() { try { throw 1; } catch (int) {} }",
    );
    assert.deepEqual([verdict, command], ["not-here", "gridjudge judge shark main.cpp"]);
  });
});

test("a function in C or C++ is given its caller", async (t) => {
  const { page } = await visit(t, site.url, STILL);
  const verdict = async (puzzle, text) => {
    await pick(page, puzzle);
    const found = await judge(page, text);
    assert.equal(found.verdict, "accepted", found.text);
  };
  await verdict("park", source("../../gridjudge-cli/tests/judge/functions/park.c.txt"));
  await verdict("rotate-image", source("../../gridjudge/src/problems/rotate_image/programs/right.cpp"));
});
