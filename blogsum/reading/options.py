"""What the user may say about how to read."""

from dataclasses import dataclass

from blogsum.errors import BlogsumError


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

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise BlogsumError(f"--since {self.since} is after --until {self.until}; swap them.")
