"""The few hundred sentences that are worth encoding, and the fewer that are worth parsing."""

from zlib import crc32

import numpy as np

from blogsum.analysis.inquiry import Inquiry
from blogsum.meaning.polarity import NEGATIVE, NEUTRAL, POSITIVE
from blogsum.meaning.subject import subject_by_vectors
from blogsum.question import QuestionType
from blogsum.text.resources import word_list
from blogsum.text.words import Floats

ENCODED = 300
PARSED = 140
NOISE = 0.25
"""How far chance moves a sentence's log score. The top of a strict ranking would all make one point."""
FLOOR = 0.02
LONG_SENTENCE = 45
_COMMANDING = frozenset({"always", "be", "do", "don't", "get", "never"})
_WEAK_HINTS = ("better", "could", "must", "sure", "try", "want", "worth", "would")


def sample(inquiry: Inquiry) -> list[int]:
    """A sample of the likely answers, by words alone. The same sentences give the same sample."""
    table = inquiry.table
    likely = inquiry.focus * (inquiry.subject + FLOOR) * _kind_by_words(inquiry)
    likely *= np.minimum(LONG_SENTENCE / table.lengths, 1) ** 2 * (table.tfidf.best(table.tfidf.idf) > 0)
    luck = np.fromiter((crc32(text.encode(errors="replace")) for text in table.texts), np.float64, len(table))
    return table.best_rows(likely * (-np.log((luck + 0.5) / 2**32)) ** -NOISE, ENCODED)


def shortlist(inquiry: Inquiry, rows: list[int]) -> tuple[list[int], Floats]:
    """The best of the sample once its meaning is known, and how surely each is on the subject."""
    question = inquiry.question
    subject = subject_by_vectors(inquiry.table, rows, question, inquiry.subject)
    if question.type is QuestionType.REASON and question.polarity.sign:
        kind = (1 + inquiry.leaning(rows) * question.polarity.sign) ** 2
    else:
        kind = _kind_by_words(inquiry)[rows]
    best = np.argsort(-(inquiry.focus[rows] * subject * kind), kind="stable")[:PARSED]
    return [rows[place] for place in best], subject[best]


def _kind_by_words(inquiry: Inquiry) -> Floats:
    """How likely each sentence is the kind that the question asks for."""
    table, question = inquiry.table, inquiry.question
    if question.claim or (question.factual and not question.objects):
        return np.ones(len(table))
    if question.type is QuestionType.SUGGESTION:
        return _may_suggest(inquiry)
    feeling = inquiry.polarity.by_words
    column = {1: POSITIVE, -1: NEGATIVE}.get(question.polarity.sign)
    side = 1 - feeling[:, NEUTRAL] if column is None else feeling[:, column]
    if question.objects:
        first, second = inquiry.objects_named
        # The object that is named less is the one that tells a comparison: "brighter than the Blix".
        rarer = min(first, second, key=np.sum)
        return first * second + rarer / 4 + FLOOR * (1 if question.factual else side * (first + second))
    return side


def _may_suggest(inquiry: Inquiry) -> Floats:
    index = inquiry.table.words
    cued = index.total(index.among(word_list("suggestion-hints")) * (1 - 0.6 * index.among(_WEAK_HINTS)))
    opens = np.flatnonzero(np.diff(index.rows, prepend=-1))
    may_command = ~index.among(word_list("stop-words") - _COMMANDING)[opens]
    return FLOOR + np.minimum(0.9 * cued + 0.3 * may_command, 1)
