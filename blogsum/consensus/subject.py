"""Whether a sentence speaks of what the question asks about: "lasts all day" speaks of battery life."""

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judgement
from blogsum.models.point_encoder import encode_subjects, speak_of
from blogsum.question import Question
from blogsum.text.vectors import Vectors, logit, ridge, sigmoid
from blogsum.text.words import Floats, terms

MAY_ANSWER = 0.15
FINELY_ENCODED, ROUNDS = 400, 2
SETTLED = 0.9
"""Under 1, so that a sure sentence, which may be quoted, is in more doubt than a hopeless one."""
MEANING, WORDING, BIAS = 1.0, 1.0, 0.4
"""Tuned on development data. `python -m eval.tuning` searches from here."""
PLAIN, PLAIN_BIAS = 0.55, -0.6
"""A plain question is matched less surely than a part, so its odds count to this power, and start lower."""
OPENING = 0.8
"""What the first sentence of a document gains in log odds of answering one, over a much later sentence."""
NEAR = 3
"""In sentences: a reason is given this near to what it led to."""


def on_subject(judgement: Judgement, question: Question, promise: Floats) -> Floats:
    """The probability for each sentence that may answer, by its `promise`."""
    table, is_read = judgement.sample.table, judgement.sample.rows.astype(np.float64)
    if question.factual and question.polarity.sign:  # "Why do people return it?"
        found = _near(table, _speaks_of(judgement, question.text, is_read, True))
    elif subject := question.text if question.factual else question.aspect:
        found = _speaks_of(judgement, subject, promise, question.factual)
    else:
        found = np.ones(len(table))
    return (
        found * (1 - _speaks_of(judgement, question.excluded, promise)) ** 2 if question.excluded else found
    )


def _speaks_of(judgement: Judgement, subject: str, promise: Floats, is_plain: bool = False) -> Floats:
    table = judgement.sample.table
    rows, asked = np.flatnonzero(promise >= MAY_ANSWER), encode_subjects([subject])[0]
    related = table.related_terms(sorted(set(terms(subject)))).T
    by_words = sum(map(table.tfidf.best, related), np.zeros(len(table))) / max(len(related), 1)
    earliness = 1 / (1 + np.arange(len(table)) - np.searchsorted(table.document_of, table.document_of)) - 0.5

    def chances(cosines: Vectors) -> Floats:
        odds = MEANING * logit(speak_of(cosines)) + WORDING * by_words[rows]
        odds += PLAIN_BIAS if is_plain else BIAS
        found = np.zeros(len(table))
        found[rows] = sigmoid(PLAIN * odds + OPENING * earliness[rows] if is_plain else odds)
        return found

    if len(rows) <= FINELY_ENCODED:
        return chances(table.point_vectors(rows) @ asked)
    # Fine vectors go to the sentences in most doubt, and show how the rough ones err on this subject.
    rough, is_fine = judgement.glance.vectors(rows), np.zeros(len(table), np.bool_)
    features = np.column_stack([rough, by_words[rows], np.ones(len(rows))]).astype(np.float32)
    found = chances(estimates := rough @ asked)
    for _ in range(ROUNDS):
        doubt = promise * found * (1 - SETTLED * found) * ~is_fine
        is_fine[table.rows_worded_as(table.best_rows(doubt, FINELY_ENCODED // ROUNDS))] = True
        known = is_fine[rows]
        fine = table.point_vectors(rows[known]) @ asked
        cosines = estimates + features @ ridge(features[known], fine - estimates[known])
        cosines[known] = fine
        found = chances(cosines)
    return found


def _near(table: SentenceTable, own: Floats) -> Floats:
    found = own.copy()
    for step in range(1, min(NEAR + 1, len(table))):
        together = table.document_of[step:] == table.document_of[:-step]
        found[step:] = np.maximum(found[step:], own[:-step] * together)
        found[:-step] = np.maximum(found[:-step], own[step:] * together)
    return found
