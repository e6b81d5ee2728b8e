# The usual search, at the top level of the script, with the days written into the boxes.
import sys
from collections import deque

m, n, h = map(int, sys.stdin.readline().split())
box = [
    [list(map(int, sys.stdin.readline().split())) for _ in range(n)] for _ in range(h)
]
dx, dy, dz = [-1, 1, 0, 0, 0, 0], [0, 0, -1, 1, 0, 0], [0, 0, 0, 0, -1, 1]
queue = deque(
    (z, x, y) for z in range(h) for x in range(n) for y in range(m) if box[z][x][y] == 1
)
while queue:
    z, x, y = queue.popleft()
    for i in range(6):
        nz, nx, ny = z + dz[i], x + dx[i], y + dy[i]
        if 0 <= nz < h and 0 <= nx < n and 0 <= ny < m and box[nz][nx][ny] == 0:
            box[nz][nx][ny] = box[z][x][y] + 1
            queue.append((nz, nx, ny))
rows = [row for layer in box for row in layer]
print(-1 if any(0 in row for row in rows) else max(map(max, rows)) - 1)
