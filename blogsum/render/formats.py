"""The output formats, and the file endings that stand for them."""

from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from blogsum.errors import BlogsumError

F = TypeVar("F", bound=StrEnum)
_ENDINGS = {
    ".txt": "text", ".md": "markdown", ".markdown": "markdown", ".json": "json",
    ".html": "html", ".htm": "html", ".csv": "csv", ".xlsx": "xlsx",
}  # fmt: skip


class SummaryFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    HTML = "html"
    CSV = "csv"
    XLSX = "xlsx"


class PointsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    CSV = "csv"
    XLSX = "xlsx"


class AspectsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


class TagsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def endings(formats: type[F]) -> dict[str, F]:
    return {ending: formats(name) for ending, name in _ENDINGS.items() if name in list(formats)}


def format_of(path: Path | None, formats: type[F]) -> F:
    """The format that a file's ending asks for: text, where there is no file or no ending."""
    if path is None or not path.suffix:
        return formats("text")
    known = endings(formats)
    if path.suffix.lower() not in known:
        raise BlogsumError(f"No format goes with the ending of {path}. Use one of {', '.join(known)}.")
    return known[path.suffix.lower()]
