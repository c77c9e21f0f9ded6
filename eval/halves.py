"""Keeps the cases that constants were set on apart from the others."""

from collections.abc import Sequence

from blogsum.evaluation.cases import Case

HALVES = ("development", "held-out")


def half(cases: Sequence[Case], name: str | None) -> list[Case]:
    """Every other set of documents, in the order of the file."""
    groups: dict[frozenset[str], int] = {}
    numbers = [groups.setdefault(frozenset(d.text for d in case.documents), len(groups)) for case in cases]
    return [case for case, number in zip(cases, numbers, strict=True) if name in (None, HALVES[number % 2])]
