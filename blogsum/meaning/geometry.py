"""Small operations on sentence vectors."""

import numpy as np

from blogsum.models.encoder import Vectors
from blogsum.words import Floats


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled


def apart_from(vectors: Vectors, shared: Vectors) -> Vectors:
    """What is left when a shared direction is removed: all reviews of a lamp are alike in being about it."""
    direction = unit(shared)
    return unit(vectors - (vectors @ direction)[..., None] * direction)


def sigmoid(values: Floats | Vectors) -> Floats:
    return (1 + np.tanh(np.asarray(values, np.float64) / 2)) / 2
