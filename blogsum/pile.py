"""Everything about a set of documents that depends on no question."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from threading import Lock
from typing import Generic, TypeVar

import numpy as np

from blogsum.analysis import Analysis, analyze
from blogsum.document import Document
from blogsum.errors import BlogsumError
from blogsum.meaning.word_vectors import term_vectors
from blogsum.models.encoder import DIMENSIONS, Vectors, encode
from blogsum.progress import track
from blogsum.sentences import split
from blogsum.tfidf import TfIdf
from blogsum.words import Floats, Ints, WordIndex, count_words, words

T = TypeVar("T")
COPY_WORDS = 6
"""Two unsigned texts of this length are not the same by chance, as two of "Love it!" may be."""


class Pile:
    """Sentences are known by their row. Parses and vectors are made when first asked for, and kept."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.documents = _in_order(documents)
        found = [split(document) for document in track(self.documents, "Splitting", len(self.documents))]
        kept = [[sentence for sentence in sentences if not sentence.overlong] for sentences in found]
        self.overlong = [sentence for sentences in found for sentence in sentences if sentence.overlong]
        self.sentences = [sentence for sentences in kept for sentence in sentences]
        self.texts = [sentence.text for sentence in self.sentences]
        self.lengths: Ints = np.fromiter(map(count_words, self.texts), np.int32, len(self.texts))
        self.sentence_counts: Ints = np.fromiter(map(len, kept), np.int32, len(kept))
        self.document_of: Ints = np.repeat(np.arange(len(kept), dtype=np.int32), self.sentence_counts)
        people: dict[Hashable, int] = {}
        persons = [people.setdefault(_person(document), len(people)) for document in self.documents]
        self.people = len(people)
        self.person_of: Ints = np.array(persons, np.int32)[self.document_of]
        self.words = WordIndex(self.texts)
        self.tfidf = TfIdf(self.words)
        self._analyses = _Memo(analyze)
        self._vectors = _Memo(lambda texts: list(encode(texts)))

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def term_vectors(self) -> Vectors:
        return term_vectors(list(self.tfidf.columns))

    def analyses(self, rows: Iterable[int]) -> list[Analysis]:
        return self._analyses([self.texts[row] for row in rows])

    def vectors(self, rows: Iterable[int]) -> Vectors:
        return np.array(self._vectors([self.texts[row] for row in rows]), np.float32).reshape(-1, DIMENSIONS)

    def by_document(self, values: Floats | Ints) -> Floats:
        """The sum of a value over the sentences of each document."""
        return np.bincount(self.document_of, values, len(self.documents)).astype(np.float64)

    def best_rows(self, scores: Floats, count: int) -> list[int]:
        """The rows that score highest and above zero, best first, with each wording once."""
        rows: dict[str, int] = {}
        for row in np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > 0)]:
            if len(rows) == count:
                break
            rows.setdefault(self.texts[row], int(row))
        return list(rows.values())


class _Memo(Generic[T]):
    """Works on a batch of texts, and on each text once."""

    def __init__(self, work: Callable[[Sequence[str]], list[T]]) -> None:
        self._work = work
        self._done: dict[str, T] = {}
        self._lock = Lock()

    def __call__(self, texts: Sequence[str]) -> list[T]:
        with self._lock:
            if new := [text for text in dict.fromkeys(texts) if text not in self._done]:
                self._done.update(zip(new, self._work(new), strict=True))
        return [self._done[text] for text in texts]


def _in_order(documents: Iterable[Document]) -> list[Document]:
    """Sorted, so that no answer depends on the order in which the documents came."""
    listed = list(documents)
    for document in listed:
        if not isinstance(document, Document) or not isinstance(document.text, str):
            raise BlogsumError(
                f"Expected documents, but got {repr(document)[:60]}. Read files with blogsum.read(...), "
                'or wrap each text as blogsum.Document(id="1", text="...").'
            )
    distinct = sorted(dict.fromkeys(listed), key=lambda document: str(document.id))
    for name, times in Counter(document.id for document in distinct).most_common(1):
        if times > 1:
            raise BlogsumError(f"{times} different documents have the id {name!r}. Give each its own.")
    return distinct


def _person(document: Document) -> Hashable:
    """Who speaks: the author, or else the document, which its copies share."""
    if document.author and document.author.strip():
        return " ".join(document.author.casefold().split())
    if len(document.text.split(None, COPY_WORDS)) < COPY_WORDS:
        return (document.id,)
    return " ".join(words(document.text)), document.date
