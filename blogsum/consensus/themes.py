"""The themes that several points are facets of, each named in the authors' own words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.points import Point
from blogsum.models.point_encoder import encode_points, encode_subjects, speak_of
from blogsum.text.vectors import apart_from, unit
from blogsum.text.words import Floats, terms, verdict_terms

NAMES_FOR_A_POINT, SENTENCES_FOR_A_POINT = 4, 12
# Tuned on the themes of the development topics.
CENTRING, FEW = 0.6, 2
"""How much of what all the points share is set aside; less, where they are hardly more than so many."""
ONE_SUBJECT, AKIN = 0.6, 0.55
"""What two points gain in likeness by one noun as their subject, and the mean that joins two groups."""


def find_themes(table: SentenceTable, points: Sequence[Point], topic: str) -> dict[Point, str]:
    """The points are on one side, the largest first. Each is in one theme at most, which has two or more."""
    closest = [point.members[:SENTENCES_FOR_A_POINT] for point in points]
    table.analyses(chain(*closest))  # Much faster together than one by one.
    said = [Counter(name for row in rows for name in set(_nouns(table, row, topic))) for rows in closest]
    names = sorted(
        {name for own in said for name in sorted(sorted(own), key=lambda x: -own[x])[:NAMES_FOR_A_POINT]}
    )
    if len(points) < 2 or not names:
        return {}
    centres, subjects = np.array([point.centre for point in points]), encode_subjects(names)
    uses = np.array(
        [[own[name] / len(rows) for name in names] for own, rows in zip(said, closest, strict=True)]
    )
    plain, fits = apart_from(centres, encode_points([topic])[0]), speak_of(centres @ subjects.T) * uses
    distinct = unit(plain - CENTRING * plain.sum(axis=0) / (len(points) + FEW))
    likeness = distinct @ distinct.T + ONE_SUBJECT * np.minimum(fits[:, None], fits).max(axis=2)
    sizes, themes = np.sqrt([len(point.members) for point in points]), dict[Point, str]()
    for facets in _clusters(likeness):
        meant, used = (sizes[facets] @ own[facets] for own in (distinct @ subjects.T, np.sqrt(uses)))
        if (aptness := meant * np.sqrt(used)).max() > 0:
            themes |= {points[at]: names[aptness.argmax()] for at in facets}
            uses[:, aptness.argmax()] = 0
    return themes


def _clusters(likeness: Floats) -> list[list[int]]:
    """Those of two or more, by average linkage."""
    members = np.eye(len(likeness))
    while len(members) > 1:
        shares = members / members.sum(axis=1, keepdims=True)
        means = np.triu(shares @ likeness @ shares.T, 1)
        if means.max() < AKIN:
            break
        first, second = np.unravel_index(means.argmax(), means.shape)
        members[first] += members[second]
        members = np.delete(members, second, axis=0)
    return [np.flatnonzero(own).tolist() for own in members if own.sum() > 1]


def _nouns(table: SentenceTable, row: int, topic: str) -> Iterator[str]:
    """Alone and in pairs, as in "battery life"."""
    (analysis,), whole = table.analyses([row]), verdict_terms() | set(terms(topic))
    nouns = [own for own in analysis.parse if own.pos_ == "NOUN" and not whole.issuperset(terms(own.text))]
    yield from (noun.lower_ for noun in nouns)
    yield from (
        f"{first.lower_} {second.lower_}" for first, second in pairwise(nouns) if first.head == second
    )
