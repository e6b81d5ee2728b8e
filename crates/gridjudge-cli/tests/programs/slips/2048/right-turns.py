# Moves only left, and turns the board for the other directions.
side = int(input())
boards = {tuple(tuple(map(int, input().split())) for _ in range(side))}


def left(row):
    blocks = [block for block in row if block]
    packed = []
    while blocks:
        block = blocks.pop(0)
        packed.append(block + blocks.pop(0) if blocks[:1] == [block] else block)
    return tuple(packed + [0] * (side - len(packed)))


for _ in range(5):
    moved = set()
    for board in boards:
        for _ in range(4):
            board = tuple(zip(*board[::-1], strict=True))
            moved.add(tuple(map(left, board)))
    boards = moved
print(max(max(map(max, board)) for board in boards))
