"""The documents that a question may use, and how often each has a word, as arrays."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from blogsum.index.layout import person_number
from blogsum.index.search import TOKENIZER, searchable, without_symbols
from blogsum.index_file import FIELDS, added_in_2, document_of
from blogsum.reading import Options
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
        self._by_number = (
            f"SELECT {FIELDS}, {added_in_2(connection, 'details')} FROM documents WHERE number = ?"
        )
        lists = connection.execute(
            f"""SELECT group_concat(number << 32 | neighbourhood),
                       group_concat(coalesce({added_in_2(connection, "person")}, 0))
                FROM documents INDEXED BY catalogue
                WHERE part NOT IN (SELECT number FROM parts WHERE NOT is_shown) AND (?1 OR NOT is_comment)
                    AND (?2 IS NULL OR date >= ?2) AND (?3 IS NULL OR date <= ?3)""",
            (options.comments, options.since, options.until),
        )
        both, people = map(numbers_in, lists.fetchone())
        order = np.argsort(both, kind="stable")
        self.numbers = both[order] >> 32
        self.neighbourhoods = both[order].astype(np.uint32)
        self.is_in_segment = np.ones(len(both), np.bool_)
        """The others are not used, but still show what their file is about."""
        self._people = people[order]
        self._mentions: dict[str, Mentions] = {}

    def __len__(self) -> int:
        return len(self.numbers)

    def leave_out(self, numbers: Longs) -> int:
        """Take them out of the segment, and give how many were still in it."""
        leaves = self.is_in_segment & np.isin(self.numbers, numbers)
        self.is_in_segment &= ~leaves
        return int(leaves.sum())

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

    def with_phrase(self, words: Sequence[str]) -> Mask:
        """Those that have the words side by side. No word holds a quote, so nothing can be query syntax."""
        query = "SELECT group_concat(rowid) FROM search WHERE search MATCH ?"
        return self._counts(self._numbers(query, f'"{searchable(" ".join(words))}"')) > 0

    def people(self, rows: Longs) -> Longs:
        """The `person_number` of each."""
        people = self._people[rows]
        for place in np.flatnonzero(people == 0):  # Format 1 did not store it.
            people[place] = person_number(self.document(rows[place]))
        return people

    def document(self, row: int) -> Document:
        return document_of(self._connection.execute(self._by_number, [int(self.numbers[row])]).fetchone())

    def _counts(self, numbers: Longs) -> Ints:
        size = int(self.numbers.max(initial=0)) + 1
        counts: Ints = np.bincount(numbers, minlength=size)[self.numbers].astype(np.int32)
        return counts

    def _numbers(self, query: str, *values: object) -> Longs:
        return numbers_in(self._connection.execute(query, values).fetchone()[0])


def numbers_in(listed: str | None) -> Longs:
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
