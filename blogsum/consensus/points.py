"""Group the answers into points. They depend on neither the word limit nor the quotes chosen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.table import SentenceTable
from blogsum.consensus import founding
from blogsum.consensus.answers import Answers, answers_by_side, by_others, people_in
from blogsum.consensus.founding import found_points
from blogsum.consensus.membership import describe_members, membership
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.same_point import Pairs, describe_pairs, trust_in_networks
from blogsum.consensus.second_look import describe_answers
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.weighing import weigh
from blogsum.text.vectors import Vectors, unit
from blogsum.text.words import Floats, Ints, Mask

# Set by `python -m eval.tuning`.
UNLIKELY, LIKELY, AGAIN = 0.15, 0.21, 1.2
"""A point has as many people as the probabilities add up to, so that about as many are missed as are
wrongly counted. But nobody under the first is counted, and everybody over the second. The third is how much
a person's other sentences raise it."""
SURENESS, CLARITY = 3.1, 0.55
"""The powers in a sentence's clarity: of being an answer, and of standing alone."""
FRESH, USUALLY_FRESH = 1.0, 0.7
"""The power by which a sentence fits a point less if it may also make an earlier one; and how new a sentence
that is no seed is taken to be."""
PURE = 0.85
"""Likewise, if it also makes other points."""
OVERLAP = 0.74
"""Two points are one if they have more than this share of their sentences in common."""
SECOND_LOOK, SHARP = 0.9, 0.35
"""The weight of the second look against the judge; and the power that spreads near-certainties."""


class Member(NamedTuple):
    fit: float
    """The probability that it makes the point if it is an answer at all, lowered if it makes others too."""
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
    points = [point for answers in answers_by_side(table, relevance) for point in _points(answers)]
    return sorted(points, key=lambda point: -point.worth)


def points_made(quoted: Iterable[Candidate], points: Sequence[Point]) -> dict[Candidate, Point]:
    """For sentences that another method chose, the point that each fits best, if it is in any."""
    holding = {own: [point for point in points if own.row in point.sentences] for own in quoted}
    return {
        own: max(found, key=lambda point: point.sentences[own.row].fit)
        for own, found in holding.items()
        if found
    }


def as_quotes(answers: Answers, pairs: Pairs) -> tuple[Floats, Floats]:
    """Each answer's `sure` and `clarity`, as in `Member`."""
    parts, rows, core = answers.relevance.parts, answers.rows, answers.core
    sure, subject = answers.sure.astype(np.float64), parts["subject"][rows]
    if answers.relevance.is_opinion:
        second = weigh("answer", describe_answers(answers, pairs))[0]
        weight = SECOND_LOOK * trust_in_networks(answers)
        sure[core] *= 1 - weight + weight * second / parts["answers"][rows[core]]
    alone = _unsaturated(answers.verdicts[:, Verdict.ALONE])
    return sure, (_unsaturated(sure / subject) * subject) ** SURENESS * alone**CLARITY


def _points(answers: Answers) -> Iterator[Point]:
    pairs, rows, persons = describe_pairs(answers), answers.rows, answers.persons
    sure, clarity = as_quotes(answers, pairs)
    founders, paired, promise, novelty = found_points(answers, pairs, sure, clarity)
    makes = membership(answers, founders, describe_members(answers, founders, paired, sure))
    fit, people = np.minimum(makes / sure, 1), people_in(makes, persons)
    fresh = np.full(makes.shape, USUALLY_FRESH)
    fresh[:, answers.seeds] = novelty
    fit = fit * (fresh + 1e-3) ** FRESH * (makes / makes.sum(axis=0).clip(1e-6)) ** PURE
    worth = promise * people**founding.SIZE
    raised = makes * (1 + AGAIN * by_others(makes, persons))
    earlier = np.zeros((0, len(rows)), np.bool_)
    for at, founder in enumerate(founders):
        is_member = _is_member(raised[at], persons, people[at])
        is_member[founder] = True
        overlaps = (earlier & is_member).sum(axis=1) / (earlier | is_member).sum(axis=1)
        if answers.relevance.is_opinion and overlaps.max(initial=0) > OVERLAP:
            continue
        earlier = np.vstack([earlier, is_member])
        own = np.flatnonzero(is_member)[np.argsort(-makes[at, is_member], kind="stable")]
        one_each = answers.table.one_for_each_person(rows[own])
        sentences = {int(rows[i]): Member(float(fit[at, i]), float(sure[i]), float(clarity[i])) for i in own}
        centre = unit(makes[at, own] @ answers.encoded[own])
        yield Point(float(worth[at]), one_each, sentences, answers.side, centre)


def _is_member(makes: Floats, persons: Ints, expected: float) -> Mask:
    likeliest = np.zeros(persons.max() + 1)
    np.maximum.at(likeliest, persons, makes)
    last = np.sort(likeliest)[::-1][: max(round(expected), 1)][-1]
    is_member: Mask = makes >= np.clip(last, UNLIKELY, LIKELY)
    return is_member


def _unsaturated(probabilities: Floats) -> Floats:
    """Among many near-certain sentences, 0.99 must still stand well above 0.95."""
    spread: Floats = 1 - (1 - np.minimum(probabilities, 1)) ** SHARP
    return spread
