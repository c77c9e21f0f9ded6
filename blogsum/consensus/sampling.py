"""Whom to read: everyone, or, in a very large collection, people drawn by chance."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import accumulate, takewhile

import numpy as np

from blogsum.analysis.focus import ALL_ON_TOPIC, IN_FOCUS, Focus
from blogsum.analysis.naming import AFTER, BEFORE
from blogsum.analysis.table import SentenceTable
from blogsum.counts import Count, estimate
from blogsum.text.words import Mask

MOST_SENTENCES = 20_000
FEWEST_PEOPLE = 200
"""Rather than draw fewer, only a part is read of those who wrote most."""
OFF_TOPIC = 0.04
"""No sentence of a document with less focus can be an answer."""
LONG_POST, PASSING = 25, 0.06
"""A post of this many sentences names the topic in passing if it does so in under this share of them."""
MANY_POSTS, ONCE = 15, 0.6
"""With so many such posts, and this share naming the topic only once, the documents came from a search."""
SHORT_POST = 10
"""Even among those, a post of fewer sentences is read whole."""


@dataclass(frozen=True, eq=False)
class Sample:
    table: SentenceTable
    stretches: list[range]
    """The rows to read."""
    is_counted: Mask
    """For each person, whether they wrote anything but namesakes of the topic."""
    may_answer: Mask
    """For each person, whether they wrote anything on the topic."""
    is_drawn: Mask
    is_cut: bool = False
    """Whether some who were drawn are read only in part."""

    @classmethod
    def of_all(cls, table: SentenceTable) -> "Sample":
        everyone = np.ones(table.people, np.bool_)
        return cls(table, table.stretches, everyone, everyone, everyone)

    @cached_property
    def rows(self) -> Mask:
        is_read = np.zeros(len(self.table), np.bool_)
        for stretch in self.stretches:
            is_read[stretch.start : stretch.stop] = True
        return is_read

    def count(self, rows: Iterable[int], among: Mask | None = None) -> Count:
        """The people who wrote these sentences, out of all, or out of those marked in `among`."""
        among = self.is_counted if among is None else among & self.is_counted
        found = len({self.table.person_of[row] for row in rows})
        scale = self.table.population / max(self.table.people, 1)
        drawn, may_answer = (int((own & among).sum()) for own in (self.is_drawn, self.may_answer))
        is_minimum = self.is_cut or self.table.is_partial
        return estimate(found, drawn, may_answer * scale, round(int(among.sum()) * scale), is_minimum)


def draw(table: SentenceTable, focus: Focus) -> Sample:
    """The draw depends on who the people are, and so not on their order or on what they say."""
    if not len(table):
        return Sample.of_all(table)
    is_counted = np.bincount(table.author_of, ~focus.is_namesake) > 0
    if len(table) <= MOST_SENTENCES:
        return Sample(table, _to_read(table, focus, 0), is_counted, is_counted, is_counted)
    written = defaultdict(list)
    for stretch in _to_read(table, focus, OFF_TOPIC):
        written[int(table.person_of[stretch.start])].append(stretch)
    in_turn = sorted(written, key=lambda person: _lot(table.persons[person]))
    lengths = np.array([sum(map(len, written[person])) for person in in_turn], np.int64)
    most = MOST_SENTENCES
    while np.minimum(lengths[:FEWEST_PEOPLE], most).sum() > MOST_SENTENCES:
        most = most * 9 // 10
    drawn = in_turn[: np.count_nonzero(np.cumsum(np.minimum(lengths, most)) <= MOST_SENTENCES)]
    return Sample(
        table,
        [stretch for person in drawn for stretch in _some_of(table, written[person], most)],
        is_counted,
        np.isin(np.arange(table.people), in_turn),
        np.isin(np.arange(table.people), drawn),
        bool(np.any(lengths[: len(drawn)] > most)),
    )


def _came_from_a_search(table: SentenceTable, focus: Focus) -> bool:
    mentions = table.by_document(focus.naming.sentences)
    if (mentions == 1).sum() < ONCE * (mentions > 0).sum():
        return False
    is_passing = (table.sentence_counts >= LONG_POST) & (mentions > 0) & ~focus.naming.headings
    is_passing &= mentions < PASSING * table.sentence_counts
    # In a file of reviews, many are on the topic and never name it. Only a search gathers namesakes.
    all_name_it = (mentions > 0).sum() >= ALL_ON_TOPIC * (focus.by_document >= IN_FOCUS).sum()
    return bool(focus.is_namesake.any() or (all_name_it and is_passing.sum() >= MANY_POSTS))


def _to_read(table: SentenceTable, focus: Focus, least_focus: float) -> list[range]:
    """The documents on the topic; of the results of a search, only what lies round the mentions."""
    named, documents = focus.naming.sentences, table.document_of
    is_cut = (table.sentence_counts >= SHORT_POST) & (table.by_document(named) > 0) & ~focus.naming.headings
    is_cut &= _came_from_a_search(table, focus)
    is_wanted = (focus.by_document >= least_focus) & ~focus.is_namesake
    return as_stretches(table, is_wanted[documents] & (near_mentions(table, named) | ~is_cut[documents]))


def near_mentions(table: SentenceTable, named: Mask) -> Mask:
    mentions, documents = np.flatnonzero(named)[:, None], table.document_of
    around = (mentions + np.arange(-BEFORE, AFTER + 1)).clip(0, len(table) - 1)
    return np.isin(np.arange(len(table)), around[documents[around] == documents[mentions]])


def as_stretches(table: SentenceTable, is_read: Mask) -> list[range]:
    starts = np.isin(np.arange(len(table)), [stretch.start for stretch in table.stretches])
    rows = np.flatnonzero(is_read)
    breaks = np.flatnonzero((np.diff(rows) > 1) | starts[rows[1:]]) + 1
    return [range(run[0], run[-1] + 1) for run in np.split(rows, breaks) if len(run)]


def _some_of(table: SentenceTable, stretches: list[range], most: int) -> list[range]:
    in_turn = sorted(stretches, key=lambda stretch: _lot(table.texts[stretch.start]))
    rooms = takewhile(lambda room: room > 0, accumulate((-len(own) for own in in_turn), initial=most))
    return [stretch[:room] for stretch, room in zip(in_turn, rooms, strict=False)]


def _lot(key: object) -> bytes:
    return blake2b(ascii(key).encode(), digest_size=8).digest()
