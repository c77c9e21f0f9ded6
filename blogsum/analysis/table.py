"""Everything about a set of documents that depends on no question."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain, pairwise
from threading import Lock
from typing import Generic, TypeVar
from zlib import crc32

import numpy as np

from blogsum.analysis.parses import Analysis, Targets, analyze, find_targets
from blogsum.errors import BlogsumError
from blogsum.models.point_encoder import DIMENSIONS, encode_points
from blogsum.models.word_vectors import term_vectors
from blogsum.progress import track
from blogsum.text.document import Document
from blogsum.text.people import person_of
from blogsum.text.sentences import split
from blogsum.text.tfidf import TfIdf
from blogsum.text.vectors import Vectors
from blogsum.text.words import Floats, Ints, Mask, WordIndex, count_words

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
WORTH_WORKERS = 1200
"""Starting a worker process takes about as long as parsing half this many sentences."""
NOISE = 0.25
FEWEST_TO_A_TITLE = 3
RELATED = 0.3
"""Two terms with a lower cosine have nothing to do with each other."""


class SentenceTable:
    """Sentences are known by their row. Parses and vectors are made when first asked for, and kept."""

    def __init__(
        self, documents: Iterable[Document], population: int | None = None, is_partial: bool = False
    ) -> None:
        """Where the documents are a part of more: how many people theirs were drawn from, if by chance."""
        self.documents = _in_order(documents)
        found = [split(document) for document in track(self.documents, "Splitting", len(self.documents))]
        kept = [[sentence for sentence in sentences if not sentence.overlong] for sentences in found]
        self.overlong = [sentence for sentences in found for sentence in sentences if sentence.overlong]
        self.sentences = [sentence for sentences in kept for sentence in sentences]
        self.texts = [sentence.text for sentence in self.sentences]
        self.lengths: Ints = np.fromiter(map(count_words, self.texts), np.int32, len(self.texts))
        self.sentence_counts: Ints = np.fromiter(map(len, kept), np.int32, len(kept))
        self.document_of: Ints = np.repeat(np.arange(len(kept), dtype=np.int32), self.sentence_counts)
        self.author_of, self.persons = _numbered(map(person_of, self.documents))
        self.person_of: Ints = self.author_of[self.document_of]
        self.people = len(self.persons)
        self.population = max(population or 0, self.people)
        self.is_partial = is_partial and not population
        self.words = WordIndex(self.texts)
        self.tfidf = TfIdf(self.words)
        self._analyses = _Memo(analyze)
        self._targets = _Memo(self._find_targets)
        self._point_vectors = _Memo(encode_points)

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def opens_paragraph(self) -> Mask:
        follows = (
            before.document is own.document and own.document.text.count("\n", before.end, own.start) < 2
            for before, own in pairwise(self.sentences)
        )
        return ~np.fromiter(chain([False], follows), np.bool_, len(self))

    @cached_property
    def stretches(self) -> list[range]:
        """The rows of each document that has any, or of each of its passages."""
        places = [bisect_left(own.document.passages, (own.end,)) for own in self.sentences]
        ends = [
            0,
            *np.flatnonzero(np.diff(self.document_of) | np.diff(places).astype(np.int32)) + 1,
            len(self),
        ]
        return [range(start, end) for start, end in pairwise(ends) if end > start]

    @cached_property
    def luck(self) -> Floats:
        """A factor near 1 for each sentence, from its words. The top of a strict ranking makes one point."""
        hashes = np.fromiter((crc32(text.encode()) for text in self.texts), np.float64, len(self))
        return (-np.log((hashes + 0.5) / 2**32)) ** -NOISE

    @cached_property
    def term_vectors(self) -> Vectors:
        return term_vectors(list(self.tfidf.columns))

    @cached_property
    def headings(self) -> tuple[Ints, TfIdf]:
        """For each document, a row in an index of titles and file names."""
        return _indexed(f"{own.title or ''} {_folder_and_name(own.source)[1]}" for own in self.documents)

    @cached_property
    def categories(self) -> list[tuple[Ints, TfIdf]]:
        """Likewise, for each column with few and short values, such as the product's; and for the folders."""
        values = defaultdict(set)
        for document in self.documents:
            for name, value in document.fields.items():
                values[name].add(value)
        folders = _indexed(_folder_and_name(_folder_and_name(own.source)[0])[1] for own in self.documents)
        return [folders] * (folders[1].size > 1) + [
            _indexed(document.fields.get(name, "") for document in self.documents)
            for name, own in values.items()
            if len(own) <= max(len(self.documents) // FEWEST_TO_A_TITLE, 2)
        ]

    @cached_property
    def neighbourhoods(self) -> Ints:
        """For each document, a number that it shares with the others of its file, or else of its folder.

        Where a file's few titles name products or threads, each title is a neighbourhood.
        """
        sizes = Counter(document.source for document in self.documents)
        titles = Counter(source for source, _ in {(d.source, d.title) for d in self.documents})

        def key(document: Document) -> Hashable:
            if (size := sizes[document.source]) == 1:
                return _folder_and_name(document.source)[0]
            return document.source, document.title if titles[
                document.source
            ] * FEWEST_TO_A_TITLE <= size else None

        return _numbered(map(key, self.documents))[0]

    def related_terms(self, wanted: Sequence[str]) -> Floats:
        """For each term of the table and each wanted one: 1 if the same, less if related."""
        likeness = np.clip((self.term_vectors @ term_vectors(wanted).T - RELATED) / (1 - RELATED), 0, 1)
        for place, term in enumerate(wanted):
            if term in self.tfidf.columns:
                likeness[self.tfidf.columns[term], place] = 1
        return likeness.astype(np.float64)

    def analyses(self, rows: Iterable[int]) -> list[Analysis]:
        return self._analyses([self.texts[row] for row in rows])

    def targets(self, rows: Iterable[int]) -> list[Targets]:
        return self._targets([self.texts[row] for row in rows])

    def _find_targets(self, texts: Sequence[str]) -> list[Targets]:
        if len(self._analyses.missing(texts)) > WORTH_WORKERS:
            return find_targets(texts)
        return [analysis.targets for analysis in self._analyses(texts)]

    def point_vectors(self, rows: Iterable[int]) -> Vectors:
        found = self._point_vectors([self.texts[row] for row in rows])
        return np.array(found, np.float32).reshape(-1, DIMENSIONS)

    def rows_worded_as(self, rows: Iterable[int]) -> list[int]:
        """These rows in their order, each with the others that have its very words."""
        return [
            twin for text in dict.fromkeys(self.texts[row] for row in rows) for twin in self._rows_of[text]
        ]

    @cached_property
    def _rows_of(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, text in enumerate(self.texts):
            rows.setdefault(text, []).append(row)
        return rows

    def by_document(self, values: Floats | Ints | Mask) -> Floats:
        """The sum of a value over the sentences of each document."""
        return np.bincount(self.document_of, values, len(self.documents)).astype(np.float64)

    def one_for_each_person(self, rows: Ints) -> list[int]:
        """Each person's first, in the order given."""
        firsts: list[int] = rows[np.sort(np.unique(self.person_of[rows], return_index=True)[1])].tolist()
        return firsts

    def best_rows(self, scores: Floats, count: int) -> list[int]:
        """The rows that score highest and above zero, best first, with each wording once."""
        rows: dict[str, int] = {}
        above_zero = np.flatnonzero(scores > 0)
        for row in above_zero[np.argsort(-scores[above_zero], kind="stable")]:
            if len(rows) == count:
                break
            rows.setdefault(self.texts[row], int(row))
        return list(rows.values())


class _Memo(Generic[T]):
    """Works on a batch of texts, and on each text once."""

    def __init__(self, work: Callable[[Sequence[str]], Iterable[T]]) -> None:
        self._work = work
        self._done: dict[str, T] = {}
        self._lock = Lock()

    def missing(self, texts: Sequence[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if text not in self._done]

    def __call__(self, texts: Sequence[str]) -> list[T]:
        with self._lock:
            if new := self.missing(texts):
                self._done.update(zip(new, self._work(new), strict=True))
        return [self._done[text] for text in texts]


def _numbered(keys: Iterable[K]) -> tuple[Ints, list[K]]:
    """A number for each key, the same for equal ones; and the key of each number."""
    numbers: dict[K, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int32), list(numbers)


def _indexed(texts: Iterable[str]) -> tuple[Ints, TfIdf]:
    places, distinct = _numbered(texts)
    return places, TfIdf(WordIndex([text.replace("_", " ") for text in distinct]))


def _folder_and_name(source: str | None) -> tuple[str, str]:
    folder, _, name = (source or "").replace("\\", "/").rpartition("/")
    return folder, name


def _in_order(documents: Iterable[Document]) -> list[Document]:
    """Sorted, so that no answer depends on the order in which the documents came."""
    listed = list(documents)
    for document in listed:
        if not isinstance(document, Document):
            raise BlogsumError(
                f"Expected documents, but got {repr(document)[:60]}. Read files with blogsum.read(...), "
                'or wrap each text as blogsum.Document(id="1", text="...").'
            )
    distinct = sorted(dict.fromkeys(listed), key=lambda document: str(document.id))
    for name, times in Counter(document.id for document in distinct).most_common(1):
        if times > 1:
            raise BlogsumError(f"{times} different documents have the id {name!r}. Give each its own.")
    return distinct
