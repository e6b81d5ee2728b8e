"""Loaded before a judged program, so that `/dev/stdin` opens its input from the start, as on Linux."""

import builtins
import io
import os
from typing import Any

_open = io.open


def _open_with_stdin(file: Any, *args: Any, **options: Any) -> Any:
    if isinstance(file, str) and file == "/dev/stdin":
        file = os.dup(0)
        if os.path.isfile(file):
            os.lseek(file, 0, os.SEEK_SET)
    return _open(file, *args, **options)


builtins.open = io.open = _open_with_stdin
