"""Near-copies, merged in linear time: only texts that share an anchor, a run of words, are compared."""

import string
from collections.abc import Iterator, Sequence
from dataclasses import replace

from blogsum.document import Document

LONG = 40
"""Two people may write the same few words, but not so many."""
MIN_OVERLAP = 0.8
"""The share of word triples that two copies have in common."""
_ANCHOR_WORDS = 8
_MAX_COMPARED = 3
"""Texts kept under one anchor. The bound keeps a shared signature or template from costing all pairs."""
_PUNCTUATION = string.punctuation.encode()
_DETAILS = ("title", "author", "date", "url")


def merge_copies(documents: Sequence[Document]) -> tuple[list[Document], list[tuple[Document, Document]]]:
    """The distinct documents, and each copy with the document that stands for it."""
    groups: list[list[Document]] = []
    anchored: dict[object, list[list[Document]]] = {}
    for document in documents:
        words = _words(document.text) if len(document.text) > 2 * LONG else []
        is_long = len(words) >= LONG
        anchors = list(_anchors(words)) if is_long else [_short_key(document)]
        group = None
        for anchor in anchors:
            for other in anchored.get(anchor, ()):
                if _is_long_copy(document, words, other[0]) if is_long else _is_short_copy(document, other):
                    group = other
                    break
            if group:
                group.append(document)
                break
        else:
            groups.append(group := [document])
            for anchor in anchors:
                if len(known := anchored.setdefault(anchor, [])) < _MAX_COMPARED:
                    known.append(group)
    kept, copies = [], []
    for group in groups:
        if len(group) == 1:
            kept.append(group[0])
            continue
        fullest = max(group, key=lambda document: (len(document.text) // 200, _known(document)))
        kept.append(merged := _filled(fullest, group))
        copies += [(document, merged) for document in group if document is not fullest]
    return kept, copies


def _words(text: str) -> list[bytes]:
    """Without case or punctuation, so that straight and curly quotes make no difference."""
    return text.encode("ascii", "ignore").lower().translate(None, _PUNCTUATION).split()


def _anchors(words: list[bytes]) -> Iterator[int]:
    """The first words, the last, and those at the longest word, which outlast edits at both ends."""
    longest = words.index(max(words, key=len))
    for start in (0, len(words) - _ANCHOR_WORDS, longest):
        yield hash(tuple(words[start : start + _ANCHOR_WORDS]))


def _short_key(document: Document) -> object:
    return document.text


def _is_short_copy(document: Document, group: list[Document]) -> bool:
    """The same words are the same document only in another file, and if nothing tells them apart."""
    first = group[0]
    if document.source == group[-1].source or (document.location is None) != (first.location is None):
        return False
    return all(getattr(document, name) == getattr(first, name) for name in _DETAILS)


def _is_long_copy(document: Document, words: list[bytes], other: Document) -> bool:
    if (
        document.source == other.source
        and document.author
        and other.author
        and document.author != other.author
    ):
        return False
    if document.text == other.text:
        return True
    ours, theirs = _triples(words), _triples(_words(other.text))
    shared = len(ours & theirs)
    if document.url and document.url == other.url and document.source != other.source:
        # A feed's excerpt, and the post in full.
        return shared >= MIN_OVERLAP * min(len(ours), len(theirs))
    return shared >= MIN_OVERLAP * max(len(ours), len(theirs))


def _triples(words: list[bytes]) -> set[tuple[bytes, ...]]:
    return set(zip(words, words[1:], words[2:], strict=False))


def _known(document: Document) -> int:
    return sum(getattr(document, name) is not None for name in _DETAILS)


def _filled(document: Document, group: list[Document]) -> Document:
    """The document, with what only its copies know."""
    details = {
        name: next(filter(None, (getattr(copy, name) for copy in (document, *group))), None)
        for name in _DETAILS
    }
    return replace(document, **details)
