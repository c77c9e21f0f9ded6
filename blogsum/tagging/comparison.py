"""Comparison inside a clause, after Jindal and Liu (2006).

Keywords pick the candidates, and the class sequential rules around each keyword are features of a
classifier built on Naive Bayes.
"""

from typing import TYPE_CHECKING

from blogsum.tagging.comparison_features import DEGREE_TAGS, comparison_features, keyword_features, keywords
from blogsum.tagging.linear import shipped_model
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import SUBJECTS, Word, relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

_ANALOGY = frozenset(
    {"alike", "as", "both", "comparable", "equal", "equivalent", "identical", "like", "match", "par"}
    | {"resemblance", "resemble", "same", "similar", "similarity", "similarly"}
)
_PREFERENCE = frozenset(
    {"advantage", "beat", "choose", "favor", "favour", "inferior", "outperform", "over", "prefer"}
    | {"preferable", "rather", "superior", "surpass", "than", "win", "winner"}
)


def comparison_relations(parse: "Doc") -> list[Relation]:
    """The clause that compares, if there is one: "Dunkin Donuts' coffee tasted better than Starbucks"."""
    words = words_of(parse)
    features = comparison_features(words)
    if not features:
        return []
    model = shipped_model("comparison")
    if model.scores(features)[0] <= 0:
        return []
    keyword = max(keywords(words), key=lambda word: model.scores(keyword_features(words, word))[0])
    path = (keyword, *keyword.ancestors())
    clause = next((word for word in path if word.child(*SUBJECTS)), path[-1])
    return [relation_over(words, clause.first, clause.last, Category.COMPARISON, _name(keyword))]


def _name(keyword: Word) -> str:
    if keyword.tag in DEGREE_TAGS or keyword.lemma in _PREFERENCE:
        return "preference"
    return "analogy" if keyword.lemma in _ANALOGY else "contrast"
