#!/usr/bin/env python3
"""Measure `gridjudge judge` beside `oj --hack` and bare spawning, and its memory under a flood.

Needs Linux, a C++ compiler, and online-judge-tools in this Python (only its local commands run).
The exit status is 1 if a tool fails. A missed target is only reported. docs/judge.md has the method.
"""

import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata, util
from pathlib import Path

from harness import BENCH, ROOT, BenchError, build
from harness.docs import write_docs
from harness.sections import machine
from harness.tables import figure, mebibytes, table, verdict

DOCS = ROOT / "docs" / "benchmarks.md"
SOURCE = BENCH / "peers" / "shark_bfs.cpp"
SECONDS, ROUNDS = 3, 3
MEMORY_TARGET = 64 * 2**20

# oj, without its check for a newer release, which would use the network.
OJ = "from onlinejudge_command import main; main.update_checking.run = lambda: True; main.main()"
# What a user of oj must write: uniform random boards.
PYTHON_GENERATOR = """\
import random
n = random.randint(2, 20)
cells = [random.randint(0, 6) for _ in range(n * n)]
cells[random.randrange(n * n)] = 9
print(n)
for row in range(n):
    print(*cells[row * n : row * n + n])
"""
CPP_GENERATOR = r"""
#include <cstdio>
#include <random>
int main() {
    std::mt19937 dice(std::random_device{}());
    int n = 2 + dice() % 19, shark = dice() % (n * n);
    printf("%d\n", n);
    for (int i = 0; i < n * n; i++) printf("%d%c", i == shark ? 9 : int(dice() % 7), " \n"[i % n == n - 1]);
}
"""
# A shell command, and the verdict that it must get.
FLOODS = {"standard output": ("exec yes", "output-limit"), "standard error": ("exec yes >&2", "time-limit")}


