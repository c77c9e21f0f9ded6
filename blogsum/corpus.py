"""The library's way in."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from blogsum.analysis.aspect import Aspect
from blogsum.analysis.aspects import survey
from blogsum.analysis.candidate import Taggers
from blogsum.analysis.finding import find_topic
from blogsum.analysis.focus import find_focus
from blogsum.analysis.presence import is_present
from blogsum.analysis.table import SentenceTable
from blogsum.analysis.topic import completed
from blogsum.consensus.judging import Judge
from blogsum.consensus.verdicts import MAY_ANSWER, Verdict
from blogsum.errors import BlogsumError
from blogsum.method import DEFAULT_ASPECTS, DEFAULT_WORDS, Method
from blogsum.paper.schema import load_schema, schema_for
from blogsum.pipeline import answer, find_points
from blogsum.question import Question, QuestionType, analyze_question
from blogsum.reading import Reading
from blogsum.reading.given import given_documents
from blogsum.results import Summary
from blogsum.side_by_side import compare, split_between
from blogsum.tagging.relations import Category
from blogsum.tally import Tally
from blogsum.tallying import every_side, tally
from blogsum.text.document import Document
from blogsum.text.subjectivity import load_lexicon

E = TypeVar("E", bound=StrEnum)
Documents: TypeAlias = Iterable[Document | str | dict[str, Any]]
"""Or a pandas DataFrame or Series. All but Documents are cleaned as `read` cleans a table."""
MAX_WORDS = 10_000
PREPARED_AT_ONCE, ENCODED_AT_ONCE = 32, 200
MAX_PREPARED = 30_000
"""Beyond this many sentences, analysing them all ahead would cost more memory than it saves time."""


class Corpus:
    """Documents that keep their analysis between questions. An answer never depends on earlier ones."""

    def __init__(self, documents: Documents) -> None:
        read = documents if isinstance(documents, Reading) else given_documents(documents)
        self._table = SentenceTable(read, read.population, read.is_sample)
        self._judge = Judge(self._table)
        self._halves = lru_cache(1)(partial(split_between, self._table))
        self._skipped = () if read is documents else tuple(read.report.lines())

    @property
    def documents(self) -> list[Document]:
        return self._table.documents

    @property
    def people(self) -> int:
        """How many distinct authors there are; a document with no author counts as one."""
        return self._table.population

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
        asked, method = (
            completed(self._table, analyze_question(question, topic)),
            _member(Method, method, "method"),
        )
        removed = frozenset(_member(Category, name, "tagger") for name in without)
        taggers = Taggers(self._table, asked, load_lexicon(lexicon), removed)
        slots = load_schema(schema) if schema else schema_for(asked)
        with threadpool_limits(1, "blas"):  # The matrices are small; the cores are better spent on encoding.
            is_plain = method is not Method.CONSENSUS or schema or asked.factual
            if asked.objects and not is_plain and (halves := self._halves(asked.objects)):
                summary = compare(self._judge, halves, taggers, slots, max_words)
            else:
                summary = answer(self._judge, taggers, method, slots, max_words)
        return replace(summary, notices=(*self._skipped, *summary.notices))

    def points(
        self, *, topic: str | None = None, question: str | None = None, by: str | None = None
    ) -> Tally:
        """Every point that answers the question; with none, all criticism, praise and wishes.

        `by` counts the same points in each segment: a field, "month", "year", or such as "model=Dot,Show".
        """
        if question is None:
            asked = every_side(" ".join((topic or "").split()) or find_topic(self._table))
        else:
            asked = [completed(self._table, analyze_question(question, topic))]
        with threadpool_limits(1, "blas"):
            found = tally(
                self._judge, [Taggers(self._table, own, load_lexicon(), frozenset()) for own in asked], by
            )
        return replace(found, notices=(*self._skipped, *found.notices))

    def aspects(
        self, topic: str | None = None, limit: int = DEFAULT_ASPECTS, most_sentences: int = MAX_PREPARED
    ) -> list[Aspect]:
        """What most people praise or criticise. Past `most_sentences`, an even sample is analysed."""
        if limit < 1:
            raise BlogsumError(f"The limit is {limit!r}. Ask for one aspect or more.")
        topic, on_topic = (topic or "").strip(), np.ones(len(self._table))
        if topic:
            question = Question(f"What do people think of {topic}?", topic, QuestionType.OPEN)
            focus = find_focus(self._table, topic)
            if not is_present(self._table, question, focus):
                return []
            on_topic = focus.by_document[self._table.document_of]
        judgement = self._judge(topic)
        sides = judgement.verdicts[:, [Verdict.PRAISE, Verdict.CRITICISM]] * on_topic[:, None]
        found = survey(self._table, sides, topic, limit, most_sentences)
        is_partial = self._table.is_partial or judgement.sample.count(()).margin > 0
        return [replace(aspect, is_minimum=aspect.is_minimum or is_partial) for aspect in found]

    def prepare(self, topic: str | None = None) -> Iterator[float]:
        """Work ahead of the next question on the topic, in steps, yielding the share that is done."""
        table, total = self._table, min(len(self._table), MAX_PREPARED)
        found = None
        for question in every_side(topic) if topic else ():
            with threadpool_limits(1, "blas"):
                found = find_points(self._judge, Taggers(table, question, load_lexicon(), frozenset()))
            yield 0
        if found:  # A question on an aspect needs the vectors of its own few hundred opinions.
            opinions = found.relevance.judgement.verdicts[:, [Verdict.PRAISE, Verdict.CRITICISM]].max(axis=1)
            likely = table.best_rows(opinions * (opinions >= MAY_ANSWER), MAX_PREPARED)
            for first in range(0, len(likely), ENCODED_AT_ONCE):
                table.point_vectors(likely[first : first + ENCODED_AT_ONCE])
                yield 0
        _ = table.term_vectors  # Reading it fills its cache.
        for first in range(0, total, PREPARED_AT_ONCE):
            rows = range(first, min(first + PREPARED_AT_ONCE, total))
            _ = [analysis.own_relations for analysis in table.analyses(rows)]
            yield rows.stop / total


def summarize(
    documents: Documents,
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


def points(
    documents: Documents, *, topic: str | None = None, question: str | None = None, by: str | None = None
) -> Tally:
    """Every point that people make, with its count, the largest first."""
    return Corpus(documents).points(topic=topic, question=question, by=by)


def aspects(documents: Documents, *, topic: str | None = None, limit: int = DEFAULT_ASPECTS) -> list[Aspect]:
    """What most people praise or criticise, with the people on each side."""
    return Corpus(documents).aspects(topic, limit)


def _member(kind: type[E], name: str, what: str) -> E:
    try:
        return kind(name)
    except ValueError:
        raise BlogsumError(f"There is no {what} {name!r}. Choose from: {', '.join(kind)}.") from None
