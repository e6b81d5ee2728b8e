// An ES module that reads line by line.
/* global process */
import { createInterface } from "readline";

const lines = [];
for await (const line of createInterface({ input: process.stdin })) lines.push(line);
const board = lines.slice(1);
const coins = board.flatMap((line, row) => [...line].flatMap((cell, col) => (cell === "o" ? [[row, col]] : [])));

function press([row, col], [down, right]) {
  const cell = board[row + down]?.[col + right];
  return cell && (cell === "#" ? [row, col] : [row + down, col + right]);
}

let pairs = [coins];
for (let presses = 1; presses <= 10; presses++) {
  const next = new Map();
  for (const pair of pairs) {
    for (const way of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      const [a, b] = pair.map((coin) => press(coin, way));
      if (!a !== !b) {
        console.log(presses);
        process.exit(0);
      }
      if (a) next.set(`${a} ${b}`, [a, b]);
    }
  }
  pairs = [...next.values()];
}
console.log(-1);
