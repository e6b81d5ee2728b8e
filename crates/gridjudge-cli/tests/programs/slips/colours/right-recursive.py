# A recursion with a raised limit, which wipes a copy of the picture.
import sys

sys.setrecursionlimit(10**6)


def wipe(picture, row, col, colour):
    picture[row][col] = None
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < n and picture[r][c] == colour:
            wipe(picture, r, c, colour)


def regions(lines):
    picture, count = [list(line) for line in lines], 0
    for row in range(n):
        for col in range(n):
            if picture[row][col]:
                count += 1
                wipe(picture, row, col, picture[row][col])
    return count


n = int(input())
lines = [input() for _ in range(n)]
print(regions(lines), regions(line.replace("R", "G") for line in lines))
