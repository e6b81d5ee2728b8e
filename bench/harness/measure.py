"""Runs gridjudge or a peer on a board, and says what it answered and what that cost."""

import importlib.util
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from harness import BENCH, BenchError, build

T = TypeVar("T")

OUT_OF_BUDGET = 3
MOST_RUNS, SECONDS_OF_RUNS = 15, 0.7
# For the programs that keep their own time limit, should they fail to.
LAST_RESORT_SECONDS = 300
MIP_SOLVERS = {"cpsat": ("CP-SAT", "ortools"), "highs": ("HiGHS", "highspy")}


@dataclass(frozen=True)
class Process:
    status: int
    stdout: str
    stderr: str
    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Result:
    solver: str
    answer: str | None
    """None if the time cap came first; the times are then lower bounds."""
    solve_seconds: float
    process_seconds: float
    peak_bytes: int
    bounds: tuple[int, int] | None = None
    """What a solver without an answer had shown: the answer lies in this closed range."""


def launch(
    command: Sequence[str | Path],
    allowed: tuple[int, ...] = (0,),
    stdin: Path = Path(os.devnull),
    cap: int = LAST_RESORT_SECONDS,
) -> Process:
    with stdin.open("rb") as source:
        done = subprocess.run(
            [build.launcher(), str(cap), *command],
            stdin=source,
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
    stderr, _, last_line = done.stderr.rstrip().rpartition("\n")
    status, seconds, peak_bytes = last_line.split()
    if int(status) not in allowed:
        raise BenchError(f"{' '.join(map(str, command))} ended with status {status}\n{stderr}")
    return Process(int(status), done.stdout, stderr, float(seconds), int(peak_bytes))


def repeat(run: Callable[[], T]) -> list[T]:
    """Quick things run many times, slow things once."""
    deadline = time.monotonic() + SECONDS_OF_RUNS
    runs = [run()]
    while len(runs) < MOST_RUNS and time.monotonic() < deadline:
        runs.append(run())
    return runs


def rule_flags(puzzle: str) -> list[str]:
    """The ladder's coins have no press limit."""
    return ["--max-presses", "none"] if puzzle == "coins" else []


def run_gridjudge(binary: Path, puzzle: str, board: Path, cap: int, threads: int = 1) -> Result:
    command: list[str | Path] = [binary, "solve", puzzle, board, *rule_flags(puzzle)]
    command += ["--threads", str(threads), "--time-limit", str(cap)]

    def with_json() -> Result:
        process = launch([*command, "--json"], (0, OUT_OF_BUDGET))
        report = json.loads(process.stdout)
        answer = report["output"].strip() if report["proved"] else None
        return Result("gridjudge", answer, report["solve_seconds"], process.seconds, process.peak_bytes)

    timed = repeat(with_json)
    best = min(timed, key=lambda result: result.solve_seconds)
    if best.answer is None:
        return best
    # The plain command is what a user runs; writing the witness as JSON is no part of it.
    plain = repeat(lambda: launch(command, (0, OUT_OF_BUDGET)))
    answers = {result.answer for result in timed if result.answer}
    answers |= {process.stdout.strip() for process in plain if process.status == 0}
    if len(answers) > 1:
        raise BenchError(f"gridjudge gave different answers on {board}: {sorted(answers)}")
    quickest = min(process.seconds for process in plain)
    peak_bytes = max(process.peak_bytes for process in plain)
    return Result("gridjudge", best.answer, best.solve_seconds, quickest, peak_bytes)


def run_peer(peer: str, board: Path, cap: int) -> list[Result]:
    """Every solver that stands for this peer. Empty if they are not installed."""
    if peer != "mip":
        return [_best_of(lambda: _run_native(peer, board, cap))]
    if not has_mip_solvers():
        return []
    first = _best_of(lambda: _run_mip("cpsat", board, cap))
    # Only the faster one counts, so the second may stop once it has lost.
    seconds = min(cap, first.solve_seconds) if first.answer else cap
    return [first, _best_of(lambda: _run_mip("highs", board, seconds))]


def has_mip_solvers() -> bool:
    return all(importlib.util.find_spec(package) for _, package in MIP_SOLVERS.values())


def _best_of(run: Callable[[], Result]) -> Result:
    runs = repeat(run)
    best = min(runs, key=lambda result: (result.answer is None, result.solve_seconds))
    quickest = min(result.process_seconds for result in runs)
    return Result(best.solver, best.answer, best.solve_seconds, quickest, best.peak_bytes, best.bounds)


def _run_native(peer: str, board: Path, cap: int) -> Result:
    no_press_limit = ["0"] if peer == "coins_bfs" else []
    process = launch([build.peer(peer), *no_press_limit], (0, -signal.SIGALRM), board, cap)
    if process.status:
        return Result(peer, None, process.seconds, process.seconds, process.peak_bytes)
    solve_seconds = float(process.stderr.split()[1])
    return Result(peer, process.stdout.strip(), solve_seconds, process.seconds, process.peak_bytes)


def _run_mip(solver: str, board: Path, seconds: float) -> Result:
    process = launch(
        [sys.executable, BENCH / "peers" / "cctv_mip.py", solver, board, "--seconds", str(seconds)]
    )
    report = json.loads(process.stdout)
    return Result(
        MIP_SOLVERS[solver][0],
        str(report["best"]) if report["proved"] else None,
        report["solve_seconds"],
        process.seconds,
        process.peak_bytes,
        (report["bound"], sys.maxsize if report["best"] is None else report["best"]),
    )
