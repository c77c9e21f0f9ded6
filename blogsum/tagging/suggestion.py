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
# Each factor scales the strength of a rule.
_REPORTED = 0.5
_NAMES_NOTHING = 0.6
"""A suggestion with no noun, such as "Please fix it", tells a reader little."""
_ASIDE = 0.6
_ASIDE_REACH = 15
_SUBORDINATE = 0.8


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
    names_nothing = found and not any(word.pos in ("NOUN", "PROPN") for word in words)
    for cue in found:
        factor = _NAMES_NOTHING if names_nothing else _standing(words, cue.verb)
        yield cue._replace(strength=cue.strength * (_REPORTED if _is_reported(cue.verb) else factor))


def _standing(words: list[Word], verb: Word) -> float:
    """Less than 1 when the suggestion is not what the sentence is about."""
    before = [word.text for word in words[max(verb.index - _ASIDE_REACH, 1) : verb.index]]
    if before.count("(") > before.count(")"):
        return _ASIDE
    return _SUBORDINATE if verb.dep in ("advcl", "relcl", "acl", "parataxis") else 1.0


def _is_reported(verb: Word) -> bool:
    """What someone else suggested: "they said that we should wait"."""
    clause = verb.climb(("conj", "xcomp"))
    source = clause.head
    return (
        clause.dep == "ccomp"
        and source.lemma in ("say", "tell", "ask", "state")
        and source.tag not in ("VB", "VBP")
    )
