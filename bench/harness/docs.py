"""Putting measured tables on a page of the manual."""

from pathlib import Path

from . import BenchError

END = "<!-- end -->"


def write_docs(page: Path, script: str, tables: str) -> None:
    """Replace what stands between the page's marker comments, which name the script."""
    marker = f"<!-- begin: written by {script} --write-docs -->"
    before, begin, rest = page.read_text(encoding="utf-8").partition(marker)
    _, end, after = rest.partition(END)
    if not (begin and end):
        raise BenchError(f"{page} has lost its marker comments")
    draft = page.with_suffix(".draft")
    draft.write_text(f"{before}{marker}\n{tables}\n{END}{after}", encoding="utf-8")
    draft.replace(page)
