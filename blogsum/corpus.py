"""The library's way in."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from blogsum.answer import answer
from blogsum.document import Document
from blogsum.errors import BlogsumError
from blogsum.inquiry import Inquiry
from blogsum.meaning.polarity import Polarity
from blogsum.meaning.weights import load_weights
from blogsum.method import DEFAULT_WORDS, Method
from blogsum.pile import Pile
from blogsum.question import analyze_question
from blogsum.schema import load_schema, schema_for
from blogsum.subjectivity import load_lexicon
from blogsum.summary import Summary
from blogsum.tagging.relations import Category

E = TypeVar("E", bound=StrEnum)
MAX_WORDS = 10_000
PREPARED_AT_ONCE = 32
MAX_PREPARED = 30_000
"""Beyond this many sentences, analysing them all ahead would cost more memory than it saves time."""


class Corpus:
    """Documents that keep their analysis between questions. An answer never depends on earlier ones."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._pile = Pile(documents)
        self._polarity = Polarity(self._pile, load_weights())

    @property
    def documents(self) -> list[Document]:
        return self._pile.documents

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
        inquiry = Inquiry(self._pile, self._polarity, asked, load_lexicon(lexicon), removed)
        slots = load_schema(schema) if schema else schema_for(asked)
        return answer(inquiry, _member(Method, method, "method"), slots, max_words)

    def prepare(self) -> Iterator[float]:
        """Analyse the sentences ahead of any question, in short steps, yielding the share that is done."""
        total = min(len(self._pile), MAX_PREPARED)
        for first in range(0, total, PREPARED_AT_ONCE):
            rows = range(first, min(first + PREPARED_AT_ONCE, total))
            self._pile.vectors(rows)
            for analysis in self._pile.analyses(rows):
                analysis.own_relations  # noqa: B018 - reading it fills its cache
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


def _member(kind: type[E], name: str, what: str) -> E:
    try:
        return kind(name)
    except ValueError:
        raise BlogsumError(f"There is no {what} {name!r}. Choose from: {', '.join(kind)}.") from None
