# One breadth-first search for each meal.
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, time = 2, 0, 0
while True:
    distance = {(row, col): 0}
    queue = deque(distance)
    food = []
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if (
                0 <= y < n
                and 0 <= x < n
                and (y, x) not in distance
                and sea[y][x] <= size
            ):
                distance[y, x] = distance[r, c] + 1
                queue.append((y, x))
                if 0 < sea[y][x] < size:
                    food.append((distance[y, x], y, x))
    if not food:
        break
    steps, row, col = min(food)
    time += steps
    sea[row][col] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(time)
