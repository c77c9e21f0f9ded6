"""The sentences on one side that may answer, laid out for grouping."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.verdicts import Verdict
from blogsum.models.point_encoder import DIMENSIONS, encode_points
from blogsum.text.vectors import Vectors, apart_from, logit, unit
from blogsum.text.words import Floats, Ints

MAY_ANSWER, SEED = 0.2, 0.25
"""The relevance from which a sentence may support a point, and from which it may found one."""
MOST_IN_CORE, MOST_SEEDS = 400, 250
"""Points are found among the surest answers, which get fine vectors. The others only join them."""
HANDFUL = 12
"""With this many seeds, a network counts as much as the cosine."""
CONTEXT, CENTRING, FEW = 0.25, 0.6, 5
"""How much a vector takes from its neighbours', and how much of what all share is removed."""


class Answers:
    """Each array has an entry for each of `rows`, which rise. `core` and `seeds` are places among them."""

    def __init__(
        self, table: SentenceTable, relevance: Relevance, rows: Ints, core: Ints, seeds: Ints
    ) -> None:
        self.table, self.relevance, self.rows, self.core, self.seeds = table, relevance, rows, core, seeds
        self.side = int(relevance.sides[rows[0]])
        self.sure = relevance.scores[rows].astype(np.float32)
        self.persons = table.person_of[rows]
        self.verdicts = relevance.judgement.verdicts[rows]
        numbers: dict[str, int] = {}
        self.wordings = np.array([numbers.setdefault(table.texts[row], len(numbers)) for row in rows])
        self.is_rough = np.isin(np.arange(len(rows)), core, invert=True)
        self.encoded = np.empty((len(rows), DIMENSIONS), np.float32)
        self.encoded[core] = table.point_vectors(rows[core])
        self.encoded[self.is_rough] = table.point_vectors(rows[self.is_rough], roughly=True)
        # A handful of answers on one aspect are more likely one point than several facets of it.
        ground = relevance.common_ground if len(seeds) > HANDFUL else relevance.topic
        self.plain = apart_from(self.encoded, encode_points([ground])[0])
        dependence = (1.5 - self.verdicts[:, Verdict.ALONE, None]).astype(np.float32)
        in_context = unit(self.plain + CONTEXT * dependence * self.beside(self.plain))
        shared = self.sure[seeds] @ in_context[seeds] / (self.sure[seeds].sum() + FEW)
        self.vectors = unit(in_context - CENTRING * shared)
        self._typical, self.sameness = in_context @ shared, float(shared @ shared)

    @cached_property
    def features(self) -> Vectors:
        """What is known of each by itself."""
        verdicts, judged = self.verdicts, self.relevance.parts["answers"][self.rows]
        return np.column_stack(
            [
                logit(self.sure),
                logit(verdicts[:, [Verdict.PRAISE, Verdict.CRITICISM]].min(axis=1)),
                verdicts[:, [Verdict.PRAISE, Verdict.CRITICISM]].max(axis=1) - judged,
                logit(verdicts[:, [Verdict.ALONE, Verdict.COMMON]]),
                np.log(self.table.lengths[self.rows]),
                self.relevance.judgement.is_close[self.rows],
                self._typical,
                np.log(self.table.sentence_counts[self.table.document_of[self.rows]]),
            ]
        ).astype(np.float32)

    def beside(self, values: Vectors) -> Vectors:
        """The sum over the answers just before and after each in its document, by nearness and sureness."""
        follows = np.diff(self.table.document_of[self.rows]) == 0
        nearness = (follows * np.exp((1 - np.diff(self.rows)) / 2)).astype(np.float32)[:, None]
        weighed, total = values * self.sure[:, None], np.zeros_like(values)
        total[1:] += nearness * weighed[:-1]
        total[:-1] += nearness * weighed[1:]
        return total


def answers_by_side(table: SentenceTable, relevance: Relevance) -> Iterator[Answers]:
    for side in np.unique(relevance.sides):
        scores = relevance.scores * (relevance.sides == side) * (relevance.scores >= MAY_ANSWER)
        surest = table.best_rows(scores * table.luck, MOST_IN_CORE)
        if seeds := [row for row in surest if scores[row] >= SEED][:MOST_SEEDS]:
            rows = np.flatnonzero(scores).astype(np.int32)
            core = (
                np.arange(len(rows)) if len(rows) <= MOST_IN_CORE else np.searchsorted(rows, sorted(surest))
            )
            yield Answers(
                table, relevance, rows, core.astype(np.int32), np.searchsorted(rows, seeds).astype(np.int32)
            )


def people_in(makes: Vectors, persons: Ints) -> Floats:
    """For each row, the sum over people of their likeliest sentence."""
    order = np.argsort(persons, kind="stable")
    firsts = np.flatnonzero(np.diff(persons[order], prepend=-1))
    people: Floats = np.maximum.reduceat(makes[:, order], firsts, axis=1).sum(axis=1)
    return people


def by_others(values: Vectors, persons: Ints) -> Floats:
    """For each column, the sum over the other columns of its person."""
    return np.array([np.bincount(persons, own)[persons] - own for own in values])
