# Tries each combination of three empty cells, and spreads the virus with a queue.
import sys
from collections import deque
from itertools import combinations

rows, cols, *values = map(int, sys.stdin.read().split())
lab = {divmod(index, cols): value for index, value in enumerate(values)}
empty = {place for place in lab if lab[place] == 0}
viruses = [place for place in lab if lab[place] == 2]
best = 0
for walls in combinations(empty, 3):
    safe = empty.difference(walls)
    queue = deque(viruses)
    while queue:
        row, col = queue.popleft()
        for place in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if place in safe:
                safe.remove(place)
                queue.append(place)
    best = max(best, len(safe))
print(best)
