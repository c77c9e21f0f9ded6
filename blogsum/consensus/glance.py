"""A quick reading of every sentence: its verdicts, and a rough point vector (taggers/judge.md)."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import Window
from blogsum.models.networks import on_threads, run_network
from blogsum.models.point_encoder import DIMENSIONS
from blogsum.text.vectors import Vectors, sigmoid
from blogsum.text.words import Floats

GLANCE_FILE = "judge_glance.onnx"


class Glance:
    """It reads when it is first asked, which for a small collection is never."""

    def __init__(self, windows: Sequence[Window], sentences: int) -> None:
        self._windows, self._rows = windows, [row for window in windows for row in window.rows]
        self._places = np.full(sentences, len(self._rows))
        self._places[self._rows] = range(len(self._rows))

    def verdicts(self) -> Floats:
        """For every row of the table; zeros for one that is in no window."""
        verdicts = np.zeros((len(self._places), len(Verdict)))
        verdicts[self._rows] = sigmoid(self._found[0])
        return verdicts

    def vectors(self, rows: NDArray[np.integer]) -> Vectors:
        """Each lies near the vector that the point encoder would give. The rows are in some window."""
        return self._found[1][self._places[rows]] if len(rows) else np.zeros((0, DIMENSIONS), np.float32)

    @cached_property
    def _found(self) -> list[Vectors]:
        found = on_threads(lambda own: run_network(GLANCE_FILE, *own.inputs), self._windows, "Reading")
        return [np.vstack(part) for part in zip(*found, strict=True)]
