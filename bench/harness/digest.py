"""Cuts a full report down to what the manual shows: a few rows of each table, and every miss."""

from harness.tables import verdict

# The first cells of each row. For each puzzle the ladder's include a board that hurts its solver.
SHOWN = (
    "dodge scatter 51 300 1 | dodge_sipp",
    "dodge scatter 1024 80000 1 | dodge_sipp",
    "dodge maze 512 20000 1 | dodge_bfs",
    "dodge snake 512 0 1 | dodge_sipp",
    "coins scatter 256 1",
    "coins twins 1024 1",
    "cctv scatter 8 8 8 12345 1",
    "cctv scatter 512 512 5000 12345 1",
    "cctv rooms 128 128 1500 1 1",
    "shark dense 20 1",
    "shark dense 1024 1",
    "shark maze 1024 1",
    # Growth.
    "dodge scatter 4096 1280000 1",
    "coins scatter 4096 1",
    "cctv rooms 4096 4096 320000 12345 1",
    "shark dense 4096 1",
    # Threads: the most gain, and the least.
    "cctv open 64 64 64 1 1",
    "cctv scatter 128 128 3000 1 1 | 806",
    # Writing.
    "shark dense 700 1",
    "cctv, seed 1",
)


def digest(report: str) -> str:
    return "\n\n".join(_cut(block) if block.startswith("|") else block for block in report.split("\n\n"))


def _cut(table: str) -> str:
    header, rule, *rows = table.splitlines()
    starts = tuple(f"| {cells} |" for cells in SHOWN)
    kept = [row for row in rows if row.startswith(starts) or verdict(met=False) in row]
    count = ["", f"{len(kept)} of {len(rows)} rows."] if len(kept) < len(rows) else []
    return "\n".join([header, rule, *kept, *count])
