"""What one more quote would add to those already chosen (taggers/forecast.md)."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from blogsum.consensus.grouping import CENTRING
from blogsum.consensus.judging import FORECAST_FILE
from blogsum.consensus.points import Drafts, Point
from blogsum.consensus.verdicts import Verdict
from blogsum.models.networks import run_network
from blogsum.text.vectors import Vectors, logit, sigmoid, unit

LEADING = 10
"""A point's size is its people as a share of those of so many largest points."""
TINY = 1e-3


class Quoting(NamedTuple):
    point: Point
    row: int


class Prospect(NamedTuple):
    hit: float
    """The probability that it makes some point."""
    repeat: float
    """If so, the probability that the quotes have made all that it makes."""
    size: float
    """If not, the size that its point is expected to have."""


class Forecaster:
    """Follows the choosing of an answer's quotes. Those on different sides have no bearing on each other."""

    def __init__(self, offered: Sequence[Quoting]) -> None:
        self._offered, self._quoted = (
            defaultdict[Drafts, list[Quoting]](list),
            defaultdict[Drafts, list[int]](list),
        )
        for own in offered:
            self._offered[own.point.drafts].append(own)
        self._shown = {side: Showing(own) for side, own in self._offered.items()}

    def after(self, chosen: Quoting) -> dict[Quoting, Prospect]:
        """For all that is offered on its side, once it too is quoted."""
        side = chosen.point.drafts
        if side not in self._shown:
            return {}
        self._quoted[side].append(self._offered[side].index(chosen))
        hit, repeat, size = run_network(FORECAST_FILE, *self._shown[side].evidence(self._quoted[side]))[0].T
        return dict(
            zip(self._offered[side], map(Prospect, sigmoid(hit), sigmoid(repeat), np.exp(size)), strict=True)
        )


class Showing:
    """The evidence on the offers of one side. Its factors only bring it to a like scale."""

    def __init__(self, offered: Sequence[Quoting]) -> None:
        answers, found = offered[0].point.drafts.answers, offered[0].point.drafts.found
        rows, drafts = np.array([own.row for own in offered]), np.array([own.point.draft for own in offered])
        places = answers.wordings[np.searchsorted(answers.sentences, rows)]
        plain, fits, persons = answers.plain(places), found.fit[:, places], answers.table.person_of[rows]
        centred = unit(plain - CENTRING * answers.plain(np.arange(answers.core)).mean(axis=0))
        centres = np.array([own.point.centre for own in offered])
        by_one = persons[:, None] == persons
        pairs = [
            3 * plain @ plain.T,
            3 * centred @ centred.T,
            3 * centres @ centres.T,
            3 * centres @ centred.T,
            3 * centred @ centres.T,
            logit(found.same[drafts][:, drafts]) / 2,
            logit(fits[drafts]) / 2,
            logit(fits[drafts].T) / 2,
            np.log(fits.T * found.standing @ fits + TINY) / 2,
            by_one,
            by_one & (np.abs(rows[:, None] - rows) <= 1),
        ]
        self._own, self._pairs = _features(offered, fits), np.stack(pairs, axis=2).astype(np.float32)

    def evidence(self, quoted: Sequence[int]) -> tuple[Vectors, Vectors, Vectors]:
        """On each offer, on each quoted one, and on each offer beside each quoted one."""
        return self._own, self._own[list(quoted)], self._pairs[:, list(quoted)]


def _features(offered: Sequence[Quoting], fits: np.ndarray) -> Vectors:
    """The first is the log of its point's size."""
    side, rows = offered[0].point.drafts, [own.row for own in offered]
    drafts, kept = np.array([own.point.draft for own in offered]), np.array([*side.worths])
    relevance, sizes = side.answers.relevance, side.people / np.sort(side.people[kept])[-LEADING:].sum()
    fit, sure, clarity = np.array([own.point.sentences[own.row] for own in offered]).T
    elsewhere = fits[kept] * (kept[:, None] != drafts)
    features = [
        np.log(sizes[drafts] + TINY),
        np.log(sizes[kept] @ fits[kept] + TINY),
        np.log(side.people[drafts] + TINY),
        np.log([own.point.worth / max(side.worths.values()) + TINY**2 for own in offered]) / 2,
        logit(side.found.standing[drafts]),
        logit(side.found.quality[drafts]),
        logit(fits[drafts, range(len(rows))]),
        logit(fit),
        elsewhere.sum(axis=0),
        logit(elsewhere.max(axis=0)),
        logit(sure.clip(max=1)),
        np.log(clarity + TINY) / 2,
        logit(relevance.scores[rows]),
        logit(relevance.judgement.verdicts[rows][:, [Verdict.ALONE, Verdict.COMMON]]),
        relevance.judgement.is_close[rows],
        np.log(side.answers.table.lengths[rows].clip(1)) - 3,
        np.full((len(rows), 2), [np.log(len(side.answers.rows)) - 4, relevance.is_narrow]),
    ]
    return np.column_stack(features).astype(np.float32)
