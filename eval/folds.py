"""Keeps what the consensus method learned and was tuned on apart from what it is scored on."""

from collections.abc import Sequence
from functools import cache
from unittest.mock import patch

from blogsum.corpus import Corpus
from blogsum.evaluation.cases import Case
from blogsum.meaning.weights import Weights, load_weights
from taggers.ranker import Examples, train

FOLDS = 3
HALVES = ("development", "held-out")
MIN_SHARED_SENTENCES = 20


def half(cases: Sequence[Case], name: str | None) -> list[Case]:
    """Every other set of documents, in the order of the file. Constants were tuned on the first half."""
    groups: dict[frozenset[str], int] = {}
    numbers = [groups.setdefault(frozenset(d.text for d in case.documents), len(groups)) for case in cases]
    return [case for case, number in zip(cases, numbers, strict=True) if name in (None, HALVES[number % 2])]


def unseen_corpus(case: Case) -> Corpus:
    """The case's documents, with weights that were not trained on them."""
    texts = {line.strip() for document in case.documents for line in document.text.splitlines()}
    seen_in = [fold for fold, held in enumerate(_held_out()) if len(texts & held[1]) >= MIN_SHARED_SENTENCES]
    with patch(
        "blogsum.corpus.load_weights", return_value=weights_without(*seen_in) if seen_in else load_weights()
    ):
        return Corpus(case.documents)


@cache
def examples() -> Examples:
    return Examples()


@cache
def _held_out() -> list[tuple[set[str], set[str]]]:
    """For each fold, the names of its products and topics, and their sentences."""
    folds = [examples().products[fold::FOLDS] + examples().topics[fold::FOLDS] for fold in range(FOLDS)]
    return [({g.name for g in groups}, {text for g in groups for text in g.table.texts}) for groups in folds]


@cache
def weights_without(*folds: int) -> Weights:
    return train(examples(), {name for fold in folds for name in _held_out()[fold][0]})
