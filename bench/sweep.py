#!/usr/bin/env python3
"""Judge every right program, known mistake and slip with default settings, and print a row a problem.

The exit status is 1 if a right program is refused, a wrong one is accepted, or a name is missing or false.
docs/contributing.md says where the programs are kept.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import ROOT, BenchError, build, corpus, run_script
from harness.corpus import Nature, Program
from harness.docs import write_docs
from harness.sections import machine
from harness.tables import figure, table

DOCS = ROOT / "docs" / "benchmarks.md"
HEADER = (
    "Problem | Right accepted: | Wrong caught: | Named: | Falsely named: | Median cells: | Median seconds:"
)


@dataclass(frozen=True)
class Judged:
    program: Program
    verdict: str
    names: list[str]
    cells: int | None
    seconds: float

    @property
    def is_caught(self) -> bool:
        return self.verdict not in ("accepted", "compile-error")

    @property
    def due_names(self) -> list[str]:
        return self.program.due_names()

    @property
    def is_as_due(self) -> bool:
        if self.program.nature is Nature.RIGHT:
            return self.verdict == "accepted"
        return self.is_caught and self.names == self.due_names

    def __str__(self) -> str:
        name = f"{self.program.problem.name} {self.program.nature.value} {self.program.path.name}"
        cells = "" if self.cells is None else f", {self.cells} cells"
        return f"{name}: {' '.join([self.verdict, *self.names])}{cells}, {self.seconds:.1f} s"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("problems", nargs="*", metavar="PROBLEM", help="only these problems")
    add("--binary", type=Path, metavar="FILE", help="use this gridjudge instead of building one")
    add(
        "--programs",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="also DIR/PROBLEM/*: right-* is right, a mistake's id is that mistake, any other name is a slip",
    )
    add("--only", default="", metavar="TEXT", help="only the programs whose path contains this")
    add("--seed", type=int, default=1, help="the judge's seed (default: 1)")
    add("--write-docs", action="store_true", help="put the table of a full run in docs/benchmarks.md")
    args = parser.parse_args()
    if args.write_docs and (args.problems or args.programs or args.only):
        parser.error("--write-docs needs a full run on the repository's own programs")
    if missing := [str(folder) for folder in args.programs if not folder.is_dir()]:
        parser.error(f"--programs: {missing[0]} is no folder")
    return args


def judge(binary: Path, program: Program, seed: int) -> Judged:
    with TemporaryDirectory() as scratch:
        source = program.source(Path(scratch)).resolve()
        command: list[str | Path] = [binary, "judge", program.problem.name, source, "--json", "--no-save"]
        started = time.perf_counter()
        done = subprocess.run(
            [*command, "--seed", str(seed)], cwd=scratch, capture_output=True, encoding="utf-8", check=False
        )
        seconds = time.perf_counter() - started
    if done.returncode not in (0, 1):
        raise BenchError(f"{program.path}: status {done.returncode}: {done.stderr.strip()}")
    report = json.loads(done.stdout)
    cells = (report["counterexample"] or {}).get("cells")
    judged = Judged(program, report["verdict"], report["mistakes"], cells, seconds)
    print("   " if judged.is_as_due else "!! ", judged, sep="", file=sys.stderr, flush=True)
    return judged


def summary(name: str, results: list[Judged]) -> list[str]:
    def share(passed: list[bool]) -> str:
        return f"{sum(passed)} of {len(passed)}"

    wrong = [each for each in results if each.program.nature is not Nature.RIGHT]
    cells = [each.cells for each in wrong if each.cells is not None]
    return [
        name,
        share([each.is_as_due for each in results if each.program.nature is Nature.RIGHT]),
        share([each.is_caught for each in wrong]),
        share([each.is_as_due for each in wrong if each.due_names]),
        str(sum(not set(each.names) <= set(each.due_names) for each in results)),
        f"{statistics.median(cells):g}" if cells else "",
        figure(statistics.median(each.seconds for each in wrong)) if wrong else "",
    ]


def main() -> None:
    args = parse_arguments()
    binary = args.binary.resolve(strict=True) if args.binary else build.gridjudge()
    # With no cache of builds, so that every run's seconds include compiling.
    os.environ["GRIDJUDGE_CACHE"] = ""
    results: dict[str, list[Judged]] = {}
    for problem in corpus.problems(args.problems):
        for program in corpus.programs(problem, [corpus.SLIPS, *args.programs]):
            if args.only in str(program.path):
                results.setdefault(problem.name, []).append(judge(binary, program, args.seed))
    if not results:
        raise BenchError("no program matches")
    everything = [each for own in results.values() for each in own]
    lines = "\n".join(table(HEADER, (summary(*row) for row in [*results.items(), ("All", everything)])))
    print(lines)
    if args.write_docs:
        write_docs(DOCS, "bench/sweep.py", f"{machine()}\n\n{lines}")
    if amiss := [str(each) for each in everything if not each.is_as_due]:
        raise BenchError("\n  ".join([f"{len(amiss)} not as they should be:", *amiss]))


if __name__ == "__main__":
    run_script(main)
