"""Wrong: it joins water that touches only at a corner."""

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]

rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]
water = {
    (row, col) for row in range(rows) for col in range(cols) if board[row][col] == "~"
}
largest = 0
while water:
    pond = [water.pop()]
    for row, col in pond:
        for down, right in STEPS:
            if (row + down, col + right) in water:
                water.remove((row + down, col + right))
                pond.append((row + down, col + right))
    largest = max(largest, len(pond))
print(largest)
