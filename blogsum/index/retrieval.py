"""From a topic and a question to as many of the index's documents as one answer can use."""

import sqlite3
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from blogsum.index.catalogue import Catalogue
from blogsum.index.matching import Matches, match
from blogsum.index.sampling import Sample, draw
from blogsum.index.segments import narrow
from blogsum.index_file import NO_COLUMNS, lacks_columns, reading, size_of
from blogsum.question import Question, QuestionType, analyze_question
from blogsum.reading import Note, Options, Reading, Source
from blogsum.reading.gathering import merged
from blogsum.reading.options import options_from
from blogsum.text.people import person_of
from blogsum.text.printable import counted
from blogsum.text.segment import Segment

MAX_CHARACTERS = 800_000
"""About 10,000 sentences."""


class Retrieval(Reading):
    """The documents to use, with an account of how they were chosen."""

    set_aside = 0
    """Always 0. The manual of release 0.1 names it, so programs may ask."""

    def __init__(
        self, database: str, topic: str | None, total: int, matches: Matches, sample: Sample
    ) -> None:
        # The same lines, piped in twice, may be stored twice.
        distinct = merged(list(dict.fromkeys(sample.documents)))
        super().__init__(distinct, distinct.report, distinct.copies)
        self.database, self.topic = database, topic
        self.total = total
        """The index's documents, within the dates, the conditions and the choice of comments."""
        self.matched = int(matches.is_match.sum())
        self.is_sample = not sample.is_complete
        """Whether there were more passages than room."""
        self.population = sample.population
        """How many people the documents' authors were drawn from by chance, if they were.

        A sample without one cannot be scaled, and its counts are minimums.
        """
        self._asked_for = int(matches.is_asked_for.sum())

    @property
    def used(self) -> int:
        return len(self)

    @property
    def description(self) -> str:
        """Such as 'Of 90,000 documents in a.db, 8,000 matched "Zorb" and 2,100 were used (a sample).'"""
        found = f'{self.matched:,} matched "{self.topic}" and ' if self.topic else ""
        why = " (a sample)" if self.is_sample else ""
        if self.population:
            drawn = counted(len(set(map(person_of, self))), "person", "people")
            who = " who name all that is asked about" if self._asked_for else ""
            why = f" (a sample: {drawn} of {self.population:,}{who})"
        used = f"{self.used:,} {'was' if self.used == 1 else 'were'} used{why}"
        return f"Of {counted(self.total, 'document')} in {self.database}, {found}{used}."


class Index:
    """An index that `build` made. Each question sees it as it then is, even while it is being written."""

    def __init__(self, path: Source) -> None:
        self.name = str(path)
        self.path = Path(path).expanduser()
        with reading(self.path):
            self.path = self.path.absolute()

    def __len__(self) -> int:
        with reading(self.path) as connection:
            return size_of(connection)

    def retrieve(
        self,
        topic: str | None = None,
        question: str | None = None,
        *,
        comments: bool = True,
        since: str | date | None = None,
        until: str | date | None = None,
        where: str | Sequence[str] | None = None,
        max_characters: int = MAX_CHARACTERS,
    ) -> Retrieval:
        """The documents on the topic, or on what the question names; with neither, a sample of all.

        Where they are longer than `max_characters`, only their `passages` round the topic are to be read.
        Where those are too, people are drawn by chance.
        """
        options = options_from(since, until, where=where, comments=comments)
        found = self.retrieve_for(understood(topic, question), options, max_characters)
        if options.where and not found.total:
            raise found.report.nothing_read()
        return found

    def retrieve_for(self, question: Question, options: Options, max_characters: int) -> Retrieval:
        """As `retrieve`, with its arguments analysed."""
        with reading(self.path) as connection:
            catalogue = Catalogue(connection, options)
            notes = list(self._narrow(connection, catalogue, options))
            matches = match(catalogue, question)
            sample = draw(catalogue, matches, max_characters)
        found = Retrieval(
            self.name, question.topic or None, int(catalogue.is_in_segment.sum()), matches, sample
        )
        found.report.notes += notes
        return found

    def _narrow(
        self, connection: sqlite3.Connection, catalogue: Catalogue, options: Options
    ) -> Iterator[Note]:
        """Apply the conditions, and account for all that the catalogue lacks."""
        if unwanted := size_of(connection) - len(catalogue):
            yield Note(self.name, f"left out {counted(unwanted, 'document')} {_why(options)}")
        if options.where:
            segment = Segment(options.where)
            for reason, count in narrow(connection, catalogue, segment).items():
                yield Note(self.name, f"{counted(count, 'document')}: {reason}")
            yield from (Note(self.name, remark) for remark in segment.remarks())
            if lacks_columns(connection):
                yield Note(self.name, NO_COLUMNS)


def understood(topic: str | None, question: str | None) -> Question:
    topic = " ".join((topic or "").split())
    if question is not None:
        return analyze_question(question, topic)
    return Question(topic, topic, QuestionType.OPEN)


def _why(options: Options) -> str:
    reasons = [
        "" if options.comments else "by --no-comments",
        "with no date, or one outside --since and --until" if options.since or options.until else "",
    ]
    return " or ".join(filter(None, reasons))
