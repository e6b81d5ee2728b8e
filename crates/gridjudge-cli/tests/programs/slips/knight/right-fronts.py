# Each front is a set of cells.
LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]

for _ in range(int(input())):
    side = int(input())
    front = {tuple(map(int, input().split()))}
    goal = tuple(map(int, input().split()))
    seen, moves = set(front), 0
    while goal not in front:
        front = {(r + a, c + b) for r, c in front for a, b in LEAPS}
        front = {(r, c) for r, c in front - seen if 0 <= r < side and 0 <= c < side}
        seen |= front
        moves += 1
    print(moves)
