"""Quotes with their place in the documents, as a system gives it or as found from their words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from blogsum.text.document import Document
from blogsum.text.sentences import split

_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, slots=True)
class Citation:
    text: str
    document: str
    start: int
    end: int
    supporters: tuple[str, ...] = ()
    """The ids of the other documents that are said to make its point."""

    def cut(self, words: int) -> "Citation":
        """Its first words."""
        ends = [word.end() for word in re.finditer(r"\S+", self.text)]
        if len(ends) <= words:
            return self
        return replace(self, text=self.text[: ends[words - 1]], end=self.start + ends[words - 1])


def locate(quote: str, documents: Sequence[Document]) -> Citation | None:
    """Where these words stand, whatever the letter case, blanks and punctuation.

    Of several places it is the first with the fewest other words in its sentence, so that "Love it." is not
    taken for the end of "It holds all my music and I love it."
    """
    if not (words := _WORD.findall(quote)):
        return None
    pattern = re.compile(r"(?<![^\W_])" + r"[\W_]*".join(words) + r"(?![^\W_])", re.IGNORECASE)
    places = []
    for document in documents:
        spans = [match.span() for match in pattern.finditer(document.text)]
        sentences = split(document) if spans else []
        for start, end in spans:
            around = " ".join(each.text for each in sentences if each.start < end and start < each.end)
            # A place in no sentence is a heading, or a reply's quotation of the real one.
            rank = (not around, len(_WORD.findall(around)))
            places.append((rank, Citation(quote, document.id, start, end)))
    return min(places, key=lambda place: place[0])[1] if places else None
