// One program and one seed give one report, on the page and at the command line.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inputFile, judgedByCommand } from "./command.js";
import { IS_THOROUGH, STILL, pick, site, visit } from "./harness.js";
import { RIGHT_SHARK, judge } from "./judging.js";

const SEED = 250_000;
const printing = (call) => `const { log } = console; console.log = (answer) => ${call};\n${RIGHT_SHARK.js}`;

/** Each with the part of the report that it is here for, and a file name unless it is JavaScript. */
const PROGRAMS = {
  "a known mistake": ["explanations", RIGHT_SHARK.js.replace("sea[cell] <= size", "sea[cell] < size")],
  "debug prints": ["hints", printing("(log([1, 2].join()), log(answer))")],
  "an exception": ["hints", "const sea = [];\nconsole.log(sea[1][2]);"],
  "a constant": ["hints", "console.log(7);"],
  "a constant after reading": ["hints", 'require("fs").readFileSync("/dev/stdin");\nconsole.log(0);'],
  "a constant in Python": ["hints", "import sys\nprint(7)", "main.py"],
  "a constant after reading in Python": ["hints", "import sys\nsys.stdin.read()\nprint(0)", "main.py"],
  ...(IS_THOROUGH && {
    "a label": ["hints", printing("log('#1', answer)")],
    "the answer on standard error": ["hints", printing("console.error(answer)")],
    "an exit code": ["hints", printing("(log(answer), process.exit(3))")],
  }),
};

/** The page shows what is in backquotes as code. */
const flowed = (text) => text.replaceAll("`", "").trim().replaceAll(/\s+/g, " ");

test("the page says all that the command says", async (t) => {
  const { page } = await visit(t, site.url, STILL);
  await page.evaluate((seed) => void (Math.random = () => seed / 1e6), SEED);
  await pick(page, "shark");

  for (const [name, [part, source, file = "main.js"]] of Object.entries(PROGRAMS)) {
    await t.test(name, async () => {
      const shown = await judge(page, source);
      const said = judgedByCommand("shark", inputFile(file, source), "--seed", String(SEED));
      const { input, expected, got, right_play: play } = said.counterexample;
      assert.deepEqual(
        [shown.verdict, shown.mistakes, shown.input, shown.expected],
        [said.verdict, said.mistakes, input.trim(), expected],
      );
      if (got) assert.equal(shown.got, got);
      assert.notEqual(said[part].length, 0);
      const explained = said.explanations.flatMap(({ title, text }) => [title, ...text]);
      for (const sentence of [...explained, ...said.hints, ...said.observations, ...play]) {
        assert.ok(flowed(shown.text).includes(flowed(sentence)), `${sentence}\n${shown.text}`);
      }
    });
  }
});
