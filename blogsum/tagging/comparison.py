"""Comparison inside a clause."""

from typing import TYPE_CHECKING

from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc


def comparison_relations(parse: "Doc") -> list[Relation]:
    words = words_of(parse)
    for word in words:
        if word.tag in ("JJR", "RBR", "JJS") or word.lemma in (
            "than",
            "prefer",
            "compare",
            "superior",
            "beat",
        ):
            return [relation_over(words, 0, len(words) - 1, Category.COMPARISON, "comparison")]
    return []
