"""The themes that several points are facets of, each named in the authors' own words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.points import Point
from blogsum.models.point_encoder import encode_subjects, speak_of
from blogsum.text.words import terms, verdict_terms

NAMES_FOR_A_POINT, SENTENCES_FOR_A_POINT = 4, 12
FACET = 0.5
"""The probability of speaking of a theme that a point's closest sentences need, on average."""
USED = 0.15
"""The share of them that must hold its name."""


def find_themes(table: SentenceTable, points: Sequence[Point], topic: str) -> dict[Point, str]:
    """The points are on one side. Each is in one theme at most, and a theme has two or more."""
    closest = [point.members[:SENTENCES_FOR_A_POINT] for point in points]
    said = [Counter(name for row in rows for name in set(_nouns(table, row, topic))) for rows in closest]
    names = sorted(
        {name for own in said for name in sorted(sorted(own), key=lambda x: -own[x])[:NAMES_FOR_A_POINT]}
    )
    if len(points) < 2 or not names:
        return {}
    fits = speak_of(np.array([point.centre for point in points]), encode_subjects(names))
    uses = np.array(
        [[own[name] / len(rows) for name in names] for own, rows in zip(said, closest, strict=True)]
    )
    fits *= (fits >= FACET) * (uses >= USED)
    themes: dict[Point, str] = {}
    while (worth := fits.sum(axis=0) * (np.count_nonzero(fits, axis=0) > 1)).any():
        facets = np.flatnonzero(fits[:, best := worth.argmax()]).tolist()
        themes |= {points[at]: names[best] for at in facets}
        fits[facets] = 0
    return themes


def _nouns(table: SentenceTable, row: int, topic: str) -> Iterator[str]:
    """Alone and in pairs, as in "battery life"."""
    (analysis,), whole = table.analyses([row]), verdict_terms() | set(terms(topic))
    nouns = [own for own in analysis.parse if own.pos_ == "NOUN" and not whole.issuperset(terms(own.text))]
    yield from (noun.lower_ for noun in nouns)
    yield from (
        f"{first.lower_} {second.lower_}" for first, second in pairwise(nouns) if first.head == second
    )
