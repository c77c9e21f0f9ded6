"""Whether a sentence speaks of what the question asks about: "lasts all day" speaks of battery life."""

from collections.abc import Sequence

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.meaning.geometry import apart_from, sigmoid
from blogsum.models.encoder import encode, unit
from blogsum.models.word_vectors import term_vectors
from blogsum.question import Question
from blogsum.text.words import Floats, terms

RELATED = 0.3
"""Two terms with a lower cosine have nothing to do with each other."""
ASPECT_SHARE, ASPECT_CEILING, ASPECT_SPREAD = 0.75, 0.55, 0.05
"""The bar for being on the aspect: this share of the closest sentences' cosine, up to a ceiling."""
ASPECT_FLOOR = 0.3
"""Below this cosine with the aspect itself, a sentence is not on it, however poor the others are."""
FACT_MIDPOINT, FACT_SPREAD = 0.45, 0.15
NAMING_BONUS = 0.2


def related_terms(table: SentenceTable, wanted: Sequence[str]) -> Floats:
    """For each term of the pile and each wanted one: 1 if they are the same, less if they are related."""
    likeness = np.clip((table.term_vectors @ term_vectors(wanted).T - RELATED) / (1 - RELATED), 0, 1)
    for place, term in enumerate(wanted):
        if term in table.tfidf.columns:
            likeness[table.tfidf.columns[term], place] = 1
    return likeness.astype(np.float64)


def subject_of(question: Question) -> str | None:
    """The words that narrow the question down from the whole topic."""
    return question.text if question.factual else question.aspect


def subject_by_words(table: SentenceTable, question: Question) -> Floats:
    """For every sentence, how many of the subject's terms it holds, or holds a relative of."""
    wanted = sorted(set(terms(subject_of(question) or "")))
    if not wanted:
        return np.ones(len(table))
    found: Floats = np.mean([table.tfidf.best(column) for column in related_terms(table, wanted).T], axis=0)
    return found


def subject_by_vectors(
    table: SentenceTable, rows: Sequence[int], question: Question, by_words: Floats
) -> Floats:
    """The probability that each sentence is on the subject."""
    subject = subject_of(question)
    if not subject:
        return np.ones(len(rows))
    if question.factual:
        return sigmoid((table.vectors(rows) @ encode([subject])[0] - FACT_MIDPOINT) / FACT_SPREAD)
    asked, topic, aspect = encode([f"the {subject} of {question.topic}", question.topic, subject])
    vectors, naming = table.point_vectors(rows), NAMING_BONUS * by_words[list(rows)]
    query = unit(apart_from(asked, topic) + aspect)
    first_look = vectors @ query + naming
    # The sentences that match best show how these authors speak of the aspect, if any of them do.
    closest = np.argsort(-first_look)[: max(len(rows) // 10, 1)]
    likeness = vectors @ unit(query + unit(vectors[closest].mean(axis=0) - vectors.mean(axis=0))) + naming
    bar = min(ASPECT_SHARE * float(np.median(likeness[closest])), ASPECT_CEILING)
    return sigmoid(np.minimum(likeness - bar, first_look - ASPECT_FLOOR) / ASPECT_SPREAD)
