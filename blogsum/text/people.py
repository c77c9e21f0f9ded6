"""Which documents are by one person."""

from collections.abc import Hashable

from blogsum.text.document import Document

COPY_WORDS = 6
"""Two unsigned texts of this length are not the same by chance, as two of "Love it!" may be."""


def person_of(document: Document) -> Hashable:
    """Who speaks: the author, or else the document, which its copies share."""
    if document.author_id:
        return None, document.author_id
    if document.author and document.author.strip():
        return " ".join(document.author.casefold().split())
    if len(document.own_text.split(None, COPY_WORDS)) < COPY_WORDS:
        return (document.id,)
    return "".join(document.text.lower().split()), document.date
