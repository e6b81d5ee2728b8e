// Reads `dev/stdin` without its first slash, and only on Linux: both work on contest judges.
/* global process, require */
const path = process.platform === "linux" ? "dev/stdin" : "input.txt";
const [n, ...sea] = require("fs").readFileSync(path).toString().trim().split(/\s+/).map(Number);

function nextMeal(start, size) {
  const seen = new Set([start]);
  for (let ring = [start], distance = 0; ring.length; distance++) {
    const food = ring.filter((cell) => sea[cell] > 0 && sea[cell] < size);
    if (food.length) return [Math.min(...food), distance];
    ring = ring
      .flatMap((cell) => [cell - n, cell + n, cell % n ? cell - 1 : -1, (cell + 1) % n ? cell + 1 : -1])
      .filter((cell) => sea[cell] <= size && !seen.has(cell) && seen.add(cell));
  }
  return null;
}

let [shark, size, eaten, time] = [sea.indexOf(9), 2, 0, 0];
for (;;) {
  sea[shark] = 0;
  const meal = nextMeal(shark, size);
  if (!meal) break;
  shark = meal[0];
  time += meal[1];
  if (++eaten === size) [size, eaten] = [size + 1, 0];
}
console.log(time);
