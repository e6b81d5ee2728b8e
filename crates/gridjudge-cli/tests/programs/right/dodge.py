# The whole board as one integer, advanced a second at a time. Reads with open(0).
tokens = open(0).read().split()  # noqa: SIM115
n, m = int(tokens[0]), int(tokens[1])
width = m + 2
board = "#".join(tokens[2 : n + 3])
STEPS = [1, width, -1, -width]


def points(symbols):
    return sum(1 << index for index, symbol in enumerate(board) if symbol in symbols)


def shift(bits, step):
    return bits << step if step > 0 else bits >> -step


obstacles = dict.fromkeys(range(1, 6), 0)
numbers = iter(map(int, tokens[n + 4 :]))
for side, row, col in zip(numbers, numbers, numbers):
    obstacles[side] |= 1 << (row * width + col)

free, ball, goal = points(".SE"), points("S"), points("E")
seen = [0] * 240
time = 0
while ball and not ball & goal:
    seen[time % 240] |= ball
    reached = ball
    for way, step in enumerate(STEPS):
        moved = shift(ball, step)
        for side, bits in obstacles.items():
            if time // side % 4 == (way + 2) % 4:
                moved &= ~bits
        reached |= moved
    for side in obstacles:
        obstacles[side] = shift(obstacles[side], STEPS[time // side % 4])
        reached &= ~obstacles[side]
    time += 1
    ball = reached & free & ~seen[time % 240]
print(time if ball else "INF")
