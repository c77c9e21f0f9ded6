"""A linear model over named features, stored as plain arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from blogsum.text.resources import resource


@dataclass(frozen=True, slots=True)
class LinearModel:
    labels: Sequence[str]
    rows: dict[str, int]
    """The row of `weights` that each feature has."""
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]

    def scores(self, features: Iterable[str]) -> NDArray[np.float32]:
        """A score for each label. A feature counts once, however often it is given."""
        # Sorted, since the order of a set, and so the rounding of the sum, varies between runs.
        rows = sorted({row for row in map(self.rows.get, features) if row is not None})
        scores: NDArray[np.float32] = self.weights.take(rows, axis=0).sum(axis=0) + self.bias
        return scores

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            labels=np.array(self.labels),
            features=np.frombuffer("\n".join(self.rows).encode(), dtype=np.uint8),
            weights=self.weights.astype(np.float16),
            bias=self.bias,
        )

    @classmethod
    def load(cls, path: Path) -> "LinearModel":
        with np.load(path) as arrays:
            features = arrays["features"].tobytes().decode().split("\n")
            rows = dict(zip(features, range(len(features)), strict=True))
            return cls(arrays["labels"].tolist(), rows, arrays["weights"].astype(np.float32), arrays["bias"])


@cache
def shipped_model(name: str) -> LinearModel:
    return LinearModel.load(resource("models", f"{name}.npz"))
