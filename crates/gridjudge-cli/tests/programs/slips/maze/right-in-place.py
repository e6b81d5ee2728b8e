# Writes each cell's distance into the maze itself.
from collections import deque

n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m and maze[r][c] == 1:
            maze[r][c] = maze[row][col] + 1
            queue.append((r, c))
print(maze[-1][-1])
