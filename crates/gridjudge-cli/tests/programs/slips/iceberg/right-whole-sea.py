# Scans the whole sea each year, and counts each cell's shores during the search.
import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(i, j):
    queue = deque([(i, j)])
    visited[i][j] = True
    while queue:
        x, y = queue.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if sea[nx][ny] == 0:
                loss[x][y] += 1
            elif not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))


year = 0
while True:
    visited = [[False] * m for _ in range(n)]
    loss = [[0] * m for _ in range(n)]
    pieces = 0
    for i in range(n):
        for j in range(m):
            if sea[i][j] > 0 and not visited[i][j]:
                bfs(i, j)
                pieces += 1
    if pieces != 1:
        print(year if pieces else 0)
        break
    for i in range(n):
        for j in range(m):
            if loss[i][j]:
                sea[i][j] = max(0, sea[i][j] - loss[i][j])
    year += 1
