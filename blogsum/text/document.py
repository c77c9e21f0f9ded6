"""The unit of input: one post, comment or review by one author."""

from dataclasses import dataclass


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
