"""BlogSum's sentence score (Mithun and Kosseim): question similarity + topic similarity + |subjectivity|."""

from dataclasses import dataclass

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.question import Question
from blogsum.text.subjectivity import POLAR, Lexicon
from blogsum.text.words import Floats


@dataclass(frozen=True)
class Ranking:
    parts: dict[str, Floats]
    scores: Floats
    """Zero for a sentence that is no candidate."""


def rank(table: SentenceTable, question: Question, lexicon: Lexicon) -> Ranking:
    """Where the question takes a side, only sentences of that side are candidates."""
    parts = {
        "question similarity": table.tfidf.cosine(question.text),
        "topic similarity": table.tfidf.cosine(question.topic),
        "subjectivity": lexicon.subjectivity(table.words),
    }
    scores = np.abs(list(parts.values())).sum(axis=0)
    if question.polarity.sign:
        scores[parts["subjectivity"] * question.polarity.sign < POLAR] = 0
    return Ranking(parts, scores)
