"""What run.py is made of: the ladder, the builds, the measurements and the tables."""

from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
ROOT = BENCH.parent
CACHE = ROOT / "target" / "bench"


class BenchError(Exception):
    """A wrong answer, or a tool that failed. The run stops with this message."""
