// The module by itself against the command. Its words are 32 bits and it has no SIMD, so it runs other code.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, initSync, menu } from "../../../target/wasm/bindings/engine.js";
import { gridjudge, inputFile } from "./command.js";

initSync({ module: readFileSync(new URL("../../../target/site/engine.wasm", import.meta.url)) });

for (const { name: puzzle, families, mistakes } of JSON.parse(menu()).puzzles) {
  const ask = (request) => JSON.parse(answer(JSON.stringify({ puzzle, ...request })));

  test(`${puzzle}: each family makes the command's boards, with the command's answers`, () => {
    for (const { name: family } of families) {
      for (const size of [7, 70]) {
        const { text } = ask({ ask: "generate", family, size, seed: 1 });
        assert.equal(text.trim(), gridjudge("gen", puzzle, "--family", family, "--size", size, "--seed", 1));
        assert.equal(ask({ ask: "solve", text }).output, gridjudge("solve", puzzle, inputFile("board.txt", text)));
      }
    }
  });

  test(`${puzzle}: each mistake has a board on which it parts from the right play`, () => {
    for (const { id: mistake } of mistakes) {
      const { sides } = ask({ ask: "solve", mistake, ...ask({ ask: "telling", mistake }) }).replay;
      assert.notEqual(sides[0].answer, sides[1].answer, mistake);
    }
  });
}
