"""Group the answers into points. They depend on neither the word limit nor the quotes chosen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.answers import HANDFUL, Answers, answers_by_side
from blogsum.consensus.grouping import Grouping, group
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.verdicts import Verdict
from blogsum.text.vectors import Vectors, unit
from blogsum.text.words import Floats, Ints, Mask

# Tuned on development data. `python -m eval.tuning` searches from here.
NEW = 0.15
"""A draft is kept as a point if it is this likely to be none of those kept before it. Whether its quote would
be a repeat is for the forecast to say."""
SIZE, NEWNESS, STANDING, QUALITY = 1.4, 2.1, 0.55, 1.6
"""The powers in a point's worth: of its people, of that probability, and of its `Grouping` figures."""
DOUBT = 10.0
"""The network has seen only opinions. Between facts or comparisons, sameness counts to this power."""
UNLIKELY, LIKELY, AGAIN = 0.19, 0.28, 0.8
"""A point has as many people as it is expected to, so that about as many are missed as are wrongly counted.
But nobody under the first is counted, and everybody over the second. The third is how much a person's other
sentences raise their likeliest."""
SURENESS, CLARITY, SHARP = 4.2, 0.5, 0.35
"""The powers in a sentence's clarity: of being an answer, and of standing alone; and the power that spreads
near-certainties."""
FRESH, PURE = 0.6, 1.0
"""The powers by which a sentence fits a point less if it may make a weightier one, and any other."""
SECOND_LOOK = 0.6
"""The weight of the grouping network against the judge, on whether a sentence is an answer."""
OVERLAP, OVERLAP_ON_AN_ASPECT = 0.8, 0.6
"""Two points are one if they have more than this share of their sentences in common. No two labelled
points on an aspect have even half."""


class Member(NamedTuple):
    fit: float
    """The probability that it makes the point if it is an answer at all, lowered if it makes others too."""
    sure: float
    """The probability that it is an answer."""
    clarity: float
    """How surely it would be read as one, out of its context."""


@dataclass(frozen=True, eq=False)
class Drafts:
    """What the points of one side were picked from."""

    answers: Answers
    found: Grouping
    people: Floats
    """How many each is expected to have."""
    worths: dict[int, float]
    """Of those that were kept, by their numbers."""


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
    drafts: Drafts
    draft: int

    def besides(self, table: SentenceTable, quoted: int) -> list[int]:
        """The members who did not write this row."""
        return [row for row in self.members if table.person_of[row] != table.person_of[quoted]]


def group_into_points(table: SentenceTable, relevance: Relevance) -> list[Point]:
    """The weightiest first. A sentence may be in several."""
    points = [point for answers in answers_by_side(table, relevance) for point in points_among(answers)]
    return sorted(points, key=lambda point: -point.worth)


def points_made(quoted: Iterable[Candidate], points: Sequence[Point]) -> dict[Candidate, Point]:
    """For sentences that another method chose, the point that each fits best, if it is in any."""
    holding = {own: [point for point in points if own.row in point.sentences] for own in quoted}
    return {
        own: max(found, key=lambda point: point.sentences[own.row].fit)
        for own, found in holding.items()
        if found
    }


def points_among(answers: Answers) -> Iterator[Point]:
    """The weightiest first."""
    found, rows = group(answers), answers.sentences
    persons, (sure, clarity) = answers.table.person_of[rows], _as_quotes(answers, found)
    fits = found.fit[:, answers.wordings]
    people = found.missed * [_by_person(fit * sure, persons).sum() for fit in fits]
    worths = dict(_kept(found, people, _repeats(found, answers)))
    drafts = Drafts(answers, found, people, worths)
    earlier, fresh, in_all = (
        np.zeros((0, len(rows)), np.bool_),
        np.ones(len(rows)),
        fits[[*worths]].sum(axis=0),
    )
    overlap = OVERLAP_ON_AN_ASPECT if answers.relevance.is_on_aspect else OVERLAP
    for at, worth in worths.items():
        makes = fits[at] * sure
        is_member = _is_member(makes, persons, people[at])
        if ((earlier & is_member).sum(axis=1) > overlap * (earlier | is_member).sum(axis=1)).any():
            continue
        fit = fits[at] * fresh**FRESH * (fits[at] / in_all) ** PURE
        earlier, fresh = np.vstack([earlier, is_member]), fresh * (1.001 - fits[at])
        own = np.flatnonzero(is_member)[np.argsort(-makes[is_member], kind="stable")]
        yield Point(
            worth,
            answers.table.one_for_each_person(rows[own]),
            {int(rows[i]): Member(float(fit[i]), float(sure[i]), float(clarity[i])) for i in own},
            answers.side,
            unit(makes[own] @ answers.vectors(answers.wordings[own])),
            drafts,
            at,
        )


def _as_quotes(answers: Answers, found: Grouping) -> tuple[Floats, Floats]:
    """Each sentence's `sure` and `clarity`, as in `Member`."""
    relevance, rows = answers.relevance, answers.sentences
    sure, subject = relevance.scores[rows], relevance.parts["subject"][rows]
    if relevance.is_opinion:
        sure = sure * (found.sure / relevance.judged[answers.rows])[answers.wordings] ** SECOND_LOOK
    alone = _unsaturated(relevance.judgement.verdicts[rows, Verdict.ALONE])
    return sure, (_unsaturated(sure / subject) * subject) ** SURENESS * alone**CLARITY


def _repeats(found: Grouping, answers: Answers) -> Floats:
    """The probability that each draft (a column) repeats each other one.

    Among a handful there is room for every answer, so one gives way only to a point that it probably makes.
    """
    same = found.same if answers.relevance.is_opinion else found.same**DOUBT
    makes_it = found.fit[:, found.fit.argmax(axis=1)] >= 0.5
    return same * makes_it if len(answers.rows) <= HANDFUL else same


def _kept(found: Grouping, people: Floats, repeats: Floats) -> Iterator[tuple[int, float]]:
    """Each time the worthiest draft that is still new, with its worth."""
    promise = people**SIZE * found.standing**STANDING * found.quality**QUALITY
    new = np.ones(len(people))
    while (new > NEW).any():
        worths = np.where(new > NEW, promise * new**NEWNESS, -1)
        yield (at := int(worths.argmax())), float(worths[at])
        new *= 1 - repeats[at]
        new[at] = 0


def _by_person(makes: Floats, persons: Ints) -> Floats:
    """Each one's likeliest sentence."""
    likeliest = np.zeros(persons.max() + 1)
    np.maximum.at(likeliest, persons, makes)
    return likeliest


def _is_member(makes: Floats, persons: Ints, expected: float) -> Mask:
    is_likeliest = makes == _by_person(makes, persons)[persons]
    makes = makes * (1 + AGAIN * is_likeliest * (np.bincount(persons, makes)[persons] - makes))
    last = np.sort(_by_person(makes, persons))[::-1][: max(round(expected), 1)][-1]
    is_member: Mask = makes >= min(np.clip(last, UNLIKELY, LIKELY), makes.max())
    return is_member


def _unsaturated(probabilities: Floats) -> Floats:
    """Among many near-certain sentences, 0.99 must still stand well above 0.95."""
    spread: Floats = 1 - (1 - np.minimum(probabilities, 1)) ** SHARP
    return spread
