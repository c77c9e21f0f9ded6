"""Sentences that vectors find alike, though they say opposite things: "too loud" and "not loud enough"."""

from collections.abc import Container, Sequence
from functools import cache

import numpy as np

from blogsum.text.resources import resource
from blogsum.text.words import Mask, WordIndex, is_content, stem

ON_A_SCALE = 10
"""Opposite ends of a scale outweigh the other words that two sentences share."""


def contradicts(sentences: Sequence[str], anchors: Sequence[int], ignored: Container[str]) -> Mask:
    """For each anchor and each sentence, whether they differ on half or more of the terms that they share."""
    index = WordIndex(sentences)
    meanings = [
        _scales().get(word, (term, 1)) if is_content(word) and term not in ignored else None
        for word, term in zip(index.vocabulary, stem(index.vocabulary), strict=True)
    ]
    columns = {name: column for column, name in enumerate(dict.fromkeys(m[0] for m in meanings if m))}
    stated = np.zeros((len(sentences), len(columns)), np.float32)
    for row, token, negated in zip(index.rows[::-1], index.tokens[::-1], index.negated[::-1], strict=True):
        if meaning := meanings[token]:
            stated[row, columns[meaning[0]]] = -meaning[1] if negated else meaning[1]
    own = stated[list(anchors)]
    opposed: Mask = (np.sign(own) @ stated.T <= 0) & (np.abs(own) @ np.abs(stated).T > 0)
    return opposed


@cache
def _scales() -> dict[str, tuple[str, int]]:
    """For each word of a scale, the scale's line and the word's signed weight on it."""
    lines = resource("lexicons", "opposites.txt").read_text(encoding="utf-8").splitlines()
    return {
        word: (line, sign * ON_A_SCALE)
        for line in lines
        if not line.startswith("#")
        for end, sign in zip(line.split("/"), (1, -1), strict=True)
        for word in end.split()
    }
