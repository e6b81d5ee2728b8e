# The usual search, with a small list of two lengths for each cell.
import sys
from collections import deque


def search():
    visited = [[[0] * 2 for _ in range(m)] for _ in range(n)]
    visited[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        x, y, broken = queue.popleft()
        if x == n - 1 and y == m - 1:
            return visited[x][y][broken]
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if walls[nx][ny] == 1 and broken == 0:
                visited[nx][ny][1] = visited[x][y][0] + 1
                queue.append((nx, ny, 1))
            elif walls[nx][ny] == 0 and visited[nx][ny][broken] == 0:
                visited[nx][ny][broken] = visited[x][y][broken] + 1
                queue.append((nx, ny, broken))
    return -1


n, m = map(int, sys.stdin.readline().split())
walls = [list(map(int, sys.stdin.readline().rstrip())) for _ in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
print(search())
