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
from blogsum.text.words import Floats, Mask

GLANCE_FILE = "judge_glance.onnx"
RIDGE, OWN_ODDS, STEPS = 0.3, 0.3, 12
"""For its corrections: their penalty, and the scale of its own log odds beside a unit vector. Set on the
development topics."""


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

    def corrected(self, verdicts: Floats, is_close: Mask) -> Floats:
        """These, with its own mended by how it differs from the reader on the sentences that both read.

        It errs alike on all who make one point, as when it does not know that a free upgrade is praise.
        """
        odds, vectors = self._found
        rows, features = (
            np.array(self._rows),
            np.hstack([vectors, OWN_ODDS * odds, np.ones_like(odds[:, :1])]),
        )
        is_known, verdicts = is_close[rows], verdicts.copy()
        weights = _fitted(features[is_known], odds[is_known], verdicts[rows[is_known]])
        verdicts[rows[~is_known]] = sigmoid(odds + features @ weights)[~is_known]
        return verdicts

    def vectors(self, rows: NDArray[np.integer]) -> Vectors:
        """Each lies near the vector that the point encoder would give. The rows are in some window."""
        return self._found[1][self._places[rows]] if len(rows) else np.zeros((0, DIMENSIONS), np.float32)

    @cached_property
    def _found(self) -> list[Vectors]:
        found = on_threads(lambda own: run_network(GLANCE_FILE, *own.inputs), self._windows, "Reading")
        return [np.vstack(part) for part in zip(*found, strict=True)]


def _fitted(features: Vectors, odds: Vectors, truth: Floats) -> Vectors:
    """A logistic regression for what to add to the log odds of each verdict.

    One bound on the curvature serves for every step and verdict (Böhning and Lindsay 1988).
    """
    step = np.linalg.inv(features.T @ features / 4 + RIDGE * np.eye(features.shape[1], dtype=np.float32))
    weights = np.zeros((features.shape[1], truth.shape[1]), np.float32)
    for _ in range(STEPS):
        errors = (truth - sigmoid(odds + features @ weights)).astype(np.float32)
        weights += step @ (features.T @ errors - RIDGE * weights)
    return weights
