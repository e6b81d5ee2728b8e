"""coins FAMILY SIZE SEED

scatter  a fifth of the cells are walls; the coins start near the middle
caged    the same inside a closed border, so no coin can fall
twins    two copies of one room, which differ only at a far exit
trough   a box open only at the bottom: every two cells of a row are tied, and stay so
maze     a perfect maze with one exit: a long answer through a front of few cells
"""

from families.common import FREE, WALL, Board, Dice, Point, filled, maze, scatter, text

Layout = tuple[Board, list[Point]]


def generate(family: str, size: int, dice: Dice) -> str:
    layouts = {"scatter": _scatter, "caged": _caged, "twins": _twins, "trough": _trough, "maze": _maze}
    if family not in layouts:
        raise ValueError(f"coins has no family {family}")
    board, coins = layouts[family](size, dice)
    for row, col in coins:
        board[row][col] = ord("o")
    return text(f"{size} {size}", board)


def _scatter(size: int, dice: Dice) -> Layout:
    board, half = scatter(size, size, 20, dice), size // 2
    coins = [(half, half), (half - 1 - dice.below(size // 8), half + dice.below(size // 8))]
    for row, col in coins:
        board[row][col - 1 : col + 2] = b"..."
    return board, coins


def _caged(size: int, dice: Dice) -> Layout:
    board, coins = _scatter(size, dice)
    for row in board:
        row[0] = row[-1] = WALL
    board[0][:] = board[-1][:] = b"#" * size
    return board, coins


def _twins(size: int, dice: Dice) -> Layout:
    board, half = scatter(size, size, 20, dice), size // 2
    for row in board:
        row[0] = row[half - 1] = WALL
        row[half:] = row[:half] + b"#" * (size % 2)
    board[0][:] = b"#" * size
    board[-1][:] = (FREE if 0 < col % half < half - 1 and col < 2 * half else WALL for col in range(size))
    for row in board[1:4]:
        row[1:4] = row[half + 1 : half + 4] = b"..."
    for col in range(half - 6, half - 1):
        board[-2][col] = board[-2][half + col] = FREE
    board[-1][2 * half - 2] = WALL
    return board, [(1, 1), (1, half + 1)]


def _trough(size: int, dice: Dice) -> Layout:
    board = filled(size, size, FREE)
    for row in board:
        row[0] = row[-1] = WALL
    board[0][:] = b"#" * size
    depth = 1 + dice.below(size - 1)
    return board, [(depth, 1), (depth, size - 2)]


def _maze(size: int, dice: Dice) -> Layout:
    board = maze(size, 1, dice)
    last = (size - 1) // 2 * 2 - 1
    for row in board[last:]:
        row[last] = FREE
    return board, [(1, 1), (1, 3)]
