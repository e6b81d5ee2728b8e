#!/usr/bin/env python3
"""Fail if modules with one parent import each other in a circle, in any crate.

A module counts with all that is inside it. A name that a parent only passes on counts as coming from
the module that has it. Tests are left out.
"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]

CRATES = Path(__file__).resolve().parent.parent / "crates"
PROSE = re.compile(r"""//.*|'(?:\\.|[^\\'])'|r#"[\s\S]*?"#|"(?:\\[\s\S]|[^\\"])*\"""")
TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{.*", re.DOTALL)
USE = re.compile(r"\buse ([^;<]+);")
INLINE_PATH = re.compile(r"(?<![$\w])(?:crate|super)(?:::\w+)+")


def expand(tree: str) -> Iterator[Module]:
    """The paths of a `use` tree such as `a::{b, c::{self, d}}`."""
    open_groups: list[Module] = [()]
    path: Module = ()
    for token in re.findall(r"\w+|[{},]", re.sub(r" as \w+", "", tree) + ","):
        if token == "{":
            open_groups.append(open_groups[-1] + path)
        elif token not in ",}":
            path += (token,)
            continue
        elif path:
            yield open_groups[-1] + (() if path == ("self",) else path)
        if token == "}":
            open_groups.pop()
        path = ()


def read_crate(source: Path) -> dict[Module, list[Module]]:
    """The paths that each module names, as it spells them."""
    modules: dict[Module, list[Module]] = {}
    for file in sorted(source.rglob("*.rs")):
        parts = file.relative_to(source).with_suffix("").parts
        if "tests" not in parts:
            code = TESTS.sub("", PROSE.sub("", file.read_text(encoding="utf-8")))
            trees = USE.findall(code) + INLINE_PATH.findall(USE.sub("", code))
            is_root = parts[-1] == "mod" or parts in (("lib",), ("main",))
            modules[parts[:-1] if is_root else parts] = [path for tree in trees for path in expand(tree)]
    return modules


def resolve(modules: dict[Module, list[Module]], here: Module, path: Module) -> Module:
    """The module to which `path` leads from `here`. One that leaves the crate stays `here`."""
    for index, name in enumerate(path):
        if name in ("crate", "super", "self"):
            here = {"crate": (), "super": here[:-1], "self": here}[name]
        elif (*here, name) in modules:
            here = (*here, name)
        else:
            passed_on = [used for used in modules.get(here, []) if index and used[-1] == name]
            return resolve({**modules, here: []}, here, passed_on[0]) if passed_on else here
    return here


def circles(source: Path) -> Iterator[str]:
    modules = read_crate(source)
    graphs: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for module, paths in modules.items():
        for target in (resolve(modules, module, path) for path in paths):
            for depth, (one, other) in enumerate(zip(module, target, strict=False)):
                if one != other:
                    graphs[module[:depth]][one].add(other)
                    break
    for parent, imports in graphs.items():
        if circle := circle_in(imports):
            yield f"{source.relative_to(CRATES).joinpath(*parent)}: {' -> '.join(circle)}"


def circle_in(imports: dict[str, set[str]]) -> list[str]:
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))
    return []


if __name__ == "__main__":
    found = [circle for source in sorted(CRATES.glob("*/src")) for circle in circles(source)]
    sys.exit("\n".join(["imports run in a circle:", *found]) if found else 0)
