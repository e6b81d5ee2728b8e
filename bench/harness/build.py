"""Builds each program when it is first needed."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

from harness import BENCH, CACHE, ROOT, BenchError


def output_of(*command: str | Path) -> str:
    try:
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise BenchError(f"{command[0]} failed: {error}") from error
    return done.stdout


def gridjudge() -> Path:
    """The default release build, with no flag for this processor."""
    messages = output_of(
        "cargo",
        "build",
        "--release",
        "--quiet",
        "--bin",
        "gridjudge",
        "--message-format=json-render-diagnostics",
    )
    programs = [json.loads(line).get("executable") for line in messages.splitlines()]
    return Path(next(program for program in programs if program))


def _compile(source: Path, *compiler: str) -> Path:
    program = CACHE / source.stem
    CACHE.mkdir(parents=True, exist_ok=True)
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        output_of(*compiler, source, "-o", program)
    return program


def cxx() -> str:
    return os.environ.get("CXX", "g++")


@cache
def peer(name: str) -> Path:
    return _compile(BENCH / "peers" / f"{name}.cpp", cxx(), "-std=c++17", "-O3", "-march=native")


@cache
def launcher() -> Path:
    return _compile(BENCH / "harness" / "launch.cpp", cxx(), "-O2")


@cache
def empty_rust_program() -> Path:
    return _compile(BENCH / "harness" / "empty.rs", "rustc", "-O", "-C", "strip=symbols")
