"""Whether a sentence speaks of what the question asks about: "lasts all day" speaks of battery life."""

from collections.abc import Sequence

import numpy as np

from blogsum.meaning.geometry import apart_from, sigmoid, unit
from blogsum.meaning.word_vectors import term_vectors
from blogsum.models.encoder import encode
from blogsum.pile import Pile
from blogsum.question import Question
from blogsum.words import Floats, terms

RELATED = 0.3
"""Two terms with a lower cosine have nothing to do with each other."""
ASPECT_MIDPOINT, ASPECT_SPREAD = 0.3, 0.05
FACT_MIDPOINT, FACT_SPREAD = 0.45, 0.15
NAMING_BONUS = 0.1
FEEDBACK = 1.0


def related_terms(pile: Pile, text: str) -> Floats:
    """For each term of the pile and each of the text: 1 if they are the same, less if they are related."""
    wanted = list(dict.fromkeys(terms(text)))
    likeness = np.clip((pile.term_vectors @ term_vectors(wanted).T - RELATED) / (1 - RELATED), 0, 1)
    for place, term in enumerate(wanted):
        if term in pile.tfidf.columns:
            likeness[pile.tfidf.columns[term], place] = 1
    return likeness.astype(np.float64)


def subject_of(question: Question) -> str | None:
    """The words that narrow the question down from the whole topic."""
    return question.text if question.factual else question.aspect


def subject_by_words(pile: Pile, question: Question) -> Floats:
    """For every sentence, how many of the subject's terms it holds, or holds a relative of."""
    subject = subject_of(question)
    if not subject or not terms(subject):
        return np.ones(len(pile))
    found: Floats = np.mean([pile.tfidf.best(column) for column in related_terms(pile, subject).T], axis=0)
    return found


def subject_by_vectors(pile: Pile, rows: Sequence[int], question: Question, by_words: Floats) -> Floats:
    """The probability that each sentence is on the subject."""
    subject = subject_of(question)
    if not subject:
        return np.ones(len(rows))
    vectors = pile.vectors(rows)
    asked, topic, aspect = encode([question.text, question.topic, subject])
    if question.factual:
        return sigmoid((vectors @ asked - FACT_MIDPOINT) / FACT_SPREAD)
    query = unit(apart_from(asked, topic) + aspect)
    # The sentences that match best show how these authors speak of the aspect.
    closest = np.argsort(-(vectors @ query))[: max(len(rows) // 10, 1)]
    query = unit(query + FEEDBACK * apart_from(vectors[closest].mean(axis=0), topic))
    likeness = vectors @ query + NAMING_BONUS * by_words[list(rows)]
    return sigmoid((likeness - ASPECT_MIDPOINT) / ASPECT_SPREAD)
