# Copies each side of each loop in place, against the wind.
r, c, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(r)]
up = [row[0] for row in a].index(-1)
down = up + 1
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def spread():
    added = [[0] * c for _ in range(r)]
    for x in range(r):
        for y in range(c):
            if a[x][y] > 0:
                share = a[x][y] // 5
                for k in range(4):
                    nx, ny = x + dx[k], y + dy[k]
                    if 0 <= nx < r and 0 <= ny < c and a[nx][ny] != -1:
                        added[nx][ny] += share
                        added[x][y] -= share
    for x in range(r):
        for y in range(c):
            a[x][y] += added[x][y]


def blow():
    for i in range(up - 1, 0, -1):
        a[i][0] = a[i - 1][0]
    for j in range(c - 1):
        a[0][j] = a[0][j + 1]
    for i in range(up):
        a[i][c - 1] = a[i + 1][c - 1]
    for j in range(c - 1, 1, -1):
        a[up][j] = a[up][j - 1]
    a[up][1] = 0
    for i in range(down + 1, r - 1):
        a[i][0] = a[i + 1][0]
    for j in range(c - 1):
        a[r - 1][j] = a[r - 1][j + 1]
    for i in range(r - 1, down, -1):
        a[i][c - 1] = a[i - 1][c - 1]
    for j in range(c - 1, 1, -1):
        a[down][j] = a[down][j - 1]
    a[down][1] = 0


for _ in range(t):
    spread()
    blow()
print(sum(map(sum, a)) + 2)
