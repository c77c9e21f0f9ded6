"""The sentences on one side that may answer, laid out for grouping."""

from collections.abc import Iterator

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.verdicts import MAY_ANSWER
from blogsum.models.point_encoder import DIMENSIONS, encode_points
from blogsum.text.vectors import Vectors, apart_from, ridge, unit
from blogsum.text.words import Floats, Ints

LIKELY_ANSWER = 0.25
"""The relevance that a side needs in its surest sentence."""
MOST_IN_CORE = 400
"""Points are found among so many, which get fine vectors. The others only join them."""
LUCK = 4
"""The core is drawn by chance, the surer the likelier. The very surest would all make a few points."""
HANDFUL = 12


class Answers:
    """Each wording stands once in `rows`, in its surest sentence. The first `core` of them are the core."""

    def __init__(self, table: SentenceTable, relevance: Relevance, scores: Floats, core: int) -> None:
        self.table, self.relevance = table, relevance
        self.sentences: Ints = np.flatnonzero(scores).astype(np.int32)
        """The rows of all, whether or not others have their words."""
        rows = np.array(table.best_rows(scores, len(table)), np.int32)
        places = {table.texts[row]: place for place, row in enumerate(rows)}
        wordings = np.array([places[table.texts[row]] for row in self.sentences])
        weights = np.bincount(wordings, scores[self.sentences] ** 2)
        order = np.argsort(-weights * table.luck[rows] ** LUCK, kind="stable")
        self.rows, self.core = rows[order], min(core, len(rows))
        self.weights: Floats = weights[order].astype(np.float64)
        self.wordings: Ints = np.argsort(order)[wordings].astype(np.int32)
        """For each of `sentences`, its place in `rows`."""
        self.side = int(relevance.sides[rows[0]])
        self._fine = table.point_vectors(self.rows[:core])
        self._glance = relevance.judgement.glance
        self._refining = (
            _fitted(self._glance.vectors(self.rows[:core]), self._fine) if len(rows) > core else None
        )
        # A handful of answers on one aspect are more likely one point than several facets of it.
        ground = relevance.common_ground if len(rows) > HANDFUL else relevance.topic
        self._ground = encode_points([ground])[0]

    def vectors(self, places: np.ndarray) -> Vectors:
        """Fine in the core. Outside it they are rough, less the errors that rough ones have in the core."""
        vectors, is_fine = np.empty((len(places), DIMENSIONS), np.float32), places < self.core
        vectors[is_fine] = self._fine[places[is_fine]]
        if self._refining is not None:
            vectors[~is_fine] = unit(self._glance.vectors(self.rows[places[~is_fine]]) @ self._refining)
        return vectors

    def plain(self, places: np.ndarray) -> Vectors:
        """Those, less what every answer says."""
        return apart_from(self.vectors(places), self._ground)


def _fitted(rough: Vectors, fine: Vectors) -> Vectors:
    """The matrix that takes the first to the second, while changing as little as it can."""
    return np.eye(DIMENSIONS, dtype=np.float32) + ridge(rough, fine - rough)


def answers_by_side(
    table: SentenceTable, relevance: Relevance, core: int = MOST_IN_CORE
) -> Iterator[Answers]:
    for side in np.unique(relevance.sides):
        scores = relevance.scores * (relevance.sides == side) * (relevance.scores >= MAY_ANSWER)
        if scores.max() >= LIKELY_ANSWER:
            yield Answers(table, relevance, scores, core)
