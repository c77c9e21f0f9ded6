"""The harness's own text files: cases, questions, nuggets, references and runs."""

from collections.abc import Iterator
from pathlib import Path

from blogsum.errors import BlogsumError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BlogsumError(f"Cannot read {path}: {error.strerror}.") from error


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped, each with its number."""
    # Not splitlines(), which also breaks at U+2028, a character that a JSON string may hold.
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield number, line.strip()
