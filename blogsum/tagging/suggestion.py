"""Suggestions: advice, needs, wishes, requests, proposals and imperatives.

The relation is ours, not the papers'. It is found by rules, as the labelled data is non-commercial.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from blogsum.tagging import advice, wishes
from blogsum.tagging.cues import Cue
from blogsum.tagging.imperatives import imperatives
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import Word, relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

MIN_STRENGTH = 0.5
_REPORTED = 0.5
_FEW_WORDS = 4
_SLIGHT = 0.8
"""Scales a suggestion of a few words, such as "Try it!", which tells a reader little."""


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


def _cues(words: list[Word]) -> Iterator[Cue]:
    found = list(imperatives(words))
    for word in words:
        for rules in (advice.RULES, wishes.RULES):
            for rule in rules.get(word.text) or rules.get(word.lemma, ()):
                if cue := rule(words, word):
                    found.append(cue)
    is_slight = found and sum(word.pos != "PUNCT" for word in words) <= _FEW_WORDS
    for cue in found:
        factor = (_REPORTED if _is_reported(cue.verb) else 1.0) * (_SLIGHT if is_slight else 1.0)
        yield cue._replace(strength=cue.strength * factor)


def _is_reported(verb: Word) -> bool:
    """What someone else suggested: "they said that we should wait"."""
    clause = verb.climb(("conj", "xcomp"))
    source = clause.head
    return (
        clause.dep == "ccomp"
        and source.lemma in ("say", "tell", "ask", "state")
        and source.tag not in ("VB", "VBP")
    )
