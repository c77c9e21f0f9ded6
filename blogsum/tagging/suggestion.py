"""Advice, wishes, requests and imperatives."""

from typing import TYPE_CHECKING

from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import SUBJECTS, relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc


def suggestion_relations(parse: "Doc") -> list[Relation]:
    words = words_of(parse)
    for word in words:
        if word.lemma in ("should", "recommend", "suggest"):
            name = "advice"
        elif word.lemma in ("wish", "hope", "please"):
            name = "wish"
        elif word.dep == "ROOT" and word.tag == "VB" and not word.child(*SUBJECTS):
            name = "imperative"
        else:
            continue
        return [relation_over(words, 0, len(words) - 1, Category.SUGGESTION, name)]
    return []


def suggestion_strength(parse: "Doc") -> float:
    return 0.8 if suggestion_relations(parse) else 0.0
