"""Suggestions: advice, needs, wishes, requests, proposals and imperatives.

The relation is ours, not the papers'. It is found by rules, as the labelled data is non-commercial.
"""

from typing import TYPE_CHECKING

from blogsum.tagging import advice, obligation, wishes
from blogsum.tagging.cues import Cue
from blogsum.tagging.imperatives import imperatives
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.standing import standing, substance
from blogsum.tagging.words import Word, relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

MIN_STRENGTH = 0.5
_IN_BOTH = {modal: advice.RULES[modal] + wishes.RULES[modal] for modal in advice.RULES.keys() & wishes.RULES}
_RULES = advice.RULES | obligation.RULES | wishes.RULES | _IN_BOTH


def suggestion_relations(parse: "Doc") -> list[Relation]:
    """One relation for each clause that suggests, named after its kind: "wish" for "I'd love a timer"."""
    words = words_of(parse)
    best = {cue.verb: cue for cue in sorted(_cues(words), key=lambda cue: cue.strength)}
    return [
        relation_over(words, verb.first, verb.last, Category.SUGGESTION, cue.name)
        for verb, cue in sorted(best.items(), key=lambda item: item[0].index)
        if cue.strength >= MIN_STRENGTH
    ]


def suggestion_strength(parse: "Doc") -> float:
    """How sure the best rule is, from 0 to 1. Below `MIN_STRENGTH` the sentence is not tagged."""
    return max((cue.strength for cue in _cues(words_of(parse))), default=0.0)


def _cues(words: list[Word]) -> list[Cue]:
    found = list(imperatives(words))
    for word in words:
        for rule in _RULES.get(word.text) or _RULES.get(word.lemma, ()):
            if cue := rule(words, word):
                found.append(cue)
    scale = substance(words) if found else 1.0
    return [cue._replace(strength=cue.strength * min(scale, standing(words, cue.verb))) for cue in found]
