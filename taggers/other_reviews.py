"""The rest of a product's reviews, among which its labelled sample makes a large collection."""

from itertools import accumulate
from random import Random

from blogsum import Document
from taggers.labelled import Collection, origins_of
from taggers.sources import REVIEW_TABLES, SOURCES

SEED, CHARACTERS, AT_LEAST = 0, 900_000, 2
"""So much text is added to a sample, if the other reviews are so many times as many."""


def other_reviews(sample: Collection) -> list[Document]:
    """A table has each product's rows together."""
    origins = origins_of(sample)
    if not origins or (table := origins[0][0]) not in REVIEW_TABLES:
        return []
    rows, keys = list(SOURCES[table].documents()), {key for _, key in origins}
    first, *_, last = (at for at, row in enumerate(rows) if row.id in keys)
    others = [row for row in rows[first:last] if row.text and row.id not in keys]
    if len(others) < AT_LEAST * len(keys):
        return []
    Random(SEED).shuffle(others)
    totals = accumulate(len(row.text) for row in others)
    return [row for row, total in zip(others, totals, strict=True) if total <= CHARACTERS]
