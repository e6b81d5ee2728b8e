"""dodge FAMILY SIZE OBSTACLES SEED

open     no walls
scatter  a fifth of the points closed
maze     a perfect maze with corridors four points wide
sealed   the goal lies behind a corridor that no timing gets through
split    like scatter, with a wall across the board between the ends
snake    one corridor, a point wide, that winds over the whole board: the longest answers
NAME.map a MovingAI map; SIZE is ignored
"""

from array import array
from itertools import compress, islice
from pathlib import Path

from families.common import FREE, WALL, Board, Dice, Point, maze, scatter, snake, text

Obstacle = tuple[int, int, int]
WALL_PERCENT = {"open": 0, "scatter": 20, "sealed": 10, "split": 20}
SEALED_CORNER = 14


def generate(family: str, size: int, count: int, dice: Dice, maps: Path | None) -> str:
    board = _walls(family, size, dice, maps)
    n, m = len(board) - 1, len(board[0]) - 1
    obstacles: list[Obstacle] = []
    keep_clear = 0
    if family == "sealed":
        obstacles, keep_clear = _seal(board), SEALED_CORNER
        ends = (0, 0), (n, m)
    else:
        ends = _far_apart(board, dice)
    if family == "split":
        board[(ends[0][0] + ends[1][0]) // 2][:] = b"#" * (m + 1)
    for (row, col), mark in zip(ends, b"SE", strict=True):
        board[row][col] = mark
    while len(obstacles) < count:
        side = 1 + dice.below(min(5, n, m))
        top, left = dice.below(n - side + 1), dice.below(m - side + 1)
        covers_an_end = any(top <= row <= top + side and left <= col <= left + side for row, col in ends)
        if not covers_an_end and not (top + side > n - keep_clear and left + side > m - keep_clear):
            obstacles.append((side, top, left))
    lines = "".join(f"{side} {top} {left}\n" for side, top, left in obstacles)
    return f"{text(f'{n} {m}', board)}{len(obstacles)}\n{lines}"


def _walls(family: str, size: int, dice: Dice, maps: Path | None) -> Board:
    if family.endswith(".map"):
        if maps is None:
            raise ValueError(f"{family} needs --maps")
        cell_of_terrain = bytes(FREE if terrain in b".GS" else WALL for terrain in range(256))
        rows = (maps / family).read_bytes().split(b"map", 1)[1].split()
        return [bytearray(row.translate(cell_of_terrain)) for row in rows]
    if family == "maze":
        return maze(size, 4, dice)
    if family == "snake":
        return snake(size)
    if family in WALL_PERCENT:
        return scatter(size, size, WALL_PERCENT[family], dice)
    raise ValueError(f"dodge has no family {family}")


def _seal(board: Board) -> list[Obstacle]:
    n, m = len(board) - 1, len(board[0]) - 1
    for row in range(n - 3, n + 1):
        board[row][m - 10 :] = b"#" * 11 if row < n - 1 else b"." * 11
    board[n - 1][m - 12 : m - 10] = board[n][m - 12 : m - 10] = b".."
    board[0][:3] = board[1][:3] = b"..."
    return [(1, n - 1, m - 8 + i) for i in range(6)]


def _far_apart(board: Board, dice: Dice) -> tuple[Point, Point]:
    """Two points far from each other in a region that holds a third of the free points or more."""
    width = len(board[0]) + 1
    rim = b"#" * width
    is_free = (rim + b"#".join(board) + b"#" + rim).translate(bytes(cell == FREE for cell in range(256)))
    free_count = is_free.count(1)

    def flood(start: int) -> "array[int]":
        """The points connected to `start`, nearest first."""
        unseen, order = bytearray(is_free), array("i", [start])
        unseen[start] = 0
        for point in order:
            for beside in (point + 1, point + width, point - 1, point - width):
                if unseen[beside]:
                    unseen[beside] = 0
                    order.append(beside)
        return order

    region = array("i")
    while len(region) * 3 < free_count:
        free_points = compress(range(len(is_free)), is_free)
        region = flood(next(islice(free_points, dice.below(free_count), None)))
    return divmod(region[-1] - width, width), divmod(flood(region[-1])[-1] - width, width)
