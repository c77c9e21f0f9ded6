"""The probability that each answer makes each point, once the points are known (taggers/grouping.md)."""

import numpy as np

from blogsum.consensus.answers import Answers, by_others
from blogsum.consensus.same_point import with_cosine
from blogsum.consensus.weighing import Grid, weigh
from blogsum.text.vectors import Vectors, logit, unit
from blogsum.text.words import Floats, Ints

FOCUS, RIVALRY, ROUNDS = 2, 12, 2
"""These only shape features, which the network then weighs."""


def membership(answers: Answers, founders: Ints, grid: Grid) -> Vectors:
    cosines = answers.plain[founders] @ answers.plain.T
    makes = with_cosine(answers, weigh("member", grid), cosines, answers.sure)
    return np.where(
        answers.wordings[founders, None] == answers.wordings, np.maximum(makes, answers.sure), makes
    )


def describe_members(answers: Answers, founders: Ints, paired: Vectors, second: Floats) -> Grid:
    """`paired` is the probability that each answer in the core makes the point of each founder.

    `second` is the probability that each is an answer, at the second look.
    """
    core, vectors, sure = answers.core, answers.vectors, answers.sure
    weights = paired**FOCUS
    first = _closeness(weights, vectors, core)
    for _ in range(ROUNDS):
        weights = (
            paired * _shares(_closeness(weights, vectors, core)[:, core]) * sure[core]
        ) ** 0.5 * paired**0.5
    close = _closeness(weights, vectors, core)
    share = _shares(close)
    words = answers.table.tfidf.dense(answers.rows, answers.rows[core])
    by_words = _closeness(weights, words, core)
    in_all, mass = np.zeros_like(close), weights.sum(axis=1)
    in_all[:, core] = paired
    tightness = (close[:, core] * weights).sum(axis=1) / mass
    centres = unit(weights @ vectors[core])
    of_points = [
        np.log(mass),
        mass / mass.sum(),
        tightness,
        (centres @ centres.T - 2 * np.eye(len(centres))).max(axis=1).clip(0),
        np.full(len(mass), np.log(sure.sum() + 1)),
        np.full(len(mass), answers.sameness),
    ]
    of_answers: list[np.ndarray] = [
        answers.features,
        logit(second),
        answers.is_rough,
        close.max(axis=0),
        by_words.max(axis=0),
    ]
    of_both = [
        first,
        close,
        share,
        close - close.max(axis=0),
        (close - close.mean(axis=1, keepdims=True)) / (close.std(axis=1, keepdims=True) + 0.03),
        vectors[founders] @ vectors.T,
        by_words,
        by_words - by_words.mean(axis=0),
        (logit(in_all) + 2) * ~answers.is_rough,
        (in_all - in_all.max(axis=0)),
        answers.beside(share.T).T,
        np.log1p(by_others(share * close.clip(0) * sure, answers.persons).clip(0)),
    ]
    return Grid(
        np.column_stack(of_points).astype(np.float32), np.column_stack(of_answers).astype(np.float32), of_both
    )


def _closeness(weights: Vectors, vectors: Vectors, core: Ints) -> Vectors:
    """The cosine of each vector with each point's weighted sum, to which it has not itself been added."""
    totals = weights @ vectors[core]
    own, squares = np.zeros((len(weights), len(vectors)), np.float32), (vectors**2).sum(axis=1)
    own[:, core] = weights
    products = totals @ vectors.T
    lengths = (totals**2).sum(axis=1, keepdims=True) - 2 * own * products + own**2 * squares
    cosines: Vectors = (products - own * squares) / np.sqrt(lengths.clip(0) + 0.01)
    return cosines


def _shares(closeness: Vectors) -> Vectors:
    pull = np.exp(RIVALRY * closeness)
    shares: Vectors = pull / (pull.sum(axis=0) + np.exp(RIVALRY * 0.3).astype(np.float32))
    return shares
