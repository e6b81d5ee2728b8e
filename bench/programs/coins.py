"""Coins as a learner writes it: breadth-first search over pairs of cells."""

import sys
from collections import deque

WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
rows, cols = map(int, sys.stdin.readline().split())
board = [sys.stdin.readline().strip() for _ in range(rows)]


def press(cell: int, down: int, right: int) -> int:
    """Where a coin ends up, or -1 if it falls."""
    row, col = cell // cols + down, cell % cols + right
    if not (0 <= row < rows and 0 <= col < cols):
        return -1
    return cell if board[row][col] == "#" else row * cols + col


def search() -> int:
    first, second = (cell for cell, symbol in enumerate("".join(board)) if symbol == "o")
    queue, seen = deque([(first, second, 0)]), {(first, second)}
    while queue and queue[0][2] < 10:
        first, second, presses = queue.popleft()
        for down, right in WAYS:
            a, b = press(first, down, right), press(second, down, right)
            if (a < 0) != (b < 0):
                return presses + 1
            if a >= 0 and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b, presses + 1))
    return -1


print(search())
