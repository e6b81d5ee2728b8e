"""Markdown for the report."""

import math
from collections.abc import Iterable, Iterator


def table(header: str, rows: Iterable[list[str]]) -> Iterator[str]:
    """`header` names the columns between bars; a name that ends in a colon is set to the right."""
    names = [name.strip() for name in header.split("|")]
    yield _line([name.rstrip(":") for name in names])
    yield _line(["---:" if name.endswith(":") else "---" for name in names])
    yield from map(_line, rows)


def _line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def figure(value: float) -> str:
    """Three significant digits, without an exponent."""
    if value == 0:
        return "0"
    decimals = 2 - math.floor(math.log10(abs(value)))
    return f"{round(value, decimals):,.{max(decimals, 0)}f}"


def duration(seconds: float) -> str:
    for unit, scale in (("s", 1.0), ("ms", 1e-3)):
        if abs(seconds) >= scale:
            return f"{figure(seconds / scale)} {unit}"
    return f"{figure(seconds * 1e6)} µs"


def mebibytes(size: int) -> str:
    return f"{figure(size / 2**20)} MiB"


def verdict(*, met: bool) -> str:
    return "yes" if met else "**no**"
