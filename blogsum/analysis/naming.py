"""Where a topic is named."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.models.word_vectors import rarity
from blogsum.text.tfidf import TfIdf
from blogsum.text.words import Floats, Ints, Mask, stem, terms, words

NAMED = 0.4
"""The share of a topic's terms from which a text names it."""
BEFORE, AFTER = 1, 4
"""The sentences that are read round a passing mention."""
_OTHER_NAME = re.compile(r"\s*[,/|]\s*| or ")
LONGEST_NAME = 3


@dataclass(frozen=True)
class Naming:
    """Shares of the topic's terms. Rare ones count more: "the Kindle" names the Amazon Kindle."""

    by_sentence: Floats
    by_heading: Floats
    """For each document, by its title and the name of its file."""

    @property
    def sentences(self) -> Mask:
        return self.by_sentence >= NAMED

    @property
    def headings(self) -> Mask:
        return self.by_heading >= NAMED

    def documents(self, table: SentenceTable) -> Mask:
        """Those whose text, title or file names the topic."""
        return self.headings | (table.by_document(self.sentences) > 0)


def find_naming(table: SentenceTable, *topics: str) -> Naming:
    """Any of the topics, by any of its names."""
    names = [name for topic in topics for name in names_of(topic)]
    by_sentence = np.max([_shares(table.tfidf, name) for name in names], axis=0)
    return Naming(by_sentence, shares_in(table.headings, names))


def names_of(topic: str) -> list[str]:
    """A topic may be a list of short names: "Echo, Alexa"."""
    names = _OTHER_NAME.split(topic)
    return (
        names if all(0 < len(name.split()) <= LONGEST_NAME and len(name) > 1 for name in names) else [topic]
    )


def shares_in(column: tuple[Ints, TfIdf], names: list[str]) -> Floats:
    """For each document, the most that its cell holds of any of the names."""
    places, index = column
    shares: Floats = np.max([_shares(index, name) for name in names], axis=0)[places]
    return shares


def _shares(index: TfIdf, topic: str) -> Floats:
    wanted = sorted(set(terms(topic)))
    weights = rarity(wanted) ** 2 + 0.05
    held = {term: index.holding(term) for term in wanted}
    for pair in pairwise(words(topic)):  # "Walmart" for "Wal-Mart"
        for term in held.keys() & stem(pair):
            held[term] |= index.holding(stem(["".join(pair)])[0])
    shares = np.zeros(index.size)
    for term, weight in zip(wanted, weights, strict=True):
        shares += held[term] * weight / weights.sum()
    return shares
