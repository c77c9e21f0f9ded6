"""Whether a document means the topic by its words: a rusty tap is not about Rust.

The best matches show how people write of the topic. A document that does not name it plainly is set aside
if its words lie far from theirs, on the side of a sample that stands for other things.
"""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from blogsum.models.word_vectors import rarity, term_vectors
from blogsum.text.document import Document
from blogsum.text.words import Floats, Mask, WordIndex, is_content, stem, words

OPENING = 2000
"""So many characters of a document are judged."""
REACH, REACH_OF_A_NAME = 0.2, 0.11
"""How far a document may lie from the best matches. Reviews of one kind of thing lie within the first."""
MOST_OF_THE_WAY = 0.75
"""Where the rest of the index lies far off, the reach is this share of the distance to it."""
UNLIKE = 0.12
"""Two samples of one kind of review lie closer than this."""


class Sense:
    def __init__(
        self, topic: str, best: Sequence[Document], matches: Sequence[Document], others: Sequence[Document]
    ) -> None:
        """`matches` and `others` are samples, of the matches and of the whole index."""
        if len(said := words(topic)) == 1:
            # One word is taken as it stands, unless it is also a name and lacks its capital.
            self._plainly = re.compile(re.escape(_as_a_name(said[0], best)))
            self._reach = REACH_OF_A_NAME
            samples = [others, [document for document in matches if not self._plainly.search(document.text)]]
        else:
            self._plainly = re.compile(re.escape(topic), re.IGNORECASE)
            self._reach, samples = REACH, [others]
        self._centre = _centre(best)
        away = [_centre(sample) - self._centre for sample in samples if sample]
        self._directions = [direction / (np.linalg.norm(direction) or 1) for direction in away]
        if len(said) > 1:
            self._reach = max(REACH, MOST_OF_THE_WAY * float(np.linalg.norm(away[0])))

    def fits(self, documents: Sequence[Document]) -> Mask:
        is_plain = np.array([bool(self._plainly.search(document.text)) for document in documents], np.bool_)
        if is_plain.all():
            return is_plain
        index, weights, vectors = _weighted_words(documents)
        is_near = np.ones(len(documents), np.bool_)
        for direction in self._directions:
            excess = weights * ((vectors - self._centre) @ direction - self._reach)
            is_near &= index.total(excess[index.tokens]) <= 0
        return is_plain | is_near


def are_unlike(these: Sequence[Document], those: Sequence[Document]) -> bool:
    return bool(np.linalg.norm(_centre(these) - _centre(those)) >= UNLIKE)


def _as_a_name(word: str, best: Sequence[Document]) -> str:
    """A word of English as the best matches write it inside a sentence, if with a capital; else nothing."""
    inside = re.compile(rf"(?<=[a-z,] )(?i:{re.escape(word)})(?!\w)")
    forms = Counter(form for document in best for form in inside.findall(document.text))
    usual = max(forms, key=forms.__getitem__, default=word)
    return "" if usual == word or rarity(stem([word]))[0] == 1 else usual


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
