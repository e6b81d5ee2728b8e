# Reads by the size of standard input, which is 0 for a pipe. Sight is a set of bits.
import os

rows, cols, *cells = map(int, os.read(0, os.fstat(0).st_size).split())
LOOKS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}


def ray(cell, way):
    down, right = [(0, 1), (1, 0), (0, -1), (-1, 0)][way % 4]
    row, col = divmod(cell, cols)
    seen = 0
    while 0 <= row < rows and 0 <= col < cols and cells[row * cols + col] != 6:
        seen |= (cells[row * cols + col] == 0) << (row * cols + col)
        row, col = row + down, col + right
    return seen


views = {0}
for cell, kind in enumerate(cells):
    if kind in LOOKS:
        turns = [sum(ray(cell, way + turn) for way in LOOKS[kind]) for turn in range(4)]
        views = {view | turn for view in views for turn in turns}
print(cells.count(0) - max(bin(view).count("1") for view in views))  # noqa: FURB161
