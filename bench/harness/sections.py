"""The report's sections. Each yields lines of Markdown as its measurements come in."""

import os
import platform
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import BenchError, build
from harness.ladder import Row
from harness.measure import MIP_SOLVERS, Result, has_mip_solvers, launch, run_gridjudge, run_peer
from harness.tables import duration, figure, mebibytes, table, verdict

SMALL_SIDE, LARGE_SIDE = 1024, 4096
# The same density at both sizes, and the bytes a cell that the whole process may take.
GROWTH = (
    ("dodge scatter 1024 80000 1", "dodge scatter 4096 1280000 1", 48),
    # Where the coins start matters as much as the size, so one seed would say little.
    *((f"coins scatter 1024 {seed}", f"coins scatter 4096 {seed}", 32) for seed in (1, 2, 3, 4)),
    ("cctv rooms 1024 1024 20000 12345 1", "cctv rooms 4096 4096 320000 12345 1", 32),
    ("cctv rooms 1024 1024 80000 12345 1", "cctv rooms 4096 4096 1280000 12345 1", 32),
    ("shark dense 1024 1", "shark dense 4096 1", 32),
)
MOST_GROWTH = 2
TURNS = 3
CONTEST_BOARDS = (
    "dodge scatter 51 300 1",
    "coins scatter 20 1",
    "cctv scatter 8 8 8 12345 1",
    "shark dense 20 1",
)
STARTS, MOST_EXTRA_SECONDS = 200, 0.001
LONGEST_WITNESS = "shark dense 700 1"
GIF_SIZES = (40, 80)
HARD_BOARDS = (
    # Mostly branching, which the threads share.
    "cctv open 64 64 64 1 1",
    "cctv open 256 256 600 12 3",
    "cctv open 1024 1024 600 12345 1",
    "cctv rooms 128 128 1500 1 1",
    # Mostly the stages before it, which run on one.
    "cctv scatter 256 256 4000 12 1",
    "cctv scatter 128 128 3000 1 1",
)


@dataclass(frozen=True)
class Settings:
    binary: Path
    rows: list[Row]
    filters: list[str]
    seed: int | None
    maps: Path | None
    cap: int

    def chosen(self, *names: str) -> list[Row]:
        return [Row(name).with_seed(self.seed) for name in names if Row(name).matches(self.filters)]

    def solve(self, row: Row, threads: int = 1) -> Result:
        return run_gridjudge(self.binary, row.puzzle, row.board(self.maps), self.cap, threads)

    def solve_in_turns(self, *runs: tuple[Row, int]) -> list[Result]:
        """The best of each row and thread count, so that a slow moment does not fall on just one."""
        turns = [[self.solve(*run) for run in runs] for _ in range(TURNS)]
        return [min(own, key=lambda result: result.solve_seconds) for own in zip(*turns, strict=True)]


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(encoding="utf-8").splitlines() if cpuinfo.exists() else []
    facts = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    processor = facts.get("model name", platform.machine())
    if "cpu family" in facts:
        processor += f" (family {facts['cpu family']})"
    simd = [
        name
        for flag, name in (("avx512f", "AVX-512"), ("avx2", "AVX2"))
        if flag in facts.get("flags", "").split()
    ]
    tools = [
        " ".join(build.output_of("rustc", "--version").split()[:2]),
        f"{build.cxx()} {build.output_of(build.cxx(), '-dumpfullversion', '-dumpversion').strip()}",
    ]
    if has_mip_solvers():
        tools += [f"{package} {metadata.version(package)}" for _, package in MIP_SOLVERS.values()]
    hardware = [processor, f"{os.cpu_count()} cores", *simd[:1], platform.system()]
    return f"Measured on {', '.join(hardware)}, with {', '.join(tools)}."


def ladder(settings: Settings) -> Iterator[str]:
    header = (
        "Board | Peer | Solver: | Peer's solver: | Ratio: | Target: | Met"
        "| Process: | Peer's process: | Process ratio: | Memory: | Peer's memory:"
    )
    return table(header, (line for row in settings.rows for line in _compare(settings, row)))


def _compare(settings: Settings, row: Row) -> Iterator[list[str]]:
    ours = settings.solve(row)
    peers = {peer: run_peer(peer, row.board(settings.maps), settings.cap) for peer in row.targets}
    _agree(row, [ours, *(result for results in peers.values() for result in results)])
    for peer, target in row.targets.items():
        if not peers[peer]:
            yield [row.name, peer, _time(ours, ours.solve_seconds), "not installed", *[""] * 8]
            continue
        theirs = min(peers[peer], key=lambda result: (result.answer is None, result.solve_seconds))
        ratio = theirs.solve_seconds / ours.solve_seconds
        process_ratio = theirs.process_seconds / ours.process_seconds
        at_least = "" if theirs.answer else "> "
        yield [
            row.name,
            theirs.solver if theirs.answer or len(peers[peer]) == 1 else "CP-SAT and HiGHS",
            _time(ours, ours.solve_seconds),
            _time(theirs, theirs.solve_seconds),
            f"{at_least}{figure(ratio)}" if ours.answer else "",
            f"{target:,g}",
            verdict(met=ours.answer is not None and ratio >= target and process_ratio > 1),
            duration(ours.process_seconds),
            duration(theirs.process_seconds),
            f"{at_least}{figure(process_ratio)}" if ours.answer else "",
            mebibytes(ours.peak_bytes),
            mebibytes(theirs.peak_bytes),
        ]


