# Starts a search from every unvisited cell on every day.
from collections import deque

n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(i, j):
    queue = deque([(i, j)])
    union = [(i, j)]
    visited[i][j] = True
    while queue:
        x, y = queue.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if not (0 <= nx < n and 0 <= ny < n) or visited[nx][ny]:
                continue
            if low <= abs(land[nx][ny] - land[x][y]) <= high:
                visited[nx][ny] = True
                queue.append((nx, ny))
                union.append((nx, ny))
    return union


days = 0
while True:
    visited = [[False] * n for _ in range(n)]
    moved = False
    for i in range(n):
        for j in range(n):
            if not visited[i][j]:
                union = bfs(i, j)
                if len(union) > 1:
                    moved = True
                    each = sum(land[x][y] for x, y in union) // len(union)
                    for x, y in union:
                        land[x][y] = each
    if not moved:
        break
    days += 1
print(days)
