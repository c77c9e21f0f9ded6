"""The targets and opinion words of a sentence, as runs of text that a format can style."""

import re
from collections.abc import Iterable
from itertools import groupby

from blogsum.render.records import Passage
from blogsum.taste.triplets import Triplet
from blogsum.text.printable import printable

TARGET = "target"
_SPACE = re.compile(r"\s+")


def runs(text: str, triplets: Iterable[Triplet]) -> list[tuple[str, str]]:
    """The printable text on one line, in pieces, each marked "target", with a sentiment, or with ""."""
    marks = [""] * len(text)
    for triplet in triplets:
        for (start, end), mark in ((triplet.target_span, TARGET), (triplet.opinion_span, triplet.sentiment)):
            marks[start:end] = [mark] * len(marks[start:end])
    pieces, start = [], 0
    for mark, run in groupby(marks):
        end = start + len(list(run))
        pieces.append((printable(_SPACE.sub(" ", text[start:end])), mark))
        start = end
    return pieces


def surroundings(passage: Passage) -> tuple[str, str]:
    """The printable text before and after it, in paragraphs, with an ellipsis where the document goes on."""
    before = ("… " if passage.more_before else "") + _reflowed(passage.before).lstrip()
    after = _reflowed(passage.after).rstrip() + (" …" if passage.more_after else "")
    return before, after


def _reflowed(text: str) -> str:
    return printable(_SPACE.sub(lambda space: "\n\n" if space[0].count("\n") > 1 else " ", text))
