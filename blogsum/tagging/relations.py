"""The discourse relations that a sentence may carry."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    """BlogSum's six categories of relation, and suggestion, which is ours."""

    ATTRIBUTIVE = "attributive"
    TOPIC_OPINION = "topic-opinion"
    COMPARISON = "comparison"
    CONTINGENCY = "contingency"
    ILLUSTRATION = "illustration"
    ATTRIBUTION = "attribution"
    SUGGESTION = "suggestion"


@dataclass(frozen=True, slots=True)
class Relation:
    category: Category
    name: str
    """The finer relation ("reason", "contrast"), or the rule that found it ("heuristic 2")."""
    start: int
    end: int
    """The characters of the sentence that carry it, such as the "because…" clause."""
