# A heap for the tie-break, input() to read, and exit() to stop.
from heapq import heappop, heappush

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
heap = [(0, r, c) for r in range(n) for c in range(n) if sea[r][c] == 9]
sea[heap[0][1]][heap[0][2]] = 0
seen = set()
size, eaten, time = 2, 0, 0
while True:
    if not heap:
        print(time)
        exit()  # noqa: PLR1722
    now, row, col = heappop(heap)
    if 0 < sea[row][col] < size:
        sea[row][col], time, eaten = 0, now, eaten + 1
        if eaten == size:
            size, eaten = size + 1, 0
        heap, seen = [], set()
    for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
        if 0 <= r < n and 0 <= c < n and (r, c) not in seen and sea[r][c] <= size:
            seen.add((r, c))
            heappush(heap, (now + 1, r, c))
