# Keeps no field, only the set of cabbages that are in no group yet.
import sys

read = sys.stdin.readline
for _ in range(int(read())):
    m, n, k = map(int, read().split())
    left = {tuple(map(int, read().split())) for _ in range(k)}
    groups = 0
    while left:
        groups += 1
        stack = [left.pop()]
        while stack:
            x, y = stack.pop()
            beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= beside
            stack += beside
    print(groups)
