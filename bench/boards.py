#!/usr/bin/env python3
"""Print a benchmark board in contest format. The same arguments give the same board."""

import argparse
import sys
from pathlib import Path

from families import cctv, coins, dodge, shark
from families.common import Dice


def generate(words: list[str], maps: Path | None) -> str:
    match words:
        case ["dodge", family, size, count, seed]:
            return dodge.generate(family, int(size), int(count), Dice(int(seed)), maps)
        case ["coins", family, size, seed]:
            return coins.generate(family, int(size), Dice(int(seed)))
        case ["cctv", family, rows, cols, cameras, kinds, seed]:
            return cctv.generate(family, (int(rows), int(cols)), int(cameras), kinds, Dice(int(seed)))
        case ["shark", family, size, seed]:
            return shark.generate(family, int(size), Dice(int(seed)))
        case _:
            raise ValueError("the arguments name no board; see --help")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(module.__doc__ or "" for module in (dodge, coins, cctv, shark)),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("words", nargs="+", metavar="WORD", help="the puzzle and its arguments, as below")
    parser.add_argument("--maps", type=Path, metavar="DIR", help="the folder of MovingAI maps")
    args = parser.parse_args()
    try:
        board = generate(args.words, args.maps)
    except (ValueError, IndexError, ZeroDivisionError, OSError) as error:
        parser.error(f"cannot make {' '.join(args.words)}: {error}")
    sys.stdout.buffer.write(board.encode())


if __name__ == "__main__":
    main()
