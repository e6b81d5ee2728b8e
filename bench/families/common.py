"""Dice and the shapes that several puzzles share."""

import struct
from collections.abc import Iterator
from itertools import chain, islice

Board = list[bytearray]
Point = tuple[int, int]
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
FREE, WALL = b".#"


def _splitmix_blocks(seed: int) -> Iterator[tuple[int, ...]]:
    """SplitMix64, a block at a time: each 128-bit lane of one big integer computes one number."""
    lanes, gamma = 1024, 0x9E3779B97F4A7C15
    ones = sum(1 << 128 * lane for lane in range(lanes))
    mask = ones * (2**64 - 1)
    state = sum((seed + (lane + 1) * gamma) % 2**64 << 128 * lane for lane in range(lanes))
    stride = ones * (lanes * gamma % 2**64)
    layout = struct.Struct("<" + "Q8x" * lanes)
    while True:
        z = ((state ^ state >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
        z = ((z ^ z >> 27) & mask) * 0x94D049BB133111EB & mask
        yield layout.unpack((z ^ z >> 31).to_bytes(layout.size, "little"))
        state = state + stride & mask


class Dice:
    """Our own generator, so that boards do not depend on the Python version."""

    def __init__(self, seed: int) -> None:
        self._stream = chain.from_iterable(_splitmix_blocks(seed))

    def below(self, n: int) -> int:
        return next(self._stream) % n

    def many_below(self, n: int, count: int) -> list[int]:
        return [number % n for number in islice(self._stream, count)]


def filled(rows: int, cols: int, cell: int) -> Board:
    return [bytearray([cell]) * cols for _ in range(rows)]


def scatter(rows: int, cols: int, percent: int, dice: Dice) -> Board:
    cell_of_roll = bytes(WALL if roll < percent else FREE for roll in range(256))
    return [bytearray(dice.many_below(100, cols)).translate(cell_of_roll) for _ in range(rows)]


def maze(size: int, lane: int, dice: Dice) -> Board:
    """A perfect maze whose corridors are `lane` cells wide."""
    pitch = lane + 1
    rooms = (size - 1) // pitch
    board = filled(size, size, WALL)
    seen, trail = {(0, 0)}, [(0, 0)]
    while trail:
        row, col = trail[-1]
        beside = [(row + down, col + right) for down, right in STEPS]
        fresh = [(r, c) for r, c in beside if 0 <= r < rooms and 0 <= c < rooms and (r, c) not in seen]
        if not fresh:
            trail.pop()
            continue
        to_row, to_col = fresh[dice.below(len(fresh))]
        left, right = min(col, to_col) * pitch + 1, (max(col, to_col) + 1) * pitch
        for line in board[min(row, to_row) * pitch + 1 : (max(row, to_row) + 1) * pitch]:
            line[left:right] = b"." * (right - left)
        seen.add((to_row, to_col))
        trail.append((to_row, to_col))
    return board


def snake(size: int) -> Board:
    """One corridor, a cell wide, that starts top left and winds through the whole board."""
    board = filled(size, size, FREE)
    for turn, row in enumerate(board[1:-1:2]):
        row[:] = b"#" * size
        row[0 if turn % 2 else -1] = FREE
    return board


def text(header: str, board: Board, gap: str = "") -> str:
    return "\n".join([header, *(gap.join(row.decode()) for row in board)]) + "\n"
