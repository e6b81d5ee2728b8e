"""A wrong solution that passes the samples."""

import sys

sys.setrecursionlimit(50000)
rows, cols = map(int, input().split())
board = [list(input()) for _ in range(rows)]


def drain(row: int, col: int) -> int:
    if not (0 <= row < rows and 0 <= col < cols) or board[row][col] != "~":
        return 0
    board[row][col] = "."
    return 1 + sum(
        drain(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)
    )


print(max(drain(row, col) for row in range(rows) for col in range(cols)))
