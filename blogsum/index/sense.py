"""Whether a document means the topic by its words: a rusty tap is not about Rust, nor a hotel's bar about law.

The best matches show how people write of the topic, and a sample shows how they write of anything.
A document is set aside if its words are clearly nearer the second (after Rocchio 1971).
"""

import re
from collections.abc import Sequence

import numpy as np

from blogsum.document import Document
from blogsum.meaning.word_vectors import rarity, term_vectors
from blogsum.words import Floats, Mask, WordIndex, is_content, stem, words

OPENING = 2000
"""So many characters of a document are judged."""
DOUBT = 0.05
"""How far past the midpoint a document may lie, so that nothing is lost where the two samples are alike."""


class Sense:
    def __init__(self, topic: str, best: Sequence[Document], anything: Sequence[Document]) -> None:
        self._name = _as_a_name(topic)
        ours, others = _centre(best), _centre(anything)
        gap = float(np.linalg.norm(ours - others))
        self._direction = (ours - others) / (gap or 1)
        self._least = float((ours + others) / 2 @ self._direction) - DOUBT

    def fits(self, documents: Sequence[Document]) -> Mask:
        index, weights, vectors = _weighted_words(documents)
        lean = index.total((weights * (vectors @ self._direction - self._least))[index.tokens])
        return np.array(
            [near >= 0 or bool(self._name.search(one.text)) for near, one in zip(lean, documents, strict=True)],
            np.bool_,
        )


def _as_a_name(topic: str) -> re.Pattern[str]:
    """Several words in a row, or one with its capital inside a sentence, leave no doubt."""
    if len(words(topic)) > 1:
        return re.compile(re.escape(topic), re.IGNORECASE)
    return re.compile("(?!)" if topic.islower() else rf"{re.escape(topic)}(?<=[a-z,] {re.escape(topic)})(?!\w)")


def _centre(documents: Sequence[Document]) -> Floats:
    """The mean over the documents of the weighted mean of each one's word vectors."""
    index, weights, vectors = _weighted_words(documents)
    shares = weights[index.tokens] / np.maximum(index.total(weights[index.tokens]), 1e-9)[index.rows]
    centre: Floats = np.bincount(index.tokens, shares, len(weights)) @ vectors / max(len(documents), 1)
    return centre


def _weighted_words(documents: Sequence[Document]) -> tuple[WordIndex, Floats, Floats]:
    index = WordIndex([f"{document.title or ''} {document.text[:OPENING]}" for document in documents])
    terms = stem(index.vocabulary)
    vectors = term_vectors(terms).astype(np.float64)
    is_telling = np.array([is_content(word) for word in index.vocabulary]) & vectors.any(axis=1)
    return index, rarity(terms) * is_telling, vectors
