"""Precision, recall and F of a tagger, and the table that the tagger scripts print."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sklearn.metrics import precision_recall_fscore_support


class Scores(NamedTuple):
    precision: float
    recall: float
    f: float


def score(gold: Iterable[bool], tagged: Iterable[bool]) -> Scores:
    found = precision_recall_fscore_support(list(gold), list(tagged), average="binary", zero_division=0)
    return Scores(*found[:3])


def print_table(title: str, rows: Mapping[str, Scores]) -> None:
    print(f"| {title} | Precision | Recall | F |\n|---|---|---|---|")
    for name, scores in rows.items():
        print(f"| {name} | " + " | ".join(f"{value:.3f}" for value in scores) + " |")
    print()
