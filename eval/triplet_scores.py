"""How found triplets are matched with labelled ones, and scored (section 6 of TASTE)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from nltk.translate.gleu_score import sentence_gleu
from scipy.optimize import linear_sum_assignment

from blogsum.taste.triplets import Triplet

Found = TypeVar("Found")
Labelled = TypeVar("Labelled")

UNSCORED_WORDS = frozenset({"the", "a", "an", "is", "was", "were", "are", "s", "'s"})


@dataclass(frozen=True)
class Score:
    matched: int
    found: int
    labelled: int

    @property
    def precision(self) -> float:
        return self.matched / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.matched / max(self.labelled, 1)

    @property
    def f(self) -> float:
        return 2 * self.matched / max(self.found + self.labelled, 1)


def overlaps(found: str, labelled: str) -> bool:
    """The paper's matching: either text is a substring of the other."""
    found, labelled = found.lower(), labelled.lower()
    return bool(found) and (found in labelled or labelled in found)


def same_by_substring(found: Triplet, labelled: Triplet) -> bool:
    return (
        found.sentiment is labelled.sentiment
        and overlaps(found.target, labelled.target)
        and overlaps(found.opinion, labelled.opinion)
    )


def pair_off(
    found: Sequence[Found], labelled: Sequence[Labelled], same: Callable[[Found, Labelled], bool]
) -> list[tuple[Found, Labelled]]:
    """As many matching pairs as can be made with each item used once."""
    matches = np.array([[same(a, b) for b in labelled] for a in found]).reshape(len(found), len(labelled))
    rows, columns = linear_sum_assignment(matches, maximize=True)
    return [(found[i], labelled[j]) for i, j in zip(rows, columns, strict=True) if matches[i, j]]


def match(
    found: Sequence[Sequence[Found]],
    labelled: Sequence[Sequence[Labelled]],
    same: Callable[[Found, Labelled], bool],
) -> tuple[Score, list[tuple[Found, Labelled]]]:
    """The score over many sentences, and the pairs behind it."""
    pairs = [pair for a, b in zip(found, labelled, strict=True) for pair in pair_off(a, b, same)]
    return Score(len(pairs), sum(map(len, found)), sum(map(len, labelled))), pairs


def gleus(pairs: Iterable[tuple[str, str]]) -> list[float]:
    """GLEU (Wu et al. 2016) of each found text against its label, less determiners and copulas."""

    def words(text: str) -> list[str]:
        return [word for word in text.lower().split() if word not in UNSCORED_WORDS]

    return [sentence_gleu([words(labelled)], words(found)) for found, labelled in pairs]
