# Keeps each state as the whole board's text, and tilts it by replacing pairs of characters.
rows, cols = map(int, input().split())
front = {tuple(input().strip() for _ in range(rows))}


def tilt(board, is_upright, is_backwards):
    lines = list(map("".join, zip(*board, strict=True))) if is_upright else board
    step = -1 if is_backwards else 1
    text = "\n".join(lines)[::step]
    for _ in range(10):
        for marble in "RB":
            text = text.replace(marble + ".", "." + marble).replace(marble + "O", ".O")
    lines = text[::step].split()
    return tuple(map("".join, zip(*lines, strict=True)) if is_upright else lines)


for tilts in range(1, 11):
    tilted = {tilt(board, way // 2, way % 2) for board in front for way in range(4)}
    front = {board for board in tilted if "B" in "".join(board)}
    if any("R" not in "".join(board) for board in front):
        print(tilts)
        break
else:
    print(-1)
