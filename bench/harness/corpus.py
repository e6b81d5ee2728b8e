"""Finds the right and wrong programs in the problems' folders, and makes whole ones of patches."""

import enum
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT, BenchError

PROBLEMS = ROOT / "crates" / "gridjudge" / "src" / "problems"
SLIPS = ROOT / "crates" / "gridjudge-cli" / "tests" / "programs" / "slips"
# These print the same for every input, and such a program gets no name.
UNNAMEABLE = {"starts-at-one"}


class Nature(enum.Enum):
    RIGHT = "right"
    MISTAKE = "mistake"  # its file is named after the id that the judge should give
    SLIP = "slip"  # no model plays like it, so it should get no name but one that its first line declares


@dataclass(frozen=True)
class Problem:
    name: str
    folder: Path


@dataclass(frozen=True)
class Program:
    problem: Problem
    path: Path
    nature: Nature

    def due_names(self) -> list[str]:
        """The ids that the judge should give it."""
        if self.nature is Nature.MISTAKE:
            return [] if self.path.stem in UNNAMEABLE else [self.path.stem]
        comment = self.path.read_text(encoding="utf-8").split("\n", 1)[0]
        return re.findall(r"[a-z][a-z0-9-]*", comment.partition(" Named: ")[2])

    def source(self, scratch: Path) -> Path:
        """A file that a compiler takes. That of a patch is written into `scratch`."""
        if self.path.suffix != ".patch":
            return self.path
        comment, diff = self.path.read_text(encoding="utf-8").split("\n", 1)
        name = diff.split("\n", 1)[0].removeprefix("--- ")
        beside = self.path.with_name(name)
        right = beside if beside.exists() else self.problem.folder / "programs" / name
        source = scratch / f"{self.path.stem}{right.suffix}"
        command: list[str | Path] = ["patch", "--quiet", "--fuzz=0", "--output", source, right]
        if subprocess.run(command, input=diff, encoding="utf-8", check=False).returncode:
            raise BenchError(f"{self.path} does not apply to {right}")
        body = source.read_text(encoding="utf-8").split("\n", 1)[1]
        source.write_text(f"{comment}\n{body}", encoding="utf-8")
        return source


def problems(names: list[str]) -> list[Problem]:
    """Those that have these names, or all for none."""
    found = [Problem(_name(path.parent), path.parent) for path in sorted(PROBLEMS.glob("*/programs"))]
    chosen = [each for each in found if not names or {each.name, each.folder.name} & set(names)]
    if len(chosen) < len(set(names)):
        raise BenchError(f"the problems are {', '.join(each.name for each in found)}")
    return chosen


def _name(folder: Path) -> str:
    description = folder / "problem.toml"
    text = description.read_text(encoding="utf-8") if description.exists() else ""
    named = re.search(r'^name = "(.+)"', text, re.MULTILINE)
    return named[1] if named else folder.name


def programs(problem: Problem, slips: list[Path]) -> Iterator[Program]:
    """The problem's own programs, and those in its folder under each of `slips`."""
    own = sorted((problem.folder / "programs").iterdir())
    folders = sorted({root / name for root in slips for name in (problem.name, problem.folder.name)})
    ids = {path.stem for path in own}
    for path in own + [path for folder in folders for path in sorted(folder.glob("*.*"))]:
        if re.fullmatch(r"right(-.*)?", path.stem) and path.suffix != ".patch":
            yield Program(problem, path, Nature.RIGHT)
        else:
            yield Program(problem, path, Nature.MISTAKE if path.stem in ids else Nature.SLIP)
