"""Arguments that use none of a claim's words, found by its best matches' own: "marijuana" for cannabis."""

from collections import Counter

import numpy as np

from blogsum.index.catalogue import Catalogue, stems_of
from blogsum.index.sense import OPENING
from blogsum.models.word_vectors import rarity
from blogsum.text.words import Floats, Mask, is_content, stem, words

TEACHERS = 150
"""So many of the best matches give the words."""
LEAST_USES = 2
WORDS = 40
OWN_SHARE = 0.06
"""A word is the topic's own if this share of its uses are in the best matches."""


def with_related_words(catalogue: Catalogue, strength: Floats) -> Mask:
    matched = np.flatnonzero(strength)
    best = matched[np.argsort(-strength[matched], kind="stable")[:TEACHERS]]
    uses = Counter(
        word
        for document in catalogue.documents(best)
        for word in dict.fromkeys(words(document.text[:OPENING]))
        if is_content(word)
    )
    repeated = [word for word, count in uses.items() if count >= LEAST_USES]
    rarities = dict(zip(repeated, rarity(stem(repeated)), strict=True))
    telling = sorted(repeated, key=lambda word: -np.sqrt(uses[word]) * rarities[word] ** 3)
    found = np.zeros(len(catalogue), np.bool_)
    for sought, word in stems_of(telling[:WORDS]).items():
        found[catalogue.rows_with_rare(sought, most=round(uses[word] / OWN_SHARE))] = True
    return found
