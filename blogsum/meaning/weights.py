"""The consensus ranker's linear models (taggers/ranker.md)."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blogsum.text.resources import resource
from blogsum.text.words import Floats

FILE = "ranker.npz"
Features = NDArray[np.floating[Any]]
"""A row for each sentence."""


@dataclass(frozen=True, eq=False)
class Linear:
    matrix: Floats
    """A row for each feature and a last one for the intercept; a column for each class, or one for two."""

    def logits(self, features: Features) -> Floats:
        logits: Floats = features @ self.matrix[:-1] + self.matrix[-1]
        return logits

    def probabilities(self, features: Features) -> Floats:
        odds = np.exp(self.logits(features))
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares


@dataclass(frozen=True, eq=False)
class Weights:
    polarity_probe: Linear
    polarity_by_words: Linear
    polarity_by_vectors: Linear
    polarity_by_parses: Linear
    stance_probe: Linear
    stance_alone: Linear
    stance_among_others: Linear
    same_opinion: Linear
    same_argument: Linear


@cache
def load_weights() -> Weights:
    with np.load(resource("models", FILE)) as stored:
        return Weights(**{field.name: Linear(stored[field.name]) for field in fields(Weights)})
