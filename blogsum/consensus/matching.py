"""How close sentences are to a subject: "lasts all day" is close to battery life."""

from typing import NamedTuple

import numpy as np

from blogsum.consensus.judging import Judgement
from blogsum.consensus.verdicts import MAY_ANSWER
from blogsum.models.point_encoder import encode_subjects, speak_of
from blogsum.text.vectors import Vectors, logit, ridge, sigmoid
from blogsum.text.words import Floats, terms

FINELY_ENCODED, ROUNDS = 400, 2
SETTLED = 0.9
"""Under 1, so that a sure sentence, which may be quoted, is in more doubt than a hopeless one."""
MEANING, WORDING, BIAS = 1.0, 1.0, 0.4
"""Tuned on development data. `python -m eval.tuning` searches from here."""


class Match(NamedTuple):
    """The other fields have an entry for each of the rows."""

    rows: np.ndarray
    vectors: Vectors
    cosines: Vectors
    by_words: Floats

    @property
    def chances(self) -> Floats:
        """The probabilities that they speak of the subject."""
        return sigmoid(MEANING * logit(speak_of(self.cosines)) + WORDING * self.by_words + BIAS)


def match_with(judgement: Judgement, subject: str, promise: Floats) -> Match:
    """For the sentences that may answer, by their `promise`."""
    table = judgement.sample.table
    rows, asked = np.flatnonzero(promise >= MAY_ANSWER), encode_subjects([subject])[0]
    related = table.related_terms(sorted(set(terms(subject)))).T
    by_words = sum(map(table.tfidf.best, related), np.zeros(len(table)))[rows] / max(len(related), 1)
    is_few = len(rows) <= FINELY_ENCODED
    vectors = table.point_vectors(rows) if is_few else judgement.glance.vectors(rows)
    match = first = Match(rows, vectors, vectors @ asked, by_words)
    # Fine vectors go to the sentences in most doubt, and show how the rough ones err on this subject.
    features = np.column_stack([vectors, by_words, np.ones(len(rows))]).astype(np.float32)
    is_fine, found = np.zeros(len(table), np.bool_), np.zeros(len(table))
    for _ in range(0 if is_few else ROUNDS):
        found[rows] = match.chances
        doubt = promise * found * (1 - SETTLED * found) * ~is_fine
        is_fine[table.rows_worded_as(table.best_rows(doubt, FINELY_ENCODED // ROUNDS))] = True
        known = is_fine[rows]
        fine = table.point_vectors(rows[known]) @ asked
        cosines = first.cosines + features @ ridge(features[known], fine - first.cosines[known])
        cosines[known] = fine
        match = first._replace(cosines=cosines)
    return match
