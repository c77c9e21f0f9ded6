"""Where a topic is named."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.models.word_vectors import rarity
from blogsum.text.tfidf import TfIdf
from blogsum.text.words import Floats, Mask, stem, terms, words

NAMED = 0.4
"""The share of a topic's terms from which a text names it."""


@dataclass(frozen=True)
class Naming:
    """Shares of the topic's terms. Rare ones count more: "the Kindle" names the Amazon Kindle."""

    by_sentence: Floats
    by_heading: Floats
    """For each document, by its title and the name of its file."""

    @property
    def sentences(self) -> Mask:
        return self.by_sentence >= NAMED

    def documents(self, table: SentenceTable) -> Mask:
        """Those whose text, title or file names the topic."""
        return (self.by_heading >= NAMED) | (table.by_document(self.sentences) > 0)


def find_naming(table: SentenceTable, topic: str) -> Naming:
    places, headings = table.headings
    return Naming(_shares(table.tfidf, topic), _shares(headings, topic)[places])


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
