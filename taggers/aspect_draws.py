"""Labelled answers to questions on an aspect, as the pipeline finds them in small and large collections."""

from collections.abc import Iterator

import numpy as np

from blogsum.analysis.candidate import Taggers
from blogsum.analysis.focus import find_focus
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.answers import answers_by_side
from blogsum.consensus.judging import Judge
from blogsum.consensus.relevance import find_relevance
from blogsum.question import Question, QuestionType
from blogsum.text.sentiment import Sentiment
from blogsum.text.subjectivity import load_lexicon
from taggers.draws import Draw, true_points
from taggers.labelled import Collection
from taggers.other_reviews import other_reviews

SIDES = {"P": Sentiment.POSITIVE, "N": Sentiment.NEGATIVE}
PARTS_OF_THE_REST = (6, 2, 1)
"""A sample is seen alone, and among a sixth, a half and all of the other reviews."""
ON_THE_ASPECT = 0.5
"""A point that its theme does not list, such as a lone reason, answers if it is this likely on the aspect."""


def aspect_draws(sample: Collection) -> Iterator[Draw]:
    if not sample.themes:
        return
    others, labelled = other_reviews(sample), {own.id for own in sample.documents}
    for count in sorted({0, *(len(others) // part for part in PARTS_OF_THE_REST)}):
        table = SentenceTable([*sample.documents, *others[:count]])
        judgement, focus = Judge(table)(sample.topic), find_focus(table, sample.topic)
        is_labelled = np.array([own.document.id in labelled for own in table.sentences])
        for side, polarity in SIDES.items():
            points = true_points(sample, table, side)
            for aspect, codes in sample.themes.items():
                if not points.keys() & codes:
                    continue
                question = Question("", sample.topic, QuestionType.REASON, polarity, aspect=aspect)
                taggers = Taggers(table, question, load_lexicon(), frozenset())
                relevance = find_relevance(judgement, focus, taggers)
                on_it = relevance.parts["subject"]
                makes = [
                    own for code, own in points.items() if code in codes or on_it[own].mean() > ON_THE_ASPECT
                ]
                for answers in answers_by_side(table, relevance):
                    if np.array(makes)[:, answers.rows[: answers.core]].any():
                        yield Draw(answers, np.array(makes), is_labelled)