@dataclass(frozen=True)
class Bench:
    binary: Path
    jobs: int
    folder: Path

    def compile(self, source: Path, name: str, *flags: str) -> Path:
        build.output_of(build.cxx(), "-O2", "-std=gnu++17", *flags, source, "-o", self.folder / name)
        return self.folder / name

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def judge_command(self, *words: str | Path) -> list[str | Path]:
        return [self.binary, "judge", "shark", "--json", "--no-save", f"--jobs={self.jobs}", *words]

    def cases(self, stress: float, *program: str | Path) -> int:
        """The distinct inputs that a right program is run on."""
        report = build.output_of(*self.judge_command("--seed=1", f"--stress={stress}", *program))
        return int(json.loads(report)["cases"])

    def stress_inputs(self, program: Path) -> list[Path]:
        """Files with the first inputs of the judge's stress, so that bare spawning does the same work."""

        def record(stress: float) -> dict[bytes, Path]:
            folder = Path(tempfile.mkdtemp(dir=self.folder))
            self.cases(stress, "--", "sh", "-c", 'tee "$0/$$" | "$1"', folder, program)
            return {path.read_bytes(): path for path in folder.iterdir()}

        suite = record(0)
        return [path for text, path in record(2).items() if text not in suite]

    def spawn_rate(self, spawner: Path, program: Path, inputs: list[Path]) -> float:
        return int(build.output_of(spawner, str(SECONDS), str(self.jobs), program, *inputs)) / SECONDS

    def oj_rate(self, program: Path, *generator: str | Path) -> float:
        """Attempts a second from its first one on. It never stops by itself on a right program."""
        command = [sys.executable, "-u", "-c", OJ, "generate-input", f"--jobs={self.jobs}"]
        command += [f"--hack-{role}={shlex.quote(str(program))}" for role in ("actual", "expected")]
        command += [shlex.join(map(str, generator))]
        with subprocess.Popen(
            command,
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as oj:
            try:
                times: list[float] = []
                for line in oj.stdout or []:
                    if b"FAILURE" in line:
                        break
                    if b"hack..." in line:
                        times.append(time.monotonic())
                        if times[-1] - times[0] >= SECONDS:
                            return (len(times) - 1) / (times[-1] - times[0])
            finally:
                os.killpg(oj.pid, signal.SIGKILL)
        raise BenchError("oj stopped, or found a fault in a right program")

    def flood_peak(self, flood: str, expected: str) -> int:
        command = self.judge_command("--time-limit=0.5", "--", "sh", "-c", flood)
        done = subprocess.run([build.launcher(), "60", *command], capture_output=True, text=True, check=True)
        if json.loads(done.stdout or "{}").get("verdict") != expected:
            raise BenchError(f"`{flood}` did not get {expected}")
        return int(done.stderr.split()[-1])


def speed(bench: Bench) -> Iterator[str]:
    static, dynamic = bench.compile(SOURCE, "static", "-static"), bench.compile(SOURCE, "dynamic")
    spawner = bench.compile(BENCH / "harness" / "spawn.cpp", "spawn", "-pthread")
    in_python = bench.write("generate.py", PYTHON_GENERATOR)
    in_cpp = bench.compile(bench.write("generate.cpp", CPP_GENERATOR), "generate")
    inputs = bench.stress_inputs(static)
    suite = bench.cases(0, "--", static)

    def judge_rate() -> float:
        return (bench.cases(SECONDS, SOURCE, "--compiler", build.cxx()) - suite) / SECONDS

    contenders = [
        ("`gridjudge judge`", None, judge_rate),
        ("`oj --hack`, Python generator", 15, lambda: bench.oj_rate(dynamic, sys.executable, in_python)),
        ("`oj --hack`, C++ generator", None, lambda: bench.oj_rate(dynamic, in_cpp)),
        ("bare spawning, linked statically", 0.8, lambda: bench.spawn_rate(spawner, static, inputs)),
        ("bare spawning, linked as usual", None, lambda: bench.spawn_rate(spawner, dynamic, inputs)),
    ]
    rounds = [[measure() for _, _, measure in contenders] for _ in range(ROUNDS)]
    rates = [max(column) for column in zip(*rounds, strict=True)]
    rows = []
    for (name, target, _), rate in zip(contenders, rates, strict=True):
        ratio = rates[0] / rate
        goal = [f"{target}×", verdict(met=ratio >= target)] if target else ["", ""]
        rows.append([name, figure(rate), f"{figure(ratio)}×", *goal])
    return table(f"{bench.jobs} at a time | cases a second: | gridjudge's ratio: | target: | met", rows)


def memory(bench: Bench) -> Iterator[str]:
    peaks = {name: bench.flood_peak(*flood) for name, flood in FLOODS.items()}
    rows = [
        [name, mebibytes(peak), f"under {MEMORY_TARGET >> 20} MiB", verdict(met=peak < MEMORY_TARGET)]
        for name, peak in peaks.items()
    ]
    return table("Endless writing to | the judge's peak memory: | target: | met", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, metavar="FILE", help="use this gridjudge; do not build one")
    parser.add_argument("--jobs", type=int, metavar="N", help="runs at once (default: all cores)")
    parser.add_argument("--write-docs", action="store_true", help="put the tables in docs/judge.md")
    args = parser.parse_args()
    if not util.find_spec("onlinejudge_command"):
        raise BenchError("the peer is missing: pip install online-judge-tools")
    binary = args.binary.resolve(strict=True) if args.binary else build.gridjudge()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(binary, args.jobs or len(os.sched_getaffinity(0)), Path(folder))
        setting = f"{machine()} The peer is online-judge-tools {metadata.version('online-judge-tools')}."
        tables = "\n".join([setting, "", *speed(bench), "", *memory(bench)])
    print(tables)
    if args.write_docs:
        write_docs(DOCS, "bench/judge.py", tables)


if __name__ == "__main__":
    try:
        main()
    except (BenchError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
