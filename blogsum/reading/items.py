"""What a reader yields: documents, and word of what it left out."""

from dataclasses import dataclass, replace

from blogsum.reading.authors import PLACES, author_name, place_name
from blogsum.text.addresses import without_secrets
from blogsum.text.document import Document

COMMENT = "comment"
"""The first word of a comment's location."""
UNPUBLISHED = "deleted or not published"
"""Starts the reason for skipping what is private. Such skips are counted, and never named."""
HOUSEKEEPING = "a file of {}'s export that holds no posts"


@dataclass(frozen=True, slots=True)
class Skip:
    """A file, or a part of one, that gave no document."""

    source: str
    reason: str
    location: str | None = None
    is_failure: bool = False
    """Whether reading broke off, so that what the file holds is not known."""


@dataclass(frozen=True, slots=True)
class Note:
    """Something that the user should know about documents that were read."""

    source: str
    message: str
    tells_fields: bool = False
    """Whether it says which fields were taken, as it may for thousands of files alike."""


Item = Document | Skip | Note


def found(
    source: str,
    text: str,
    location: str | None = None,
    *,
    title: str | None = None,
    author: str | None = None,
    date: str | None = None,
    url: str | None = None,
    author_id: str | None = None,
    fields: dict[str, str] | None = None,
    labels: tuple[str, ...] = (),
) -> Document | Skip:
    """The document at this place, with an id that names the place; a skip if it says nothing."""
    if not text or text.isspace():
        return Skip(source, "no text of its own", location)
    source = without_secrets(source)
    return Document(
        f"{source}#{location.replace(' ', '-')}" if location else source,
        without_secrets(text),
        source,
        (title and without_secrets(" ".join(title.split()))) or None,
        author_name(without_secrets(author)) if author else None,
        date,
        (url and without_secrets(url.strip())) or None,
        location,
        author_id,
        fields or {},
        labels,
    )


def signed(document: Document, author_field: str | None) -> Document:
    """An unsigned post, under the name of its folder or its site if that is the field asked for."""
    if author_field not in PLACES or document.author or document.author_id or is_comment(document):
        return document
    return replace(document, author=place_name(document, author_field))


def is_comment(document: Document) -> bool:
    return document.location is not None and document.location.startswith(COMMENT)