def _time(result: Result, seconds: float) -> str:
    return duration(seconds) if result.answer else f"capped at {duration(seconds)}"


def _agree(row: Row, results: list[Result]) -> None:
    claims = [(result.solver, result.answer) for result in results if result.answer]
    claims += [("the ladder", row.answer)] if row.answer else []
    if len({answer for _, answer in claims}) > 1:
        raise BenchError(f"{row.name}: " + ", ".join(f"{who} says {answer}" for who, answer in claims))
    for who, answer in claims:
        for result in results:
            if result.bounds and not result.bounds[0] <= int(answer) <= result.bounds[1]:
                raise BenchError(
                    f"{row.name}: {who} says {answer}, outside {result.solver}'s {result.bounds}"
                )


def growth(settings: Settings) -> Iterator[str]:
    def lines() -> Iterator[list[str]]:
        for *names, most_bytes in GROWTH:
            if not any(Row(name).matches(settings.filters) for name in names):
                continue
            rows = [Row(name).with_seed(settings.seed) for name in names]
            small, large = settings.solve_in_turns(*((row, 1) for row in rows))
            sizes = ((small, SMALL_SIDE**2), (large, LARGE_SIDE**2))
            per_cell = [result.solve_seconds / cells for result, cells in sizes]
            bytes_per_cell = [result.peak_bytes / cells for result, cells in sizes]
            factor = per_cell[1] / per_cell[0]
            proved = bool(small.answer and large.answer)
            yield [
                rows[1].name,
                _time(large, large.solve_seconds),
                *(figure(seconds * 1e9) for seconds in per_cell),
                figure(factor),
                *map(figure, bytes_per_cell),
                f"{MOST_GROWTH} ×, {most_bytes} bytes",
                verdict(met=proved and factor <= MOST_GROWTH and max(bytes_per_cell) <= most_bytes),
            ]

    header = (
        "Board | Solver: | ns a cell at 1,024: | at 4,096: | Growth:"
        "| Bytes a cell at 1,024: | at 4,096: | At most | Met"
    )
    return table(header, lines())


def startup(settings: Settings) -> Iterator[str]:
    def lines() -> Iterator[list[str]]:
        for row in settings.chosen(*CONTEST_BOARDS):
            commands: list[list[str | Path]] = [
                [settings.binary, "solve", row.puzzle, row.board()],
                [build.empty_rust_program()],
            ]
            # In turns, so that a slow moment of the machine falls on both.
            turns = [[launch(command).seconds for command in commands] for _ in range(STARTS)]
            ours, empty = map(statistics.median, zip(*turns, strict=True))
            met = verdict(met=ours - empty <= MOST_EXTRA_SECONDS)
            yield [row.name, *map(duration, (ours, empty, ours - empty, MOST_EXTRA_SECONDS)), met]

    return table("Board | gridjudge: | Empty Rust program: | Difference: | At most: | Met", lines())


def threads(settings: Settings) -> Iterator[str]:
    cores = os.cpu_count() or 1

    def lines() -> Iterator[list[str]]:
        for row in settings.chosen(*HARD_BOARDS):
            results = settings.solve_in_turns((row, 1), (row, cores))
            _agree(row, results)
            one, every = results
            speedup = figure(one.solve_seconds / every.solve_seconds) if one.answer and every.answer else ""
            times = [_time(result, result.solve_seconds) for result in results]
            yield [row.name, one.answer or every.answer or "", *times, speedup]

    return table(f"Board | Answer: | 1 thread: | {cores} threads: | Speed-up:", lines())


def witnesses(settings: Settings) -> Iterator[str]:
    def lines() -> Iterator[list[str]]:
        for row in settings.chosen(LONGEST_WITNESS):
            solve: list[str | Path] = [settings.binary, "solve", row.puzzle, row.board()]
            turns = [
                [launch(command).seconds for command in (solve, [*solve, "--json"])] for _ in range(TURNS)
            ]
            plain, with_witness = map(min, zip(*turns, strict=True))
            peer = run_peer("shark_bfs", row.board(), settings.cap)[0].process_seconds
            yield [row.name, *map(duration, (plain, with_witness, peer)), verdict(met=with_witness < peer)]

    return table("Board | Process: | With `--json`: | Peer's process, with no witness: | Met", lines())


def gifs(settings: Settings) -> Iterator[str]:
    def lines() -> Iterator[list[str]]:
        for size in GIF_SIZES if Row("cctv").matches(settings.filters) else ():
            with TemporaryDirectory() as folder:
                board, gif = Path(folder) / "board.txt", Path(folder) / "play.gif"
                text = build.output_of(settings.binary, "gen", "cctv", "--seed", "1", "--size", str(size))
                board.write_text(text, encoding="utf-8")
                seconds = launch([settings.binary, "show", "cctv", board, "-o", gif]).seconds
                yield ["cctv, seed 1", str(size), duration(seconds), mebibytes(gif.stat().st_size)]

    return table("`gen` | Size: | `show -o play.gif`: | File:", lines())


SECTIONS = {
    "ladder": ("Against the peers", ladder),
    "growth": ("Growth", growth),
    "startup": ("Start-up", startup),
    "threads": ("Threads", threads),
    "witnesses": ("A long witness", witnesses),
    "gifs": ("Drawing a GIF", gifs),
}
