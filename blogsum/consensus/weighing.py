"""The small networks that weigh the evidence in grouping (taggers/grouping.md)."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors, sigmoid

FILE = "grouping.npz"
CELLS_AT_ONCE = 4000
"""So many fit the processor's cache."""


class Grid(NamedTuple):
    """Features of each row, of each column, and of each row with each column."""

    of_rows: Vectors
    of_columns: Vectors
    of_both: Sequence[np.ndarray]


def weigh(name: str, grid: Grid) -> Vectors:
    """A probability for each cell, by the network of this name, which has one hidden layer."""
    hidden, bias, output, output_bias = (load_weights()[f"{name}_{part}"] for part in range(4))
    rows, columns, both = np.split(hidden, np.cumsum([grid.of_rows.shape[1], grid.of_columns.shape[1]]))
    of_rows, of_columns = grid.of_rows @ rows + bias, grid.of_columns @ columns
    step, logits = CELLS_AT_ONCE // len(of_columns) + 1, []
    for at in (slice(first, first + step) for first in range(0, len(of_rows), step)):
        cells = np.stack([feature[at] for feature in grid.of_both], axis=-1, dtype=np.float32) @ both
        logits.append(np.maximum(cells + of_columns + of_rows[at, None], 0) @ output + output_bias)
    return sigmoid(np.concatenate(logits)).astype(np.float32)


@cache
def load_weights() -> dict[str, Vectors]:
    with np.load(resource("models", FILE)) as stored:
        return dict(stored)
