"""Which of the matches are used, when an answer has room for only so much text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import mean

import numpy as np

from blogsum.index.catalogue import Catalogue, Longs
from blogsum.index.matching import Matches, among_matches, is_statement, match
from blogsum.index.sense import Sense, are_unlike
from blogsum.index.statements import Statement
from blogsum.question import Question
from blogsum.text.document import Document

LEAST_CHARACTERS = 100
"""A shorter document counts as this long."""
FULL = 0.998
EXAMINED = 3
"""Matches are looked at until they add up to so many times the room for them."""
MAX_MISSES = 1000
"""After so many in a row that are about other things, the weaker matches are taken to be so too."""
BEST, NEARLY_BEST = 30, 0.5
"""So many matches at most show the topic's sense, each with this share of the third best's strength."""
SAMPLE = 300
STRENGTH_POWER = 3
"""A match that is twice as strong is eight times as likely to be drawn."""
ANSWER_BONUS = 20
"""A logarithm of odds, so large that a match with the aspect asked about comes before all without."""
ENOUGH_DOCUMENTS, ENOUGH_CHARACTERS = 10, 50_000
"""So much can answer a question by itself."""
MAX_ENCODED = 500
"""Of the matches for a statement. They take about half a second."""
MOSTLY = 0.5
"""Where this share of a file is on a claim, all of it is."""
_AT_ONCE = 100

Judged = tuple[int, Document, bool]


@dataclass(frozen=True, slots=True)
class Choice:
    documents: list[Document]
    """In the order in which they were stored."""
    matched: int
    set_aside: int


def choose(catalogue: Catalogue, question: Question | None, room: int) -> Choice:
    matches = match(catalogue, question)
    is_matched = matches.strength > 0
    wanted = np.flatnonzero(is_matched & ~(matches.is_passing & _are_noise(catalogue, matches)))
    chosen, rejected = _fill(_judged(catalogue, question, matches, wanted), len(wanted), room)
    fitting = len(wanted) - rejected
    if question and is_statement(question):
        # Only now can it be told whether a file is on this claim alone, or on several that share its words.
        is_chosen = np.isin(np.arange(len(catalogue)), list(chosen))
        if (is_among := among_matches(catalogue, is_chosen, MOSTLY)).any():
            is_matched |= is_among
            rest = np.flatnonzero(is_among & ~is_chosen)
            fitting = len(chosen) + len(rest)
            documents = [*chosen.items(), *zip(rest.tolist(), catalogue.documents(rest), strict=True)]
            chosen, _ = _fill(((row, document, True) for row, document in documents), fitting, room)
    matched = int(np.count_nonzero(is_matched))
    return Choice([chosen[row] for row in sorted(chosen)], matched, matched - fitting)


def _fill(judged: Iterable[Judged], count: int, room: int) -> tuple[dict[int, Document], int]:
    """The documents that are taken, by their rows; and how many of the `count` are about other things."""
    chosen: dict[int, Document] = {}
    used = examined = rejected = misses = 0
    for seen, (row, document, fits) in enumerate(judged, 1):
        size = max(len(document.text), LEAST_CHARACTERS)
        if fits and (used + size <= room or not chosen):
            chosen[row] = document
            used += size
        examined += size
        rejected += not fits
        misses = 0 if fits else misses + 1
        if misses == MAX_MISSES:
            return chosen, rejected + count - seen
        if used >= FULL * room or examined >= EXAMINED * room:
            break
    return chosen, rejected


def _are_noise(catalogue: Catalogue, matches: Matches) -> bool:
    """Whether enough documents dwell on the topic, and those that only mention it are of another kind."""
    rows = np.flatnonzero(matches.dwells)
    if len(rows) < ENOUGH_DOCUMENTS or not matches.is_passing.any():
        return False
    dwelling = catalogue.documents(_evenly(rows))
    size = len(rows) * mean(len(document.text) for document in dwelling)
    passing = catalogue.documents(_evenly(np.flatnonzero(matches.is_passing)))
    return size >= ENOUGH_CHARACTERS and are_unlike(dwelling, passing)


def _judged(
    catalogue: Catalogue, question: Question | None, matches: Matches, wanted: Longs
) -> Iterator[Judged]:
    """The documents in turn, each with whether it is about the topic."""
    is_doubtful = question and not matches.is_sure[wanted].all()
    sense = _sense(catalogue, matches, wanted, question.topic) if question and is_doubtful else None
    statement = Statement(question.topic) if question and is_statement(question) else None
    for rows in _in_turn(matches, wanted):
        documents = catalogue.documents(rows)
        fits = matches.is_sure[rows] | (sense.fits(documents) if sense else True)
        doubts = np.flatnonzero(fits & ~matches.is_sure[rows])
        if statement and len(doubts):
            if statement.encoded >= MAX_ENCODED:
                return
            fits[doubts] = statement.fits([documents[place] for place in doubts])
        yield from zip(rows.tolist(), documents, fits.tolist(), strict=True)


def _in_turn(matches: Matches, matched: Longs) -> Iterator[Longs]:
    """In an order of weighted chance: the top of a strict ranking is no fair count of what people say."""
    luck = np.random.default_rng(0).gumbel(size=len(matched))
    weights = STRENGTH_POWER * np.log(matches.strength[matched]) + ANSWER_BONUS * matches.answers[matched]
    order = matched[np.argsort(-(weights + luck))]
    return (order[first : first + _AT_ONCE] for first in range(0, len(order), _AT_ONCE))


def _sense(catalogue: Catalogue, matches: Matches, matched: Longs, topic: str) -> Sense:
    best = matched[np.argsort(-matches.strength[matched], kind="stable")[:BEST]]
    strengths = matches.strength[best]
    best = best[strengths >= NEARLY_BEST * strengths[:3][-1]]
    samples = (_evenly(matched[~matches.is_sure[matched]]), _evenly(np.arange(len(catalogue))))
    return Sense(topic, *map(catalogue.documents, (best, *samples)))


def _evenly(rows: Longs) -> Longs:
    return rows[:: len(rows) // SAMPLE + 1]
