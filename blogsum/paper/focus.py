"""Whether a sentence is about the topic, by rules, for the paper's methods."""

import numpy as np

from blogsum.analysis.focus import IN_FOCUS, Focus
from blogsum.analysis.parses import Analysis
from blogsum.analysis.table import SentenceTable
from blogsum.question import Question
from blogsum.tagging.words import Word, words_of
from blogsum.text.words import Mask, terms

OFTEN = 0.03
"""A post that names the topic in this share of its sentences is about it throughout."""
MEMORY = 3
"""For this many sentences after a passing mention, "it" may still be the topic."""

_OTHER_ONE = frozenset({"old", "older", "previous", "former", "last", "prior", "other", "earlier"})
_TIMES = frozenset({"day", "night", "week", "weekend", "month", "year", "time", "minute", "thing", "hand"})


def sentences_in_focus(table: SentenceTable, focus: Focus) -> Mask:
    named, documents = focus.naming.sentences, table.document_of
    in_passing = (table.by_document(named) < OFTEN * table.sentence_counts) & ~focus.naming.headings
    throughout = (focus.by_document >= IN_FOCUS) & ~(focus.is_named & in_passing)
    rows = np.arange(len(table))
    last = np.maximum.accumulate(np.where(named, rows, -1))
    in_focus: Mask = throughout[documents] | (
        (last >= 0) & (documents[last] == documents) & (rows - last <= MEMORY)
    )
    return in_focus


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
    return not goes_on and question.terms.isdisjoint(terms(rest))


def _is_another(noun: Word) -> bool:
    owners = [noun, *(child for child in noun.children if child.dep == "poss")]
    return any(
        child.text in _OTHER_ONE and (owner.child("poss") or child.text in ("previous", "former", "old"))
        for owner in owners
        for child in owner.children
    )
