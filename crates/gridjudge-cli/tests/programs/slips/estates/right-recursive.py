# Knocks each estate down by a recursion, counting its houses.
def clear(row, col):
    if not (0 <= row < n and 0 <= col < n) or town[row][col] == "0":
        return 0
    town[row][col] = "0"
    return (
        1
        + clear(row - 1, col)
        + clear(row + 1, col)
        + clear(row, col - 1)
        + clear(row, col + 1)
    )


n = int(input())
town = [list(input()) for _ in range(n)]
sizes = [clear(row, col) for row in range(n) for col in range(n)]
sizes = sorted(size for size in sizes if size)
print(len(sizes), *sizes, sep="\n")
