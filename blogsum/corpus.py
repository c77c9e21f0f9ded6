"""The library's way in."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from blogsum.analysis.aspect import Aspect
from blogsum.analysis.aspects import survey
from blogsum.analysis.candidate import Taggers
from blogsum.analysis.focus import find_focus
from blogsum.analysis.presence import is_present
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge
from blogsum.consensus.verdicts import Verdict
from blogsum.errors import BlogsumError
from blogsum.method import DEFAULT_ASPECTS, DEFAULT_WORDS, Method
from blogsum.paper.schema import load_schema, schema_for
from blogsum.pipeline import answer
from blogsum.question import Question, QuestionType, analyze_question
from blogsum.results import Summary
from blogsum.tagging.relations import Category
from blogsum.text.document import Document
from blogsum.text.subjectivity import load_lexicon

E = TypeVar("E", bound=StrEnum)
MAX_WORDS = 10_000
ANY_TOPIC = "this product"
PREPARED_AT_ONCE = 32
MAX_PREPARED = 30_000
"""Beyond this many sentences, analysing them all ahead would cost more memory than it saves time."""


class Corpus:
    """Documents that keep their analysis between questions. An answer never depends on earlier ones."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._table = SentenceTable(documents)
        self._judge = Judge(self._table)

    @property
    def documents(self) -> list[Document]:
        return self._table.documents

    @property
    def people(self) -> int:
        """How many distinct authors there are; a document with no author counts as one."""
        return self._table.people

    def summarize(
        self,
        *,
        question: str,
        topic: str | None = None,
        max_words: int = DEFAULT_WORDS,
        method: Method | str = Method.CONSENSUS,
        schema: str | Path | None = None,
        lexicon: str | Path | None = None,
        without: Collection[Category | str] = (),
    ) -> Summary:
        """`schema` and `lexicon` are the user's own files; `without` names taggers to leave out."""
        if not isinstance(max_words, int) or not 1 <= max_words <= MAX_WORDS:
            raise BlogsumError(
                f"The word limit is {max_words!r}. Give a whole number from 1 to {MAX_WORDS:,}."
            )
        asked = analyze_question(question, topic)
        removed = frozenset(_member(Category, name, "tagger") for name in without)
        taggers = Taggers(self._table, asked, load_lexicon(lexicon), removed)
        slots = load_schema(schema) if schema else schema_for(asked)
        with threadpool_limits(1, "blas"):  # The matrices are small; the cores are better spent on encoding.
            return answer(self._judge, taggers, _member(Method, method, "method"), slots, max_words)

    def aspects(
        self, topic: str | None = None, limit: int = DEFAULT_ASPECTS, most_sentences: int = MAX_PREPARED
    ) -> list[Aspect]:
        """What most people praise or criticise. Past `most_sentences`, an even sample is analysed."""
        if limit < 1:
            raise BlogsumError(f"The limit is {limit!r}. Ask for one aspect or more.")
        topic, on_topic = (topic or "").strip(), np.ones(len(self._table))
        if topic:
            question = Question(f"What do people think of {topic}?", topic, QuestionType.OPEN)
            focus = find_focus(self._table, question)
            if not is_present(self._table, question, focus):
                return []
            on_topic = focus.by_document[self._table.document_of]
        judgement = self._judge(topic or ANY_TOPIC)
        sides = judgement.verdicts[:, [Verdict.PRAISE, Verdict.CRITICISM]] * on_topic[:, None]
        found = survey(self._table, sides, topic, limit, most_sentences)
        return [replace(aspect, is_minimum=aspect.is_minimum or judgement.is_partial) for aspect in found]

    def prepare(self) -> Iterator[float]:
        """Analyse the sentences ahead of any question, in short steps, yielding the share that is done."""
        total = min(len(self._table), MAX_PREPARED)
        # Reading these fills their caches.
        _ = load_lexicon(), self._table.term_vectors, self._table.headings
        for first in range(0, total, PREPARED_AT_ONCE):
            rows = range(first, min(first + PREPARED_AT_ONCE, total))
            self._table.vectors(rows)
            _ = [analysis.own_relations for analysis in self._table.analyses(rows)]
            yield rows.stop / total


def summarize(
    documents: Iterable[Document],
    *,
    question: str,
    topic: str | None = None,
    max_words: int = DEFAULT_WORDS,
    method: Method | str = Method.CONSENSUS,
    schema: str | Path | None = None,
    lexicon: str | Path | None = None,
) -> Summary:
    """Answer one question. For several on the same documents, keep a `Corpus`."""
    return Corpus(documents).summarize(
        question=question, topic=topic, max_words=max_words, method=method, schema=schema, lexicon=lexicon
    )


def aspects(
    documents: Iterable[Document], *, topic: str | None = None, limit: int = DEFAULT_ASPECTS
) -> list[Aspect]:
    """What most people praise or criticise, with the people on each side."""
    return Corpus(documents).aspects(topic, limit)


def _member(kind: type[E], name: str, what: str) -> E:
    try:
        return kind(name)
    except ValueError:
        raise BlogsumError(f"There is no {what} {name!r}. Choose from: {', '.join(kind)}.") from None
