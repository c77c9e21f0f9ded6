"""Whether a sentence is about the topic, which it need not name."""

import numpy as np

from blogsum.analysis import Analysis
from blogsum.pile import Pile
from blogsum.question import Question
from blogsum.tagging.words import Word, words_of
from blogsum.words import Floats, Mask, terms

IN_FOCUS = 0.4
"""The focus from which a schema's constraint holds."""
USUAL_NAMING = 0.12
"""Reviews of one product name it about this often, or more: the rest say "it"."""
ALL_ON_TOPIC = 0.7
"""Where this share of the documents name the topic, the others are about it too, however long."""
SILENT_WORDS = 700
"""After about this many words without the topic, a text has probably moved on."""
DENSE_NAMING = 0.08
"""A post that names the topic in this share of its sentences is about it throughout."""
MEMORY = 4
"""For about this many sentences after a passing mention, "it" may still be the topic."""

_OTHER_ONE = frozenset({"old", "older", "previous", "former", "last", "prior", "other", "earlier"})
_TIMES = frozenset({"day", "night", "week", "weekend", "month", "year", "time", "minute", "thing", "hand"})


def topic_terms(question: Question) -> set[str]:
    return set(terms(" ".join((question.topic, *(question.objects or ())))))


def naming(pile: Pile, question: Question) -> Mask:
    """Which sentences hold a word of the topic."""
    wanted = topic_terms(question)
    return pile.tfidf.dot(np.array([term in wanted for term in pile.tfidf.columns], np.float64)) > 0


def focus_on_topic(pile: Pile, question: Question) -> Floats:
    """For each sentence, from 0 to 1: by its own words, its title, the sentences before it, and its source."""
    named = naming(pile, question)
    announced = announcing(pile, topic_terms(question))
    times_named = pile.by_document(named.astype(np.float64))
    if not (announced.any() or named.any()):
        return np.ones(len(pile))  # Nothing sets one sentence apart; `is_present` judges the whole.
    sentences = np.maximum(pile.sentence_counts, 1)
    silence = np.exp(-pile.by_document(pile.lengths) / SILENT_WORDS)
    by_neighbours = _by_neighbours(pile, announced | (times_named > 0), silence)
    by_document = np.maximum.reduce([announced, times_named / sentences / DENSE_NAMING, by_neighbours])
    rows = np.arange(len(pile))
    last_named = np.maximum.accumulate(np.where(named, rows, -1))
    recent = (last_named >= 0) & (pile.document_of[last_named] == pile.document_of)
    by_mention = np.where(recent, np.exp((last_named - rows) / MEMORY), 0)
    return np.maximum(np.minimum(by_document, 1)[pile.document_of], by_mention)


def announcing(pile: Pile, wanted: set[str]) -> Mask:
    """Which documents have one of the terms in their title or the name of their file, as in alexa.tsv."""
    places, index = pile.headings
    return np.logical_or.reduce([np.zeros(index.size, np.bool_), *map(index.holding, wanted)])[places]


def _by_neighbours(pile: Pile, naming_documents: Mask, silence: Floats) -> Floats:
    """How surely a document is on the topic because its neighbours are."""
    groups = pile.neighbourhoods
    share = (np.bincount(groups, naming_documents) / np.bincount(groups))[groups]
    likely = np.minimum(np.sqrt(share / USUAL_NAMING), 1) * silence
    sure: Floats = np.maximum(likely, (share / ALL_ON_TOPIC) ** 2 * (np.bincount(groups)[groups] > 1))
    return sure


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
