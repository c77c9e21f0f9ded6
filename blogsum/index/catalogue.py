"""The documents that a question may use, and how often each has a word, as arrays."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from blogsum.index.search import TOKENIZER, without_symbols
from blogsum.reading import Options
from blogsum.reading.index_contents import FIELDS, added_in_2, document_of
from blogsum.text.document import Document
from blogsum.text.words import Ints, Mask

Longs = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Mentions:
    """Of one word, for each document."""

    in_text: Ints
    in_heading: Mask
    """In its title, or in the name of its file."""

    @property
    def anywhere(self) -> Mask:
        return (self.in_text > 0) | self.in_heading


class Catalogue:
    """A document is known by its row in these arrays.

    SQLite hands over each list of numbers as one string, which is ten times as fast as a row for each.
    """

    def __init__(self, connection: sqlite3.Connection, options: Options) -> None:
        self._connection = connection
        both = self._numbers(
            """SELECT group_concat(number << 32 | neighbourhood) FROM documents INDEXED BY catalogue
               WHERE part NOT IN (SELECT number FROM parts WHERE NOT is_shown) AND (?1 OR NOT is_comment)
                   AND (?2 IS NULL OR date >= ?2) AND (?3 IS NULL OR date <= ?3)""",
            options.comments,
            options.since,
            options.until,
        )
        both.sort()
        self.numbers = both >> 32
        self.neighbourhoods = both.astype(np.uint32)
        self._mentions: dict[str, Mentions] = {}

    def __len__(self) -> int:
        return len(self.numbers)

    def leave_out(self, numbers: Longs) -> int:
        """Before any word is looked up. Gives how many of them were still there."""
        is_kept = ~np.isin(self.numbers, numbers)
        self.numbers, self.neighbourhoods = self.numbers[is_kept], self.neighbourhoods[is_kept]
        return len(is_kept) - len(self)

    def mentions(self, stem: str) -> Mentions:
        """The stem is only ever a value that is looked up, so nothing in it can be query syntax."""
        if stem not in self._mentions:
            # A mention in a heading comes as a negative number. Format 1 kept the sign of a hashtag.
            found = self._numbers(
                "SELECT group_concat(iif(col = 'text', doc, -doc)) FROM occurrences WHERE term IN (?, ?)",
                stem,
                f"#{stem}",
            )
            self._mentions[stem] = Mentions(
                self._counts(found[found > 0]), self._counts(-found[found < 0]) > 0
            )
        return self._mentions[stem]

    def rows_with_rare(self, stem: str, most: int) -> Longs:
        """The documents that have the word; none if it is used more often than `most`, which is soon seen."""
        query = "SELECT group_concat(doc) FROM (SELECT doc FROM occurrences WHERE term = ? LIMIT ?)"
        found = self._numbers(query, stem, most + 1)
        if len(found) > most:
            return found[:0]
        rows: Longs = np.searchsorted(self.numbers[:-1], found)
        is_listed: Mask = self.numbers[rows] == found
        return rows[is_listed]

    def documents(self, rows: Sequence[int] | Longs) -> list[Document]:
        query = f"SELECT {FIELDS}, {added_in_2(self._connection, 'details')} FROM documents WHERE number = ?"
        numbers = self.numbers[np.asarray(rows, np.int64)].tolist()
        return [document_of(self._connection.execute(query, [number]).fetchone()) for number in numbers]

    def _counts(self, numbers: Longs) -> Ints:
        size = int(self.numbers.max(initial=0)) + 1
        counts: Ints = np.bincount(numbers, minlength=size)[self.numbers].astype(np.int32)
        return counts

    def _numbers(self, query: str, *values: object) -> Longs:
        [listed] = self._connection.execute(query, values).fetchone()
        return np.fromstring(listed or "", np.int64, sep=",")


def stems_of(words: Sequence[str]) -> dict[str, str]:
    """The stems under which the index files these words, each with a word that it came from."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.execute(f'CREATE VIRTUAL TABLE words USING fts5(word, tokenize="{TOKENIZER}")')
        scratch.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
        scratch.executemany(
            "INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(map(without_symbols, words))
        )
        return {stem: words[at] for stem, at in scratch.execute("SELECT term, doc FROM stems ORDER BY doc")}
