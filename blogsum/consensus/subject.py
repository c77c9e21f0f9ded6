"""Whether a sentence speaks of what the question asks about."""

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.facts import as_facts
from blogsum.consensus.judging import Judgement
from blogsum.consensus.matching import match_with
from blogsum.question import Question
from blogsum.text.words import Floats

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
    match, found = match_with(judgement, subject, promise), np.zeros(len(promise))
    found[match.rows] = as_facts(judgement, match) if is_plain else match.chances
    return found


def _near(table: SentenceTable, own: Floats) -> Floats:
    found = own.copy()
    for step in range(1, min(NEAR + 1, len(table))):
        together = table.document_of[step:] == table.document_of[:-step]
        found[step:] = np.maximum(found[step:], own[:-step] * together)
        found[:-step] = np.maximum(found[:-step], own[step:] * together)
    return found
