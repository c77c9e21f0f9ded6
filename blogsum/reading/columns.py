"""What a column holds, to judge by its heading and a sample of its values."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from blogsum.reading.dates import iso_day
from blogsum.reading.fields import MAX_NAME, cell, key, mentions, plain_name, ranks
from blogsum.reading.vendors import listed, values
from blogsum.text.addresses import addresses

SAMPLE = 500
"""The fields are found from so many records."""
_MAX_FIELD = 200
"""Characters in a value that is kept beside the text."""
_PROSE_WORDS = 4
"""Cells that average this many words are prose; product names, places and dates have fewer."""
_CHOICE_WORDS = 5
"""The longest of a scale's choices, such as "Neither agree nor disagree", or of a field's name."""
_QUESTION = re.compile(r"Q\d.*|.*\?.*|(\S+\s+){4}\S.*", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]\S*")


@dataclass
class Column:
    heading: str
    """Its name, or the question that a second header row gives it."""
    cells: dict[int, str]
    """By the number of each record that has the field."""

    @cached_property
    def filled(self) -> list[str]:
        return [one[:MAX_NAME] for one in map(str.strip, self.cells.values()) if one not in listed("empty")]

    @cached_property
    def answers(self) -> list[str]:
        return [value for value in self.filled if not values("no_answer").fullmatch(value)]

    @cached_property
    def words(self) -> float:
        """Words per filled cell; 0 for a column of numbers."""
        return len(_WORD.findall(" ".join(self.filled))) / max(len(self.filled), 1)

    @cached_property
    def is_varied(self) -> bool:
        return 2 * len(set(self.answers)) > len(self.answers)

    @cached_property
    def is_prose(self) -> bool:
        """Whether people wrote the values, and did not pick them from a list."""
        lengths = [len(value.split()) for value in self.answers]
        if not lengths or self.is_dates:
            return False
        sentences = sum(value.endswith((".", "!", "?")) and " " in value for value in self.answers)
        is_free = self.is_varied or max(lengths) > _CHOICE_WORDS
        return 2 * sentences >= len(lengths) or (is_free and sum(lengths) >= _PROSE_WORDS * len(lengths))

    @cached_property
    def is_dates(self) -> bool:
        dates = [len(value.split()) <= 10 and bool(iso_day(value, True)) for value in self.filled[:10]]
        return 2 * sum(dates) >= max(len(dates), 1)

    @property
    def is_short(self) -> bool:
        return all(len(value) <= _MAX_FIELD for value in self.filled)

    @property
    def is_question(self) -> bool:
        return bool(_QUESTION.fullmatch(self.heading))

    @property
    def is_asked(self) -> bool:
        """Whether it holds free answers under a question, or under a side such as "Cons"."""
        if not mentions(self._short_heading, "sides"):
            return self.is_question and self.is_prose and not self.is_personal
        has_phrases = any(len(_WORD.findall(value)) > 2 for value in self.answers)
        return self.is_prose or (self.is_varied and self.words > 0 and (has_phrases or not self.is_question))

    @property
    def is_unknown(self) -> bool:
        """Whether it may hold answers further down than the sample goes."""
        may_ask = self.is_question or mentions(self.heading, "sides") or mentions(self.heading, "text")
        return may_ask and len(self.cells) == SAMPLE and not self.filled

    @property
    def is_others(self) -> bool:
        """Whether it belongs to someone else's words, such as the owner's reply."""
        is_reply = mentions(self.heading, "owners") and mentions(self.heading, "answers")
        return (is_reply or mentions(self.heading, "others")) and "?" not in self.heading

    @property
    def is_personal(self) -> bool:
        """Whether it tells who someone is, or how to reach them."""
        name = self.heading
        if self.is_prose and self.is_question and len(name.split()) > _CHOICE_WORDS:
            name = ""  # "What do you think of your new phone?" asks for no number.
        is_person = key(self._short_heading) in ranks("people") or mentions(name, "identity")
        if mentions(name, "contact") or (is_person and mentions(name, "people")):
            return True
        return 2 * sum(_is_contact(self.heading, value) for value in self.filled[:50]) > len(self.filled[:50])

    @property
    def label(self) -> str:
        """The heading, as a paragraph to stand above an answer."""
        words = " ".join(self._short_heading.split())
        words = words if " " in words else plain_name(words).capitalize().replace("Q ", "Q")
        return words if words.endswith("?") else f"{words.rstrip('.:')}:"

    @property
    def _short_heading(self) -> str:
        return self.heading if self.is_question else self.heading.rpartition(".")[2]


def columns_of(records: Iterable[Mapping[str, object]], headings: Mapping[str, str]) -> dict[str, Column]:
    cells: dict[str, dict[int, str]] = {}
    for row, record in enumerate(records):
        for name, value in record.items():
            cells.setdefault(name, {})[row] = cell(value)
    return {name: Column(headings.get(name, name), own) for name, own in cells.items()}


@lru_cache(maxsize=4096)
def public(name: str, value: str) -> str:
    """The value, if it may be kept beside the text."""
    value = value.strip()
    return "" if len(value) > _MAX_FIELD or value in listed("empty") or _is_contact(name, value) else value


def _is_contact(name: str, value: str) -> bool:
    """A product's number may look like a telephone's, and its version like an IP address."""
    if (value.isalnum() and len(value) < 9) or ("@" not in value and mentions(name, "things")):
        return False
    return "://" in value or bool(values("contact").fullmatch(value) or any(addresses(value)))
