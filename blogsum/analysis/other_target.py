"""Opinions of something other than the topic."""

from blogsum.analysis.focus import topic_terms
from blogsum.analysis.parses import Analysis
from blogsum.question import Question
from blogsum.tagging.words import Word, words_of
from blogsum.text.words import terms

_OTHER_ONE = frozenset({"old", "older", "previous", "former", "last", "prior", "other", "earlier"})
_TIMES = frozenset({"day", "night", "week", "weekend", "month", "year", "time", "minute", "thing", "hand"})


def is_about_another(analysis: Analysis, question: Question) -> bool:
    """Whether the main clause speaks of a rival or a forerunner, as in "My old lamp was awful"."""
    words = words_of(analysis.parse)
    root = next((word for word in words if word.head is word), None)
    subject = root and root.child("nsubj", "nsubjpass")
    if root is None or subject is None:
        return False
    noun = root.child("dobj") if subject.text in ("i", "we") else subject
    if noun is None or noun.lemma in _TIMES or not _is_another(noun):
        return False
    rest = " ".join(word.text for word in words[: noun.first] + words[noun.last + 1 :])
    goes_on = any(word.text in ("this", "these", "but", "than") for word in words)
    return not goes_on and topic_terms(question).isdisjoint(terms(rest))


def _is_another(noun: Word) -> bool:
    owners = [noun, *(child for child in noun.children if child.dep == "poss")]
    return any(
        child.text in _OTHER_ONE and (owner.child("poss") or child.text in ("previous", "former", "old"))
        for owner in owners
        for child in owner.children
    )
