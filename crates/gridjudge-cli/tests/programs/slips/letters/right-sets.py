# Keeps the set of all walks of each length, as an end and the letters had.
rows, cols = map(int, input().split())
board = [input().strip() for _ in range(rows)]
walks = {(0, 0, board[0][0])}
cells = 0
while walks:
    cells += 1
    walks = {
        (r, c, had + board[r][c])
        for row, col, had in walks
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
        if 0 <= r < rows and 0 <= c < cols and board[r][c] not in had
    }
print(cells)
