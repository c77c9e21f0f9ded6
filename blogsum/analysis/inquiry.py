"""One question put to one pile, with the cheap scores that it gives every sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from blogsum.analysis.focus import focus_on_topic
from blogsum.analysis.table import SentenceTable
from blogsum.meaning.polarity import NEGATIVE, POSITIVE, Polarity
from blogsum.meaning.stance import agreement
from blogsum.meaning.subject import subject_by_words
from blogsum.paper.ranking import Ranking, rank
from blogsum.question import Question
from blogsum.tagging.relations import Category
from blogsum.text.subjectivity import Lexicon
from blogsum.text.words import Floats, terms

MAINLY = 2


@dataclass(frozen=True, eq=False)
class Inquiry:
    table: SentenceTable
    polarity: Polarity
    question: Question
    lexicon: Lexicon
    without: frozenset[Category]
    """The taggers to leave out, as the paper does to measure one."""

    @cached_property
    def ranking(self) -> Ranking:
        return rank(self.table, self.question, self.lexicon)

    @cached_property
    def focus(self) -> Floats:
        return focus_on_topic(self.table, self.question)

    @cached_property
    def subject(self) -> Floats:
        return subject_by_words(self.table, self.question)

    @cached_property
    def objects_named(self) -> list[Floats]:
        """For each of the objects compared, the share of its terms that each sentence holds."""
        held = (
            [self.table.tfidf.holding(term) for term in terms(name)] for name in self.question.objects or ()
        )
        return [np.mean(masks or [np.ones(len(self.table), np.bool_)], axis=0) for masks in held]

    @cached_property
    def object_reviewed(self) -> int | None:
        """Which of the objects compared the documents are mainly about, if either."""
        first, second = (int(np.sum(named == 1)) for named in self.objects_named)
        return int(second > first) if max(first, second) >= MAINLY * min(first, second) else None

    def leaning(self, rows: Sequence[int]) -> Floats:
        """From -1 to 1, without a parse: toward the claim if the question has one, else toward the topic."""
        if self.question.claim:
            return 2 * agreement(self.polarity, rows, self.question.claim) - 1
        feeling = self.polarity.by_vectors(rows)
        return feeling[:, POSITIVE] - feeling[:, NEGATIVE]
