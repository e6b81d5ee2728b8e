# Writes out all six faces for each command.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
die = [0] * 6
for order in map(int, input().split()):
    nx, ny = x + dx[order - 1], y + dy[order - 1]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    a, b, c, d, e, f = die
    if order == 1:
        die = [d, b, a, f, e, c]
    elif order == 2:
        die = [c, b, f, a, e, d]
    elif order == 3:
        die = [e, a, c, d, f, b]
    else:
        die = [b, f, c, d, a, e]
    if board[x][y] == 0:
        board[x][y] = die[5]
    else:
        die[5] = board[x][y]
        board[x][y] = 0
    print(die[0])
