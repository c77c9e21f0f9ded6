"""Relations between the clauses of a sentence: the job that SPADE does in BlogSum.

A classifier trained on GUM labels each clause by how it hangs from the rest of the sentence.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from blogsum.tagging.clause_features import clause_features, clause_heads
from blogsum.tagging.linear import LinearModel, shipped_model
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import MAX_CHILDREN, NOUN_PARTS, SUBJECTS, Word, relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

CATEGORIES = {
    "attribution": Category.ATTRIBUTION,
    "contrast": Category.COMPARISON,
    "cause": Category.CONTINGENCY,
    "result": Category.CONTINGENCY,
    "evidence": Category.CONTINGENCY,
    "explanation": Category.CONTINGENCY,
    "background": Category.CONTINGENCY,
    "circumstance": Category.CONTINGENCY,
    "condition": Category.CONTINGENCY,
    "purpose": Category.CONTINGENCY,
    "elaboration": Category.ILLUSTRATION,
    "joint": Category.ILLUSTRATION,
    "disjoint": Category.ILLUSTRATION,
}
"""The category of each relation that the classifier tells apart."""

# Words near the start of a clause that make its relation one that GUM does not tell apart.
_FINER = {
    "cause": ("reason", {"because", "since", "as"}),
    "explanation": ("reason", {"because", "since"}),
    "result": ("consequence", {"so", "therefore", "thus", "hence", "consequently"}),
    "purpose": ("enablement", {"can", "could", "able", "allow", "enable", "let"}),
    "contrast": ("preference", {"rather", "instead"}),
}
_OPENING_WORDS = 4
_UNREAL = frozenset({"would", "'d", "could", "might"})

MIN_PROBABILITY = 0.28
"""Of a category, for a clause. Near the best mean F on GUM's development documents."""


def clause_relations(parse: "Doc", model: LinearModel | None = None) -> list[Relation]:
    """The relation of each dependent or joined clause, over that clause: "because they slice it"."""
    words = words_of(parse)
    found = list(_classified(words, model or shipped_model("clauses")))
    contrasts = {relation.start for relation in found if relation.category is Category.COMPARISON}
    found += (relation for relation in _marked_contrasts(words) if relation.start not in contrasts)
    return sorted(dict.fromkeys(found), key=lambda relation: relation.start)


def _classified(words: list[Word], model: LinearModel) -> Iterator[Relation]:
    heads = clause_heads(words)
    if not heads:
        return
    odds = np.exp([model.scores(clause_features(words, head)) for head in heads])
    for head, row in zip(heads, (odds / odds.sum(axis=1, keepdims=True)).tolist(), strict=True):
        name = (
            "contrast" if _sets_side_by_side(head) else _likeliest(dict(zip(model.labels, row, strict=True)))
        )
        if name:
            first = _start(words, head)
            finer = _finer_name(name, head, words[first : min(first + _OPENING_WORDS, head.last + 1)])
            yield relation_over(words, first, head.last, CATEGORIES[name], finer)


def _sets_side_by_side(head: Word) -> bool:
    """In the simple present, "while" contrasts: "Starbucks is great while Dunkin's stinks".

    GUM has too few such clauses for the classifier to tell them from "while I waited".
    """
    mark = head.child("mark")
    if mark is None or mark.text not in ("while", "whilst", "whereas"):
        return False
    # The tagger may read a verb in -s after a possessive as a plural noun.
    subject = head.child(*SUBJECTS, "poss")
    is_about_a_thing = subject is not None and subject.pos != "PRON"
    return mark.text == "whereas" or (is_about_a_thing and head.tag in ("VBZ", "VBP", "NNS"))


def _marked_contrasts(words: list[Word]) -> Iterator[Relation]:
    """A "but" inside a sentence, with or without a clause after it: "good food but rude staff"."""
    for word, following in pairwise(words[1:]):
        if word.text == "but" and word.dep == "cc" and following.text != "also":
            last = max(word.head.climb(NOUN_PARTS).last, following.last)
            yield relation_over(words, word.index, last, Category.COMPARISON, "contrast")
        elif (word.text, following.text) in (("rather", "than"), ("instead", "of")):
            last = following.head.last if word.text == "rather" else following.last
            yield relation_over(
                words, word.index, max(last, following.last), Category.COMPARISON, "preference"
            )


def _likeliest(probabilities: dict[str, float]) -> str | None:
    """The best relation of the best category. A category's relations pool their probability."""
    totals = dict.fromkeys(CATEGORIES.values(), 0.0)
    for name, category in CATEGORIES.items():
        totals[category] += probabilities[name]
    best = max(totals, key=totals.__getitem__)
    if totals[best] < MIN_PROBABILITY:
        return None
    return max((name for name in CATEGORIES if CATEGORIES[name] is best), key=probabilities.__getitem__)


def _start(words: list[Word], head: Word) -> int:
    """The parse hangs a conjunction from the clause before it, but a reader hears it as opening this one."""
    has_conjunction = head.dep == "conj" and head.first > 0 and words[head.first - 1].dep == "cc"
    return head.first - has_conjunction


def _finer_name(name: str, head: Word, opening: list[Word]) -> str:
    if name == "condition" and any(word.text in _UNREAL for word in head.head.children[:MAX_CHILDREN]):
        return "hypothetical"
    if name == "joint" and (head.head.dep == "conj" or head.child("conj")):
        return "list"
    finer, cues = _FINER.get(name, (name, set()))
    return finer if any(word.text in cues for word in opening) else name
