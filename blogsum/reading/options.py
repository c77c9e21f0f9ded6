"""What the user may say about how to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.reading.dates import bound


@dataclass(frozen=True, slots=True)
class Options:
    """The keywords of `read`, with its two dates as ISO days."""

    comments: bool = True
    since: str | None = None
    until: str | None = None
    text_fields: tuple[str, ...] = ()
    author_field: str | None = None
    date_field: str | None = None
    title_field: str | None = None
    url_field: str | None = None
    day_first: bool | None = None
    where: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise BlogsumError(f"--since {self.since} is after --until {self.until}; swap them.")


def options_from(
    since: str | date | None = None,
    until: str | date | None = None,
    text_field: str | Sequence[str] | None = None,
    where: str | Sequence[str] | None = None,
    **others: Any,
) -> Options:
    """From the keywords of `read`, as a user gives them."""
    return Options(
        since=bound(since, "--since", last=False),
        until=bound(until, "--until", last=True),
        text_fields=(text_field,) if isinstance(text_field, str) else tuple(text_field or ()),
        where=(where,) if isinstance(where, str) else tuple(where or ()),
        **others,
    )
