"""Group the answers into points. They depend on neither the word limit nor the quotes chosen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.same_point import Pairs, describe_pairs, same_point, second_look
from blogsum.consensus.verdicts import Verdict
from blogsum.text.vectors import Vectors, unit
from blogsum.text.words import Floats, Ints

MAY_ANSWER, SEED = 0.2, 0.25
"""The relevance from which a sentence may support a point, and from which it may found one."""
MOST_ANSWERS, MOST_SEEDS = 4000, 250
"""For each side. Past the first, counts are minimums."""

# Set by `python -m eval.tuning`.
MEMBER, AGAIN = 0.28, 1.0
"""The probability from which a person is counted, at which about as many are missed as wrongly counted;
and how much that of their other sentences raises it."""
SURENESS, CLARITY, SIZE, NEWNESS = 2.5, 0.6, 0.7, 1.5
"""The powers in a seed's worth: of being an answer, of standing alone, of its people, of being new."""
NEW = 0.52
"""The probability of making none of the earlier points that a seed needs to found one."""
OVERLAP = 0.6
"""Two points are one if they have more than this share of their sentences in common."""
LONG = 60
"""A seed of this many words is worth half."""
SECOND_LOOK, SHARP = 0.7, 0.35
"""The weight of the second look against the judge; and the power that spreads near-certainties."""
DOUBT = 4.0
"""The model has seen only opinions. Between facts or comparisons, its probabilities count to this power."""


class Member(NamedTuple):
    fit: float
    """The probability that it makes the point, if it is an answer at all."""
    sure: float
    """The probability that it is an answer."""
    clarity: float
    """How surely it would be read as one, out of its context."""


@dataclass(frozen=True, eq=False)
class Point:
    worth: float
    """Grows with its people, with how sure it is, and with how surely it is none of the earlier ones."""
    members: list[int]
    """The row of one sentence for each person, the closest first."""
    sentences: dict[int, Member]
    """By row."""
    side: int
    centre: Vectors
    """The direction of its members' vectors."""

    def besides(self, table: SentenceTable, quoted: int) -> list[int]:
        """The members who did not write this row."""
        return [row for row in self.members if table.person_of[row] != table.person_of[quoted]]


def group_into_points(table: SentenceTable, relevance: Relevance) -> list[Point]:
    """The weightiest first. A sentence may be in several."""
    points = [
        point
        for rows, seeds in answers_by_side(table, relevance)
        for point in _points(table, relevance, rows, seeds)
    ]
    return sorted(points, key=lambda point: -point.worth)


def points_made(quoted: Iterable[Candidate], points: Sequence[Point]) -> dict[Candidate, Point]:
    """For sentences that another method chose, the point that each fits best, if it is in any."""
    holding = {own: [point for point in points if own.row in point.sentences] for own in quoted}
    return {
        own: max(found, key=lambda point: point.sentences[own.row].fit)
        for own, found in holding.items()
        if found
    }


def answers_by_side(table: SentenceTable, relevance: Relevance) -> Iterator[tuple[Ints, Ints]]:
    """The rows that may answer, and the places among them of the seeds."""
    for side in np.unique(relevance.sides):
        scores = relevance.scores * (relevance.sides == side) * (relevance.scores >= MAY_ANSWER)
        if seeds := table.best_rows(scores * (scores >= SEED) * table.luck, MOST_SEEDS):
            likeliest = np.argsort(-scores, kind="stable")[: min(np.count_nonzero(scores), MOST_ANSWERS)]
            rows = np.union1d(likeliest, seeds).astype(np.int32)
            yield rows, np.searchsorted(rows, seeds).astype(np.int32)


def _points(table: SentenceTable, relevance: Relevance, rows: Ints, seeds: Ints) -> Iterator[Point]:
    """Again and again, the seed that most people agree with, of those that make no earlier point."""
    pairs, persons = describe_pairs(table, relevance, rows, seeds), table.person_of[rows]
    texts = np.unique([table.texts[row] for row in rows], return_inverse=True)[1]
    makes = np.where(texts[seeds, None] == texts, relevance.scores[rows] >= SEED, same_point(pairs))
    sure, clarity = _as_quotes(relevance, rows, pairs)
    fit = np.minimum(makes / sure, 1)
    people = _likeliest_of_each(makes, persons).sum(axis=1)
    worth = clarity[seeds] * people**SIZE / (1 + table.lengths[rows[seeds]] / LONG)
    same = ((fit[:, seeds] + fit[:, seeds].T) / 2) ** (1 if relevance.is_opinion else DOUBT)
    new, earlier = np.ones(len(seeds)), np.zeros((0, len(rows)), np.bool_)
    while new.max() > NEW:
        gains = np.where(new > NEW, worth * new**NEWNESS, -1)
        at = int(gains.argmax())
        new[at] = 0
        elsewhere = np.bincount(persons, makes[at])[persons] - makes[at]
        is_member = makes[at] * (1 + AGAIN * elsewhere) >= MEMBER
        overlaps = (earlier & is_member).sum(axis=1) / (earlier | is_member).sum(axis=1)
        if relevance.is_opinion and overlaps.max(initial=0) > OVERLAP:
            continue
        new *= 1 - same[at]
        earlier = np.vstack([earlier, is_member])
        own = np.flatnonzero(is_member)[np.argsort(-makes[at, is_member], kind="stable")]
        one_each = own[np.sort(np.unique(persons[own], return_index=True)[1])]
        sentences = {int(rows[i]): Member(float(fit[at, i]), float(sure[i]), float(clarity[i])) for i in own}
        yield Point(
            float(gains[at]),
            rows[one_each].tolist(),
            sentences,
            int(relevance.sides[rows[0]]),
            unit(table.point_vectors(rows)[own].mean(0)),
        )


def _as_quotes(relevance: Relevance, rows: Ints, pairs: Pairs) -> tuple[Floats, Floats]:
    """Each answer's `sure` and `clarity`, as in `Member`."""
    sure, subject = relevance.scores[rows], relevance.parts["subject"][rows]
    if relevance.is_opinion:
        sure = sure * (1 - SECOND_LOOK + SECOND_LOOK * second_look(pairs) / relevance.parts["answers"][rows])
    alone = _unsaturated(relevance.judgement.verdicts[rows, Verdict.ALONE])
    return sure, (_unsaturated(sure / subject) * subject) ** SURENESS * alone**CLARITY


def _unsaturated(probabilities: Floats) -> Floats:
    """Among many near-certain sentences, 0.99 must still stand well above 0.95."""
    spread: Floats = 1 - (1 - np.minimum(probabilities, 1)) ** SHARP
    return spread


def _likeliest_of_each(makes: Vectors, persons: Ints) -> Vectors:
    order = np.argsort(persons, kind="stable")
    return np.maximum.reduceat(makes[:, order], np.flatnonzero(np.diff(persons[order], prepend=-1)), axis=1)
