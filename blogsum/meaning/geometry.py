"""Small operations on sentence vectors."""

import numpy as np

from blogsum.models.encoder import Vectors, unit
from blogsum.text.words import Floats


def apart_from(vectors: Vectors, shared: Vectors) -> Vectors:
    """What is left when a shared direction is removed: all reviews of a lamp are alike in being about it."""
    direction = unit(shared)
    return unit(vectors - (vectors @ direction)[..., None] * direction)


def sigmoid(values: Floats | Vectors) -> Floats:
    probabilities: Floats = (1 + np.tanh(np.asarray(values, np.float64) / 2)) / 2
    return probabilities
