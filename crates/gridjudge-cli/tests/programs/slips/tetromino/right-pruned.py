# One search for all shapes, which branches at the second cell and leaves what cannot win.
import sys

rows, cols = map(int, sys.stdin.readline().split())
board = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
marked = [[False] * cols for _ in range(rows)]
largest = max(map(max, board))
best = 0


def search(row, col, cells, total):
    global best
    if total + largest * (4 - cells) <= best:
        return
    if cells == 4:
        best = total
        return
    for r, c in (row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col):
        if 0 <= r < rows and 0 <= c < cols and not marked[r][c]:
            marked[r][c] = True
            if cells == 2:
                search(row, col, 3, total + board[r][c])
            search(r, c, cells + 1, total + board[r][c])
            marked[r][c] = False


for row in range(rows):
    for col in range(cols):
        marked[row][col] = True
        search(row, col, 1, board[row][col])
        marked[row][col] = False
print(best)
