"""shark FAMILY SIZE SEED

dense   a fish in every cell
shoal   a fish in 3 of 10 cells: many meals, few of them next door
sparse  a fish in 5 of 1,000 cells
lonely  about SIZE / 4 fish in all: the longest trips once nothing blocks
reef    3 of 10 cells are sixes; 13 meals leave the shark at size 5, under every one of them
maze    the same 13 meals in a perfect maze of sixes
snake   one winding corridor, swum from end to end at every size: the longest commutes
"""

from families.common import Board, Dice, maze, snake, text

WATER, ONE, SIX, SHARK = b"0169"
MEALS_BEFORE_SIZE_SIX = 14


def generate(family: str, size: int, dice: Dice) -> str:
    match family:
        case "dense":
            sea = [bytearray(ONE + roll for roll in dice.many_below(6, size)) for _ in range(size)]
            _start_in_the_middle(sea, b"11111")
        case "shoal" | "sparse" | "lonely":
            sea = _sprinkle(
                size, {"shoal": (3, 10), "sparse": (5, 1000), "lonely": (1, 4 * size)}[family], dice
            )
            _start_in_the_middle(sea, b"11111")
        case "reef":
            sea = _reef(size, dice)
        case "maze":
            sea = _maze(size, dice)
        case "snake":
            sea = _snake(size)
        case _:
            raise ValueError(f"shark has no family {family}")
    return text(str(size), sea, " ")


def _sprinkle(size: int, chance: tuple[int, int], dice: Dice) -> Board:
    hits, out_of = chance
    return [
        bytearray(ONE + dice.below(6) if dice.below(out_of) < hits else WATER for _ in range(size))
        for _ in range(size)
    ]


def _start_in_the_middle(sea: Board, surroundings: bytes) -> None:
    mid = len(sea) // 2
    for row in sea[mid - 2 : mid + 3]:
        row[mid - 2 : mid + 3] = surroundings
    sea[mid][mid] = SHARK


def _reef(size: int, dice: Dice) -> Board:
    sixes_in_1000 = 300
    sea = [
        bytearray(SIX if roll < sixes_in_1000 else WATER for roll in dice.many_below(1000, size))
        for _ in range(size)
    ]
    for _ in range(MEALS_BEFORE_SIZE_SIX - 1):
        sea[dice.below(size)][dice.below(size)] = ONE
    _start_in_the_middle(sea, b"00000")
    return sea


def _walls_of_sixes(board: Board) -> Board:
    return [row.translate(bytes.maketrans(b".#", b"06")) for row in board]


def _maze(size: int, dice: Dice) -> Board:
    sea, rooms = _walls_of_sixes(maze(size, 1, dice)), (size - 1) // 2
    for _ in range(MEALS_BEFORE_SIZE_SIX - 1):
        sea[1 + 2 * dice.below(rooms)][1 + 2 * dice.below(rooms)] = ONE
    sea[1][1] = SHARK
    return sea


def _snake(size: int) -> Board:
    sea = _walls_of_sixes(snake(size))
    # What each size eats lies at the other end from the size before.
    sea[0][:9] = b"444442229"
    far_end = b"113333"
    if len([row for row in sea if SIX in row]) % 2:
        sea[-1][: len(far_end)] = far_end[::-1]
    else:
        sea[-1][-len(far_end) :] = far_end
    return sea
