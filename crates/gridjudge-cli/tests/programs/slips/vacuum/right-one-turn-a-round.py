# Follows the three steps to the letter, with one turn a round.
n, m = map(int, input().split())
x, y, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
count = 0
while True:
    if room[x][y] == 0:
        room[x][y] = 2
        count += 1
    if all(room[x + dx[i]][y + dy[i]] != 0 for i in range(4)):
        back = (d + 2) % 4
        if room[x + dx[back]][y + dy[back]] == 1:
            break
        x, y = x + dx[back], y + dy[back]
    else:
        d = (d + 3) % 4
        if room[x + dx[d]][y + dy[d]] == 0:
            x, y = x + dx[d], y + dy[d]
print(count)
