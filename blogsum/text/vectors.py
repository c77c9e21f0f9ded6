"""Small operations on vectors of words and sentences."""

import numpy as np
from numpy.typing import NDArray

from blogsum.text.words import Floats

Vectors = NDArray[np.float32]


def unit(vectors: NDArray[np.floating]) -> Vectors:
    lengths = np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return np.asarray(vectors / lengths, np.float32)


def apart_from(vectors: Vectors, shared: Vectors) -> Vectors:
    """What is left when a shared direction is removed: all reviews of a lamp are alike in being about it."""
    direction = unit(shared)
    return unit(vectors - (vectors @ direction)[..., None] * direction)


def ridge(features: NDArray[np.floating], targets: NDArray[np.floating]) -> Vectors:
    """The weights of a linear regression, with a penalty of 1 on their squares."""
    penalty = np.eye(features.shape[1], dtype=np.float32)
    return np.linalg.solve(features.T @ features + penalty, features.T @ targets).astype(np.float32)


def sigmoid(values: NDArray[np.floating]) -> Floats:
    probabilities: Floats = (1 + np.tanh(np.asarray(values, np.float64) / 2)) / 2
    return probabilities


def logit(probabilities: NDArray[np.floating]) -> Floats:
    """Kept finite at 0 and 1."""
    return np.log((probabilities + 0.01) / (1.01 - probabilities)).astype(np.float64)
