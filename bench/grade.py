#!/usr/bin/env python3
"""Time `gridjudge grade` on a class of thirty files in four languages, with no build cache.

The exit status is 1 if a file gets a verdict other than its own. docs/grading.md has the method.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from harness import ROOT, BenchError, build, corpus, run_script
from harness.docs import write_docs
from harness.sections import machine
from harness.tables import duration, figure, table

DOCS = ROOT / "docs" / "grading.md"
QUICK = ROOT / "bench" / "programs"
RIGHT = corpus.SLIPS.with_name("right")
TARGET = 120

# A file's text, its extension, and the verdict that it deserves.
Work = tuple[str, str, str]


def versions(path: Path, limit: str) -> list[Work]:
    """The right program, and two that allow the wrong number of presses."""
    text = path.read_text(encoding="utf-8")
    if text.count(limit) != 1:
        raise BenchError(f"{path} no longer has `{limit}` once")
    right = (text, path.suffix, "accepted")
    one, other = (
        (text.replace(limit, limit.replace("10", most)), path.suffix, "wrong-answer") for most in ("9", "99")
    )
    return [right, one, right, other]


def homework(scratch: Path) -> Iterator[Work]:
    for path, limit, count in [
        (QUICK / "coins.py", "< 10", 10),
        (QUICK / "Main.java", "< 10", 8),
        (RIGHT / "coins.js", "<= 10", 2),
    ]:
        yield from islice(cycle(versions(path, limit)), count)
    for program in corpus.programs(corpus.problems(["coins"])[0], []):
        verdict = "accepted" if program.nature is corpus.Nature.RIGHT else "wrong-answer"
        yield program.source(scratch).read_text(encoding="utf-8"), ".cpp", verdict
    yield (RIGHT / "coins.cpp").read_text(encoding="utf-8"), ".cpp", "accepted"
    yield "int main() { return 0 }", ".cpp", "compile-error"
    yield "while True: pass", ".py", "time-limit"


def measure(binary: Path, scratch: Path) -> list[str]:
    deserved = {}
    folder = scratch / "class"
    folder.mkdir()
    for number, (text, extension, verdict) in enumerate(islice(homework(scratch), 30), 1):
        deserved[name := f"{number:02}{extension}"] = verdict
        (folder / name).write_text(text, encoding="utf-8")
    command: list[str | Path] = [
        binary,
        "grade",
        "coins",
        folder,
        "--json",
        "--jobs",
        "2",
        "-o",
        scratch / "class.html",
    ]
    start = time.perf_counter()
    done = subprocess.run(
        command, env={**os.environ, "GRIDJUDGE_CACHE": ""}, capture_output=True, encoding="utf-8", check=False
    )
    seconds = time.perf_counter() - start
    given = {Path(row["file"]).name: row["verdict"] for row in map(json.loads, done.stdout.splitlines())}
    if given != deserved:
        raise BenchError(f"undeserved verdicts: {sorted(given.items() ^ deserved.items())}\n{done.stderr}")
    kinds = ", ".join(
        f"{count} `{extension}`"
        for extension, count in Counter(Path(name).suffix for name in given).most_common()
    )
    right = list(given.values()).count("accepted")
    return [f"{len(given)}: {kinds}", str(right), duration(seconds), f"{figure(seconds / TARGET)}×"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, metavar="FILE", help="use this gridjudge; do not build one")
    parser.add_argument("--write-docs", action="store_true", help="put the table in docs/grading.md")
    args = parser.parse_args()
    binary = args.binary.resolve(strict=True) if args.binary else build.gridjudge()
    with tempfile.TemporaryDirectory() as scratch:
        row = measure(binary, Path(scratch))
    tables = "\n".join(
        [machine(), "", *table(f"Files | Right: | Time: | ÷ the target of {TARGET} s:", [row])]
    )
    print(tables)
    if args.write_docs:
        write_docs(DOCS, "bench/grade.py", tables)


if __name__ == "__main__":
    run_script(main)
