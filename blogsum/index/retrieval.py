"""From a topic and a question to as many of the index's documents as one answer can use."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np

from blogsum.document import Document
from blogsum.index.catalogue import Catalogue, Longs
from blogsum.index.database import reading
from blogsum.index.matching import Matches, match
from blogsum.index.sense import Sense
from blogsum.question import Question, QuestionType, analyze_question
from blogsum.reading import Options, Reading, Source, gather
from blogsum.reading.options import options_from
from blogsum.reading.report import counted

MAX_CHARACTERS = 1_000_000
"""About 10,000 sentences, which add a sixth to the time of an answer."""
LEAST_CHARACTERS = 100
"""A shorter document counts as this long."""
EXAMINED = 3
"""Matches are looked at until they add up to so many times the room for them."""
BEST, NEARLY_BEST = 30, 0.5
"""So many matches at most show the topic's sense, each with this share of the third best's strength."""
SAMPLE = 300
STRENGTH_POWER, ANSWER_BONUS = 3, 20
_AT_ONCE = 250


class Retrieval(Reading):
    """The documents to use, with an account of how they were chosen."""

    index: str
    topic: str | None
    total: int
    """The index's documents, within the dates and with or without comments as asked."""
    matched: int
    set_aside: int
    """Matches that were looked at, and seem to mean something else by the topic's words."""
    is_sample: bool
    """Whether there were more matches than room."""

    @property
    def used(self) -> int:
        return len(self)

    @property
    def description(self) -> str:
        """Such as 'Of 9,000 documents in a.db, 40 matched "Zorb" and 38 were used (2 are about something else).'"""
        found = f'{self.matched:,} matched "{self.topic}" and ' if self.topic else ""
        reasons = [
            "a sample" * self.is_sample,
            f"{self.set_aside:,} seemed to be about something else" * bool(self.set_aside),
        ]
        why = "; ".join(filter(None, reasons))
        used = f"{self.used:,} {'was' if self.used == 1 else 'were'} used{why and f' ({why})'}"
        return f"Of {counted(self.total, 'document')} in {self.index}, {found}{used}."


class Index:
    """An index that `build` made. Each question sees it as it then is, even while it is being written."""

    def __init__(self, path: Source) -> None:
        self.path = Path(path).expanduser()
        with reading(self.path):
            pass

    def __len__(self) -> int:
        with reading(self.path) as connection:
            return int(connection.execute("SELECT total(size) FROM parts WHERE is_shown").fetchone()[0])

    def retrieve(
        self,
        topic: str | None = None,
        question: str | None = None,
        *,
        comments: bool = True,
        since: str | date | None = None,
        until: str | date | None = None,
        max_characters: int = MAX_CHARACTERS,
    ) -> Retrieval:
        """The documents on the topic, or on what the question names; with neither, a sample of all.

        Where more match than `max_characters` can hold, they are sampled, the likelier answers first.
        """
        asked = _understood(topic, question)
        with reading(self.path) as connection:
            catalogue = Catalogue(connection, options_from(comments, since, until))
            everything = np.ones(len(catalogue))
            matches = match(catalogue, asked) if asked else Matches(everything, everything > 0, everything)
            choice = _choose(catalogue, matches, asked.topic if asked else "", max_characters)
        distinct = gather(dict.fromkeys(choice.documents[row] for row in sorted(choice.documents)), Options())
        found = Retrieval(distinct, distinct.report, distinct.copies)
        found.index, found.topic = str(self.path), asked.topic if asked else None
        found.total, found.matched = len(catalogue), int(np.count_nonzero(matches.strength))
        found.set_aside = choice.set_aside
        found.is_sample = len(choice.documents) + choice.set_aside < found.matched
        return found


@dataclass
class _Choice:
    documents: dict[int, Document]
    set_aside: int = 0


def _understood(topic: str | None, question: str | None) -> Question | None:
    topic = " ".join((topic or "").split())
    if question is not None:
        return analyze_question(question, topic)
    return Question(topic, topic, QuestionType.OPEN) if topic else None


def _choose(catalogue: Catalogue, matches: Matches, topic: str, room: int) -> _Choice:
    choice = _Choice({})
    matched = np.flatnonzero(matches.strength)
    sense = None if matches.is_sure[matched].all() else _sense(catalogue, matches, matched, topic)
    patience = EXAMINED * room
    for rows in _in_turn(matches, matched):
        documents = catalogue.documents(rows)
        fits = matches.is_sure[rows] | (sense.fits(documents) if sense else True)
        for row, document, is_fit in zip(rows.tolist(), documents, fits, strict=True):
            size = max(len(document.text), LEAST_CHARACTERS)
            patience -= size
            if not is_fit:
                choice.set_aside += 1
            elif size <= room or not choice.documents:
                choice.documents[row] = document
                room -= size
        if room < LEAST_CHARACTERS * _AT_ONCE // 10 or patience <= 0:
            break
    return choice


def _in_turn(matches: Matches, matched: Longs) -> Iterator[Longs]:
    """In an order of weighted chance. The top of a strict ranking would be no fair count of what people say."""
    luck = np.random.default_rng(0).gumbel(size=len(matched))
    weights = STRENGTH_POWER * np.log(matches.strength[matched]) + ANSWER_BONUS * matches.answers[matched]
    order = matched[np.argsort(-(weights + luck))]
    return (order[first : first + _AT_ONCE] for first in range(0, len(order), _AT_ONCE))


def _sense(catalogue: Catalogue, matches: Matches, matched: Longs, topic: str) -> Sense:
    best = matched[np.argsort(-matches.strength[matched], kind="stable")[:BEST]]
    strengths = matches.strength[best]
    best = best[strengths >= NEARLY_BEST * strengths[:3][-1]]
    sample = np.unique(np.linspace(0, len(catalogue) - 1, SAMPLE).astype(np.int64))
    return Sense(topic, catalogue.documents(best), catalogue.documents(sample))
