# Measures every distance again for each combination of shops.
from itertools import combinations

side, keep = map(int, input().split())
places = {0: [], 1: [], 2: []}
for row in range(side):
    for col, cell in enumerate(map(int, input().split())):
        places[cell].append((row, col))
print(
    min(
        sum(min(abs(row - r) + abs(col - c) for r, c in kept) for row, col in places[1])
        for kept in combinations(places[2], keep)
    )
)
