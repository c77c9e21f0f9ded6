"""BlogSum's sentence score (Mithun and Kosseim): question similarity + topic similarity + |subjectivity|."""

from dataclasses import dataclass

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.question import Question
from blogsum.text.subjectivity import POLAR, Lexicon
from blogsum.text.words import Floats


@dataclass(frozen=True)
class Ranking:
    question_similarity: Floats
    topic_similarity: Floats
    subjectivity: Floats
    scores: Floats
    """Zero for a sentence that is no candidate."""

    def parts(self, row: int) -> dict[str, float]:
        return {
            "question similarity": float(self.question_similarity[row]),
            "topic similarity": float(self.topic_similarity[row]),
            "subjectivity": float(self.subjectivity[row]),
        }


def rank(table: SentenceTable, question: Question, lexicon: Lexicon) -> Ranking:
    """Where the question takes a side, only sentences of that side are candidates."""
    question_similarity = table.tfidf.cosine(question.text)
    topic_similarity = table.tfidf.cosine(question.topic)
    subjectivity = lexicon.subjectivity(table.words)
    scores = question_similarity + topic_similarity + np.abs(subjectivity)
    if question.polarity.sign:
        scores[subjectivity * question.polarity.sign < POLAR] = 0
    return Ranking(question_similarity, topic_similarity, subjectivity, scores)
