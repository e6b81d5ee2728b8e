"""A wrong solution to shark that looks right. Try: gridjudge judge shark shark.py"""

from __future__ import annotations

from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def next_meal(start: tuple[int, int], size: int) -> tuple[int, int, int] | None:
    queue = deque([(*start, 0)])
    seen = {start}
    while queue:
        row, col, distance = queue.popleft()
        if 0 < sea[row][col] < size:
            return row, col, distance
        # Up, left, right, down: so the topmost, leftmost fish comes first. Or does it?
        for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            if 0 <= r < n and 0 <= c < n and (r, c) not in seen and sea[r][c] <= size:
                seen.add((r, c))
                queue.append((r, c, distance + 1))
    return None


row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, time = 2, 0, 0
while meal := next_meal((row, col), size):
    row, col, distance = meal
    sea[row][col] = 0
    time += distance
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(time)
