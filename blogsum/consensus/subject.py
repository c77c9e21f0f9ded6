"""Whether a sentence speaks of what the question asks about: "lasts all day" speaks of battery life."""

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.models.encoder import encode
from blogsum.question import Question
from blogsum.text.vectors import apart_from, sigmoid, unit
from blogsum.text.words import Floats, terms

ENCODED = 400
FLOOR = 0.02
ASPECT_SHARE, ASPECT_CEILING, ASPECT_SPREAD = 0.75, 0.55, 0.05
"""The bar for being on the aspect: this share of the closest sentences' cosine, up to a ceiling."""
ASPECT_FLOOR = 0.3
"""Below this cosine with the aspect itself, a sentence is not on it, however poor the others are."""
FACT_MIDPOINT, FACT_SPREAD = 0.45, 0.15
NAMING_BONUS = 0.2


def on_subject(table: SentenceTable, question: Question, promise: Floats) -> tuple[Floats, bool]:
    """The probability for each sentence, and whether likely ones went unchecked.

    Only the likeliest are encoded: by their words, and by their `promise` as answers.
    """
    subject = question.text if question.factual else question.aspect
    if not subject or not (wanted := sorted(set(terms(subject)))):
        return np.ones(len(table)), False
    by_words = np.mean([table.tfidf.best(column) for column in table.related_terms(wanted).T], axis=0)
    rows = table.best_rows(promise * (by_words + FLOOR) * table.luck, ENCODED)
    if not rows:
        return np.zeros(len(table)), False
    if question.factual:
        found = sigmoid((table.vectors(rows) @ encode([subject])[0] - FACT_MIDPOINT) / FACT_SPREAD)
    else:
        found = _on_aspect(table, rows, subject, question.topic, NAMING_BONUS * by_words[rows])
    by_text = dict(zip((table.texts[row] for row in rows), found, strict=True))
    probabilities = np.array([by_text.get(text, 0) for text in table.texts], np.float64)
    return probabilities, bool(np.any((probabilities == 0) & (promise * by_words > 0.5)))


def _on_aspect(table: SentenceTable, rows: list[int], aspect: str, topic: str, bonus: Floats) -> Floats:
    asked, whole, part = encode([f"the {aspect} of {topic}", topic, aspect])
    vectors, query = table.distinctive_vectors(rows), unit(apart_from(asked, whole) + part)
    first_look = vectors @ query + bonus
    # The sentences that match best show how these authors speak of the aspect, if any of them do.
    closest = np.argsort(-first_look)[: max(len(rows) // 10, 1)]
    likeness = vectors @ unit(query + unit(vectors[closest].mean(axis=0) - vectors.mean(axis=0))) + bonus
    bar = min(ASPECT_SHARE * float(np.median(likeness[closest])), ASPECT_CEILING)
    return sigmoid(np.minimum(likeness - bar, first_look - ASPECT_FLOOR) / ASPECT_SPREAD)
