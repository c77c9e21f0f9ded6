"""What is read of the matches: all of each, or its passages, or those of people drawn by chance."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from blogsum.index.catalogue import Catalogue, Longs
from blogsum.index.matching import Matches
from blogsum.index.passages import PassageFinder, Span, joined
from blogsum.text.document import Document
from blogsum.text.words import Mask

LEAST_CHARACTERS = 100
"""A shorter document takes as much room as one of this length."""
UNREAD_SHARE = 0.02
"""Text that is not read takes this share of its length in room, since it is still searched and held."""
TURNS = 100
"""Nobody gets much more than one part in so many of the room, until everybody has had a turn."""
PIECE = 2000
"""A turn may end within a long passage, after a multiple of so many characters."""


@dataclass(frozen=True, slots=True)
class Sample:
    documents: list[Document]
    """In the order in which they were stored."""
    is_complete: bool
    """Whether there was room for every passage."""
    population: int | None
    """How many people there were to draw from, if not all were drawn."""


class _Piece(NamedTuple):
    row: int
    document: Document
    span: Span


def draw(catalogue: Catalogue, matches: Matches, room: int) -> Sample:
    """Those who name what is asked for come first, and are the population if they alone fill the room."""
    taking = _Taking(catalogue, matches, room)
    population = None
    for is_wanted in (matches.is_asked_for, matches.is_match & ~matches.is_asked_for):
        is_first = not taking.spans
        people = _by_person(catalogue, matches, is_wanted)
        if (drawn := taking.take(people)) is not None:
            population = len(people) if is_first and drawn < len(people) else None
            return Sample(taking.in_passages(), False, population)
    whole = [taking.documents[row] for row in sorted(taking.documents)]
    fits = sum(len(document.text) for document in whole) <= room
    return Sample(whole if fits else taking.in_passages(), True, population)


def _by_person(catalogue: Catalogue, matches: Matches, is_wanted: Mask) -> list[Longs]:
    """Each person's rows, with the likeliest to answer first. The people are in an order of chance."""
    rows = np.flatnonzero(is_wanted)
    people = catalogue.people(rows)
    order = np.lexsort((-matches.mentions[rows], ~matches.is_whole[rows], people))
    return np.split(rows[order], np.flatnonzero(np.diff(people[order])) + 1) if len(rows) else []


class _Taking:
    def __init__(self, catalogue: Catalogue, matches: Matches, room: int) -> None:
        self._catalogue, self._is_whole = catalogue, matches.is_whole
        self._passages_in = PassageFinder(matches.names)
        self._room, self._used = room, 0.0
        self.documents: dict[int, Document] = {}
        self.spans: dict[int, list[Span]] = {}

    def take(self, people: list[Longs]) -> int | None:
        """Give them turns until the room is full. Returns how many had one, or None if all was taken."""
        waiting = deque(enumerate(map(self._pieces, people), 1))
        drawn = 0
        while waiting:
            number, pieces = waiting.popleft()
            end_of_turn = self._used + self._room / TURNS
            for piece in pieces:
                if not self._add(piece):
                    return drawn
                drawn = max(drawn, number)
                if self._used >= end_of_turn:
                    waiting.append((number, pieces))
                    break
        return None

    def in_passages(self) -> list[Document]:
        found = []
        for row, document in sorted(self.documents.items()):
            spans = joined(self.spans[row])
            found.append(
                document if spans == [(0, len(document.text))] else replace(document, passages=tuple(spans))
            )
        return found

    def _pieces(self, rows: Longs) -> Iterator[_Piece]:
        for row in map(int, rows):
            document = self._catalogue.document(row)
            spans = [(0, len(document.text))] if self._is_whole[row] else self._passages_in(document.text)
            for start, end in spans:
                for first in range(start, end, PIECE):
                    yield _Piece(row, document, (first, min(first + PIECE, end)))

    def _add(self, piece: _Piece) -> bool:
        """Whether there was room for it. There is always room for one."""
        start, end = piece.span
        length = (end - start) * (1 - UNREAD_SHARE)
        if piece.row not in self.documents:
            length = max(length + UNREAD_SHARE * len(piece.document.text), LEAST_CHARACTERS)
        if self.documents and self._used + length > self._room:
            return False
        self._used += length
        self.documents[piece.row] = piece.document
        self.spans.setdefault(piece.row, []).append(piece.span)
        return True
