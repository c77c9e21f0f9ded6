"""The output formats of each kind of result, and the file endings that stand for them."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from blogsum.errors import BlogsumError


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    HTML = "html"
    CSV = "csv"
    XLSX = "xlsx"


OF_SUMMARIES = tuple(Format)
OF_POINTS = tuple(form for form in Format if form is not Format.MARKDOWN)
OF_ASPECTS = tuple(form for form in OF_POINTS if form is not Format.HTML)
_ENDINGS = {Format.TEXT: [".txt"], Format.MARKDOWN: [".md", ".markdown"], Format.HTML: [".html", ".htm"]}


def endings(formats: Sequence[Format]) -> dict[str, Format]:
    return {ending: form for form in formats for ending in _ENDINGS.get(form, [f".{form}"])}


def format_of(path: Path | None, formats: Sequence[Format], name: str | None = None) -> Format:
    """The format named, or else that of the file's ending: text, where there is no file or no ending."""
    if name is not None:
        if name.lower() not in formats:
            raise BlogsumError(f"--format {name!r} is not among this command's: {', '.join(formats)}.")
        return Format(name.lower())
    if path is None or not path.suffix:
        return Format.TEXT
    known = endings(formats)
    if path.suffix.lower() not in known:
        raise BlogsumError(f"No format goes with the ending of {path}. Use one of {', '.join(known)}.")
    return known[path.suffix.lower()]
