"""A question and its topic, as the model's input."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate

from blogsum.models.point_encoder import END, START, load_pieces
from blogsum.text.words import is_content, stem

MAX_WORD_PIECES = 5
_TOKEN = re.compile(r"\w+|\S")


class Naming(IntEnum):
    """How a word stands to the topic that was given."""

    NONE = 0
    IN_PART = 1
    IN_FULL = 2


MARKS = 2 * len(Naming)
"""Each naming, with and without a capital, which the word pieces do not show."""


@dataclass(frozen=True)
class Features:
    spans: list[tuple[int, int]]
    """Where each word or sign lies in the question."""
    starts: list[int]
    """The place of the first piece of each."""
    pieces: list[int]
    marks: list[int]


def features(text: str, topic: str) -> Features:
    matches = list(_TOKEN.finditer(text))
    tokens = [match[0] for match in matches]
    # A control character has no piece, and a word with none could not be labelled.
    pieces = [own or [END] for own in load_pieces()(tokens, MAX_WORD_PIECES)]
    marks = [
        2 * naming + (token != token.lower())
        for token, naming in zip(tokens, _namings(tokens, topic), strict=True)
    ]
    return Features(
        [match.span() for match in matches],
        list(accumulate(map(len, pieces), initial=1))[:-1],
        [START, *(piece for own in pieces for piece in own), END],
        [0, *(mark for mark, own in zip(marks, pieces, strict=True) for _ in own), 0],
    )


def _namings(tokens: list[str], topic: str) -> list[Naming]:
    """Where the whole name stands, its words mean nothing elsewhere: "What is bad in Breaking Bad?"."""
    said = [token.lower() for token in tokens]
    stems, name = stem(said), stem(_TOKEN.findall(topic.lower().removeprefix("the ").rstrip("?.! ")))
    starts = [at for at in range(len(stems)) if stems[at : at + len(name)] == name]
    if whole := {start + step for start in starts for step in range(len(name))}:
        return [Naming.IN_FULL if at in whole else Naming.NONE for at in range(len(stems))]
    return [
        Naming.IN_PART if own in name and is_content(word) else Naming.NONE
        for word, own in zip(said, stems, strict=True)
    ]
