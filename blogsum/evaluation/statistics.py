"""Confidence intervals and a paired test, for a mean over sets of each set's mean score."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

CONFIDENCE = 95
RESAMPLES = 1_000
TRIALS = 10_000
# Random draws are made this many at a time, so that memory does not grow with cases times trials.
BLOCK_DRAWS = 1_000_000
# Two differences this close are a tie, whatever rounding did to them.
TIE = 1e-12

Scores = NDArray[np.float64]
Average = Callable[[Scores], Scores]
"""Combines the sets' means, which lie along the first axis."""


def arithmetic(means: Scores) -> Scores:
    return np.asarray(means.mean(axis=0))


def geometric(means: Scores) -> Scores:
    return np.asarray(np.maximum(means, 0).prod(axis=0) ** (1 / len(means)))


def mean(sets: Sequence[Scores], average: Average = arithmetic) -> float:
    return float(average(np.array([scores.mean() for scores in sets])))


def interval(sets: Sequence[Scores], average: Average = arithmetic, seed: int = 0) -> tuple[float, float]:
    """The percentile bootstrap (Efron 1979), resampling the cases within each set."""
    random = np.random.default_rng(seed)
    means = [
        np.concatenate([random.choice(scores, shape).mean(axis=1) for shape in _blocks(RESAMPLES, scores)])
        for scores in sets
    ]
    tail = (100 - CONFIDENCE) / 2
    low, high = np.percentile(average(np.array(means)), [tail, 100 - tail])
    return float(low), float(high)


def paired_test(
    sets: Sequence[Scores], baseline: Sequence[Scores], average: Average = arithmetic, seed: int = 0
) -> float:
    """The two-sided p of approximate randomization (Noreen 1989): each case's two scores swap at random.

    Unlike the paired bootstrap, it claims no significance from a handful of cases.
    """
    random = np.random.default_rng(seed)
    ours, theirs = [], []
    for scores, others in zip(sets, baseline, strict=True):
        gaps = (scores - others) / len(scores)
        moved = np.concatenate([random.integers(2, size=shape) @ gaps for shape in _blocks(TRIALS, scores)])
        ours.append(scores.mean() - moved)
        theirs.append(others.mean() + moved)
    by_chance = np.abs(average(np.array(ours)) - average(np.array(theirs)))
    observed = abs(mean(sets, average) - mean(baseline, average))
    return (int((by_chance >= observed - TIE).sum()) + 1) / (TRIALS + 1)


def _blocks(rows: int, scores: Scores) -> Iterator[tuple[int, int]]:
    step = max(1, BLOCK_DRAWS // len(scores))
    return ((min(step, rows - start), len(scores)) for start in range(0, rows, step))
