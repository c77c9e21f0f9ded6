"""Near-copies, merged in linear time: only texts that share an anchor, a run of words, are compared."""

import string
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Any

from blogsum.text.document import Document

MIN_UNIQUE_WORDS = 25
"""Two people may write the same few words, but not so many."""
MIN_NEAR_WORDS = 60
"""A shorter text must match word for word, as one changed word may be all its point."""
MIN_OVERLAP = 0.85
"""The share of word triples that two copies have in common."""
MIN_OVERLAP_ACROSS_NAMES = 0.95
"""The same, where two files name different authors: one may have a nickname, or be a repost."""
_MIN_SENTENCE_WORDS = 6
_ANCHOR_WORDS = 8
_MAX_COMPARED = 3
"""Texts kept under one anchor. The bound keeps a shared signature or template from costing all pairs."""
_PUNCTUATION = string.punctuation.encode()
_DETAILS = ("title", "author", "author_id", "date", "url")
_details = attrgetter(*_DETAILS)

_Words = tuple[bytes, ...]


def merge_copies(documents: Sequence[Document]) -> tuple[list[Document], list[tuple[Document, Document]]]:
    """The distinct documents, and each copy with the document that stands for it."""
    kept, copies = dict(enumerate(documents)), []
    for first, later in _copies(documents).items():
        group = [documents[first], *map(kept.pop, later)]
        best, kept[first] = _best(group)
        copies += [(document, kept[first]) for document in group if document is not best]
    return list(kept.values()), copies


def _copies(documents: Sequence[Document]) -> dict[int, list[int]]:
    """By the number of each document that has copies, their numbers."""
    later: dict[int, list[int]] = {}
    anchored: dict[int, tuple[int, ...]] = {}
    repeats: dict[int, int] = {}
    triples = lru_cache(maxsize=256)(_triples)
    is_one_file = len({document.source for document in documents}) == 1
    for number in _suspects(documents, is_one_file):
        # Most rows are short, and those are compared whole, with the rows of other files.
        text = (document := documents[number]).own_text
        is_short = document.location and text.count(" ") + text.count("\n") < MIN_UNIQUE_WORDS - 1
        if is_short and is_one_file:
            continue
        words = () if is_short else _words(text)
        anchors = _anchors(document, words, repeats)
        for first in [first for anchor in anchors for first in anchored.get(anchor, ())]:
            if _is_copy(document, words, documents[first], triples):
                later.setdefault(first, []).append(number)
                break
        else:
            for anchor in anchors:
                anchored[anchor] = (*anchored.get(anchor, ()), number)[:_MAX_COMPARED]
    return dict(sorted(later.items()))


def _suspects(documents: Sequence[Document], is_one_file: bool) -> list[int]:
    """In one file of signed rows, a row is no copy if its author wrote no other, as is true of most."""
    counts = Counter(people := [one.author_id or one.author for one in documents])
    is_mixed = not is_one_file or None in counts or len({one.author_id is None for one in documents}) > 1
    return [number for number, person in enumerate(people) if is_mixed or counts[person] > 1]


def _words(text: str) -> _Words:
    """Without case or punctuation, so that straight and curly quotes make no difference."""
    return tuple(text.encode("ascii", "ignore").lower().translate(None, _PUNCTUATION).split())


def _anchors(document: Document, words: _Words, repeats: dict[int, int]) -> list[int]:
    if len(words) >= MIN_NEAR_WORDS:
        # The first words, the last, and those at the longest word, which outlast edits at both ends.
        starts = (0, len(words) - _ANCHOR_WORDS, words.index(max(words, key=len)))
        return [hash(words), *(hash(words[start : start + _ANCHOR_WORDS]) for start in starts)]
    if len(words) >= MIN_UNIQUE_WORDS:
        return [hash(words)]
    if document.location is None:
        return [hash(words if len(words) >= _MIN_SENTENCE_WORDS else document.text)]
    # The third "Love it!" of a day in one file is a copy only of the third in another file.
    key = hash((document.text, document.author, document.date, document.title))
    place = hash((key, document.source))
    count = repeats[place] = repeats.get(place, 0) + 1
    return [hash((key, count))]


def _is_copy(
    document: Document, words: _Words, other: Document, triples: Callable[[str], frozenset[_Words]]
) -> bool:
    is_one_file = document.source == other.source
    has_ids = is_one_file and document.author_id and other.author_id
    ours, theirs = (document.author_id, other.author_id) if has_ids else (document.author, other.author)
    names_differ = _differ(ours, theirs)
    if is_one_file and names_differ:
        return False
    dates_differ = _differ(document.date, other.date)
    if len(words) < MIN_UNIQUE_WORDS:
        if names_differ or dates_differ:
            return False
        # A page may add the site's name to the title.
        title, other_title = sorted((document.title or "", other.title or ""), key=len)
        return title.casefold() in other_title.casefold()
    if len(words) < MIN_NEAR_WORDS or (is_one_file and dates_differ):
        return words == _words(other.own_text)
    own, others = triples(document.own_text), triples(other.own_text)
    # Under one address, a feed's excerpt is a copy of the post in full.
    is_one_post = not is_one_file and document.url is not None and document.url == other.url
    size = (min if is_one_post else max)(len(own), len(others))
    return len(own & others) >= size * (MIN_OVERLAP_ACROSS_NAMES if names_differ else MIN_OVERLAP)


def _differ(ours: str | None, theirs: str | None) -> bool:
    return ours is not None and theirs is not None and ours != theirs


def _triples(text: str) -> frozenset[_Words]:
    words = _words(text)
    return frozenset(zip(words, words[1:], words[2:], strict=False))


def _best(group: list[Document]) -> tuple[Document, Document]:
    """The best described copy that is no mere excerpt; and the same, with what only the others know."""
    enough = MIN_OVERLAP * max(len(document.text) for document in group)
    best = max(group, key=lambda one: (len(one.text) >= enough, sum(map(bool, _details(one))), len(one.text)))
    known: dict[str, Any] = {
        name: next(filter(None, (getattr(copy, name) for copy in (best, *group))), getattr(best, name))
        for name in (*_DETAILS, "fields")
    }
    return best, replace(best, **known)
