"""Train the comparison classifier: `python -m taggers.comparison`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB

from blogsum.models.parser import parse
from blogsum.tagging.comparison_features import DEGREE_TAGS, PATTERN, comparison_features, keywords
from blogsum.tagging.linear import LinearModel
from blogsum.tagging.words import words_of
from taggers import ewt
from taggers.comparatives import Example, camera, jindal_liu

WEIGHTS = Path(__file__).with_name("models") / "comparison.npz"

MIN_CONFIDENCE = 0.6
MIN_SUPPORT = 4
"""In sentences. A share of the keyword's frequency would admit every pattern of a rare keyword."""
MIN_COUNT = 2
# These two were chosen by cross-validation on the training sentences.
REGULARIZATION = 0.05
MIN_RATIO = 0.7
"""Keeps a feature that is even between the classes alone, but may matter beside others."""

SPARSELY_LABELLED = "source=jindal-liu"
"""Given to Jindal and Liu's sentences in training, and never to a user's.

Their set leaves many comparisons unmarked. This feature takes that on, so the other weights need not.
"""
_SOURCE_SCALE = 3.0

THRESHOLD = -0.75
"""The score with the best F in cross-validation on camera train. It is folded into the bias."""

_EVERYDAY = frozenset(
    {"after", "ahead", "all", "before", "behind", "between", "close", "edge", "first", "half", "last"}
    | {"lead", "near", "nobody", "none", "one", "only", "other", "over", "step", "together", "top"}
)


class Case(NamedTuple):
    features: frozenset[str]
    """Empty for a sentence with no keyword."""
    is_comparison: bool


def cases(examples: Sequence[Example], *extra: str) -> list[Case]:
    features = [comparison_features(words_of(tree)) for tree in parse([example.text for example in examples])]
    return [
        Case(frozenset((*found, *extra) if found else ()), example.is_comparison)
        for found, example in zip(features, examples, strict=True)
    ]


def everyday_cases() -> list[Case]:
    """Web sentences whose only keywords are everyday words, taken to be no comparisons.

    Half of the camera sentences compare, so without these "close to my house" would be a comparison.
    """
    return [
        Case(frozenset(comparison_features(words)), is_comparison=False)
        for words in map(words_of, parse(list(ewt.sentences().values())))
        if all(word.lemma in _EVERYDAY and word.tag not in DEGREE_TAGS for word in keywords(words))
    ]


def mine_rules(candidates: Sequence[Case]) -> set[str]:
    """The class sequential rules: the patterns that are frequent, and mostly of one class."""
    counts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for case in candidates:
        counts[case.is_comparison].update(item for item in case.features if item.startswith(PATTERN))
    return {
        pattern
        for pattern, support in (counts[True] + counts[False]).items()
        if support >= MIN_SUPPORT
        and max(counts[True][pattern], counts[False][pattern]) >= MIN_CONFIDENCE * support
    }


def train(training: Sequence[Case], *, only_rules: bool = False, refit: bool = True) -> LinearModel:
    """Naive Bayes, with its log ratios then refitted by logistic regression (Wang and Manning 2012).

    Overlapping patterns make Naive Bayes count the same evidence many times, which refitting undoes.
    Jindal and Liu's own classifier is `only_rules` with no `refit`.
    """
    candidates = [case for case in training if case.features]
    rules = mine_rules(candidates)

    def kept(case: Case) -> list[str]:
        return [
            item for item in case.features if item in rules or not (only_rules or item.startswith(PATTERN))
        ]

    vectorizer = CountVectorizer(analyzer=kept, min_df=MIN_COUNT)
    matrix = vectorizer.fit_transform(candidates)
    rows = {feature: row for row, feature in enumerate(vectorizer.get_feature_names_out())}
    labels = [case.is_comparison for case in candidates]
    bayes = MultinomialNB().fit(matrix, labels)
    weights, bias = np.diff(bayes.feature_log_prob_, axis=0)[0], np.diff(bayes.class_log_prior_)
    if refit:
        scale = np.hypot(weights, MIN_RATIO)
        if SPARSELY_LABELLED in rows:
            scale[rows[SPARSELY_LABELLED]] = _SOURCE_SCALE
        regression = LogisticRegression(C=REGULARIZATION, solver="liblinear", random_state=0)
        regression.fit(matrix.multiply(scale).tocsr(), labels)
        weights, bias = regression.coef_[0] * scale, regression.intercept_ - THRESHOLD
    return LinearModel(["comparison"], rows, weights[:, None].astype(np.float32), bias.astype(np.float32))


if __name__ == "__main__":
    train(cases(jindal_liu(), SPARSELY_LABELLED) + cases(camera("train")) + everyday_cases()).save(WEIGHTS)
