// Boards that the tests share.

export const PUZZLES = ["dodge", "coins", "cctv", "shark"];

/** Text that would run a script if a page ever took it for markup. A file may be named so, too. */
export const MARKUP = `"><img src=x onerror=alert(1)><!--<script>`;

function dice(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** A dodge board of 512 by 512 with 20,000 obstacles, walled so that the route is over 15,000 steps. */
export function hugeDodge() {
  const side = 513;
  const roll = dice(1);
  const rows = Array.from({ length: side }, (_, row) => {
    const cells = Array(side).fill(".");
    if (row % 16 === 15 && row < 500) cells.fill("#", ...(row % 32 === 15 ? [0, side - 6] : [6, side]));
    return cells;
  });
  rows[0][0] = "S";
  rows[side - 1][0] = "E";
  const obstacles = Array.from({ length: 20_000 }, () => {
    const track = 1 + roll(5);
    return `${track} ${roll(side - track)} ${1 + roll(side - track - 1)}`;
  });
  return ["512 512", ...rows.map((cells) => cells.join("")), obstacles.length, ...obstacles, ""].join("\n");
}

/** An open office with about one weak camera a row: no proof comes in the time that a test takes. */
export function hopelessOffice() {
  const roll = dice(2);
  const cell = () => [1, 2][roll(2000)] ?? 0;
  const rows = Array.from({ length: 1000 }, () => Array.from({ length: 1000 }, cell).join(""));
  return ["1000 1000", ...rows, ""].join("\n");
}
