"""The rows of ladder.tsv, and their boards."""

import hashlib
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import BENCH, CACHE, BenchError


@dataclass(frozen=True)
class Row:
    name: str
    """The arguments of boards.py."""
    answer: str | None = None
    targets: dict[str, float] = field(default_factory=dict)
    """How many times faster than each peer gridjudge must be."""

    @property
    def puzzle(self) -> str:
        return self.name.split()[0]

    @property
    def needs_map(self) -> bool:
        return ".map " in self.name

    def with_seed(self, seed: int | None) -> "Row":
        """Seeds count from `seed` instead of 1, so rows that differ only in theirs stay apart."""
        if seed is None or seed == 1:
            return self
        shape, own_seed = self.name.rsplit(maxsplit=1)
        return replace(self, name=f"{shape} {int(own_seed) - 1 + seed}", answer=None)

    def matches(self, filters: list[str]) -> bool:
        return not filters or any(words in self.name for words in filters)

    def board(self, maps: Path | None = None) -> Path:
        """The board's file, made on first use and again whenever its generator changes."""
        sources = (BENCH / "families" / f"{module}.py" for module in ("common", self.puzzle))
        version = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:8]
        stem = self.name.replace(" ", "_")
        path = CACHE / "boards" / f"{stem}.{version}.txt"
        if path.exists():
            return path
        path.parent.mkdir(parents=True, exist_ok=True)
        for stale in path.parent.glob(f"{stem}.*.txt"):
            stale.unlink()
        command = [sys.executable, "-B", str(BENCH / "boards.py"), *self.name.split()]
        if maps:
            command += ["--maps", str(maps)]
        with TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / "board"
            with draft.open("wb") as out:
                if subprocess.run(command, stdout=out, check=False).returncode:
                    raise BenchError(f"cannot make the board {self.name}")
            draft.replace(path)
        return path


def read_ladder() -> list[Row]:
    rows = []
    for line in (BENCH / "ladder.tsv").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, answer, peers = line.split("\t")
            targets = (peer.split(":") for peer in peers.split())
            rows.append(Row(name, answer, {peer: float(ratio) for peer, ratio in targets}))
    return rows


def off_the_ladder(name: str) -> Row:
    """A board of any size, held to the targets of the ladder's most similar row."""
    words = name.split()
    family = [row for row in read_ladder() if row.name.split()[:2] == words[:2]]
    if not family or not all(word.isdecimal() for word in words[2:]):
        raise BenchError(f"'{name}' is of no family on the ladder; see bench/boards.py --help")

    def unlikeness(row: Row) -> float:
        numbers = zip(map(int, row.name.split()[2:-1]), map(int, words[2:]), strict=False)
        return sum(abs(a - b) / max(a, b, 1) for a, b in numbers)

    return Row(" ".join(words), None, min(family, key=unlikeness).targets)
