"""cctv FAMILY ROWS COLS CAMERAS KINDS SEED   (KINDS such as 12345)

open     no walls
scatter  15 in 100 cells are walls
rooms    a floor plan with doors
"""

from array import array
from itertools import compress

from families.common import FREE, WALL, Board, Dice, filled, scatter, text

LONGEST_ROOM = 16


def generate(family: str, shape: tuple[int, int], cameras: int, kinds: str, dice: Dice) -> str:
    rows, cols = shape
    match family:
        case "open":
            plan = filled(rows, cols, FREE)
        case "scatter":
            plan = scatter(rows, cols, 15, dice)
        case "rooms":
            plan = _floor_plan(rows, cols, dice)
        case _:
            raise ValueError(f"cctv has no family {family}")
    board = [row.translate(bytes.maketrans(b".#", b"06")) for row in plan]
    free = array("i", compress(range(rows * cols), b"".join(plan).replace(b"#", b"\0")))
    for placed in range(cameras):
        pick = placed + dice.below(len(free) - placed)
        free[placed], free[pick] = free[pick], free[placed]
        row, col = divmod(free[placed], cols)
        board[row][col] = ord(kinds[dice.below(len(kinds))])
    return text(f"{rows} {cols}", board, " ")


def _floor_plan(rows: int, cols: int, dice: Dice) -> Board:
    """Split the longer side by a wall with doors until every room is short."""
    board = filled(rows, cols, FREE)
    pending = [(range(rows), range(cols))]
    while pending:
        room_rows, room_cols = pending.pop()
        horizontal = len(room_rows) >= len(room_cols)
        across, along = (room_rows, room_cols) if horizontal else (room_cols, room_rows)
        if len(across) <= LONGEST_ROOM:
            continue
        cut = 4 + dice.below(len(across) - 8)
        doors = set(dice.many_below(len(along), 1 + len(along) // 12))
        for offset, at in enumerate(along):
            if offset not in doors:
                row, col = (across[cut], at) if horizontal else (at, across[cut])
                board[row][col] = WALL
        parts = across[:cut], across[cut + 1 :]
        pending += [(part, room_cols) if horizontal else (room_rows, part) for part in parts]
    return board
