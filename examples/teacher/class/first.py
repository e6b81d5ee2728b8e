"""A right solution."""

import sys

sys.setrecursionlimit(20000)
rows, cols = map(int, input().split())
board = [list(input()) for _ in range(rows)]


def drain(row: int, col: int) -> int:
    if not (0 <= row < rows and 0 <= col < cols) or board[row][col] != "~":
        return 0
    board[row][col] = "."
    return (
        1
        + drain(row - 1, col)
        + drain(row + 1, col)
        + drain(row, col - 1)
        + drain(row, col + 1)
    )


print(max(drain(row, col) for row in range(rows) for col in range(cols)))
