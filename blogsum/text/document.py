"""The unit of input: one post, comment or review by one author."""

import datetime
import re
from collections.abc import Collection, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter, index

from blogsum.errors import BlogsumError

_DETAILS = ("source", "title", "author", "date", "url", "location", "author_id")
_details_of = attrgetter(*_DETAILS)
_PLAIN = frozenset({str, type(None)})
_MISSING = frozenset({"nan", "NaN", "NaT", "<NA>"})
"""How the empty cells of numpy and pandas print."""
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Document:
    """Plain text, with a blank line between paragraphs, and what is known of its origin."""

    id: str
    text: str
    source: str | None = None
    """The file or URL that it was read from."""
    title: str | None = None
    """A comment has the title of its post."""
    author: str | None = None
    date: str | None = None
    """An ISO 8601 day, such as 2024-01-31."""
    url: str | None = None
    location: str | None = None
    """Its place in a source that holds several documents, such as "row 12" or "comment 345"."""
    author_id: str | None = None
    """What tells two authors of one name apart. It is never shown."""
    fields: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The other columns of its row, such as its rating, by their names."""
    labels: tuple[str, ...] = ()
    """Paragraphs of the text that are not the author's, such as a survey's question above the answer."""
    passages: tuple[tuple[int, int], ...] = ()
    """The start and end of each stretch of the text that is to be read, in order. Without any, all is."""

    def __post_init__(self) -> None:
        """Take the values as a data frame or a JSON file gives them."""
        if not isinstance(self.id, (str, Hashable)):
            raise self._refusal("id")
        if not isinstance(self.text, str):
            raise self._refusal("text")
        if not _PLAIN.issuperset(map(type, _details_of(self))):
            self._write_details()
        if not isinstance(self.fields, (dict, Mapping)):
            raise BlogsumError(f"The fields of document {self.id!r:.60} must be a dict, by column name.")
        if self.fields:
            object.__setattr__(self, "fields", _cells(self.fields))
        if self.labels != ():
            if not isinstance(self.labels, list | tuple) or not all(isinstance(x, str) for x in self.labels):
                raise BlogsumError(f"The labels of document {self.id!r:.60} must be a list of strings.")
            object.__setattr__(self, "labels", tuple(self.labels))
        if self.passages != ():
            object.__setattr__(self, "passages", self._checked_passages())
        # No tokenizer takes half an emoji. One character stands for it, so offsets stay true.
        if not self.text.isascii():
            object.__setattr__(self, "text", _SURROGATE.sub("\ufffd", self.text))
        if self.title and not self.title.isascii():
            object.__setattr__(self, "title", _SURROGATE.sub("\ufffd", self.title))

    def _write_details(self) -> None:
        for name, value in zip(_DETAILS, _details_of(self), strict=True):
            if value is not None and not isinstance(value, str):
                if isinstance(value, Collection):
                    raise self._refusal(name)
                object.__setattr__(self, name, _written(value))

    @property
    def own_text(self) -> str:
        """The text without its labels."""
        if not self.labels:
            return self.text
        return "\n\n".join(part for part in self.text.split("\n\n") if part not in self.labels)

    def _checked_passages(self) -> tuple[tuple[int, int], ...]:
        with suppress(TypeError, ValueError):
            passages = tuple((index(start), index(end)) for start, end in self.passages)
            bounds = [0, *(bound for passage in passages for bound in passage), len(self.text)]
            if bounds == sorted(bounds):
                return passages
        raise BlogsumError(
            f"The passages of document {self.id!r:.60} must be (start, end) pairs within its text, in order."
        )

    def _refusal(self, name: str) -> BlogsumError:
        return BlogsumError(
            f"The {name} of document {self.id!r:.60} is {getattr(self, name)!r:.60}. "
            "Give a string, or leave the document out."
        )


def _cells(fields: Mapping[str, object]) -> dict[str, str]:
    """As text, without the empty ones."""
    cells = {}
    for name, value in fields.items():
        written = value if value is None or type(value) is str else _written(value)
        if written and written not in _MISSING:
            cells[str(name)] = written
    return cells


def _written(value: object) -> str | None:
    if str(value) in _MISSING:
        return None
    if isinstance(value, str):
        return str(value)
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    # One empty cell turns a whole column of ids into floats.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
