# Keeps the apples and the snake on one board.
from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 2
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = d = time = 0
snake = deque([(0, 0)])
board[0][0] = 1
while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if not (0 <= x < n and 0 <= y < n) or board[x][y] == 1:
        break
    if board[x][y] != 2:
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[x][y] = 1
    snake.append((x, y))
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
print(time)
