"""Small vectors for single terms, by which a search of every sentence finds "breakfast" for "food"."""

from collections.abc import Sequence
from functools import cache
from math import log1p

import numpy as np
from numpy.typing import NDArray

from blogsum.text.resources import resource
from blogsum.text.words import terms as terms_of

FILE = "word_vectors.npz"
SCALE = 256
"""The stored bytes are a unit vector's parts times this."""


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    with np.load(resource("models", FILE)) as stored:
        terms = stored["terms"].tobytes().decode().split("\n")
        return {term: row for row, term in enumerate(terms)}, stored["vectors"]


def term_vectors(terms: Sequence[str]) -> NDArray[np.float32]:
    """A unit vector for each term, and zeros for one that the table lacks."""
    rows, vectors = _table()
    found = np.array([rows.get(term, -1) for term in terms], np.intp)
    return np.where(found[:, None] >= 0, vectors[found], 0).astype(np.float32) / np.float32(SCALE)


def is_coined(name: str) -> bool:
    """Whether the table lacks all of its terms, as it does those of most brands."""
    return bool(np.all(rarity(terms_of(name)) == 1))


def rarity(terms: Sequence[str]) -> NDArray[np.float64]:
    """From 0 for the commonest term of English to 1 for one that the table lacks."""
    rows, _ = _table()
    return np.array([log1p(rows.get(term, len(rows))) / log1p(len(rows)) for term in terms])
