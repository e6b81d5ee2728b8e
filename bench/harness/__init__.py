"""What the scripts are made of: the ladder, the builds, the measurements and the tables."""

import sys
from collections.abc import Callable
from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
ROOT = BENCH.parent
CACHE = ROOT / "target" / "bench"


class BenchError(Exception):
    """A wrong answer, or a tool that failed. The run stops with this message."""


def run_script(main: Callable[[], None]) -> None:
    """Turns the ways that a script can stop into a message and an exit status."""
    try:
        main()
    except (BenchError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
