"""Whether a sentence praises or criticises, judged three times, each with more evidence at a higher cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.meaning.weights import Features, Weights
from blogsum.tagging.suggestion import suggestion_strength
from blogsum.taste.network import load_network
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import Floats, is_negator

NEGATIVE, NEUTRAL, POSITIVE = range(3)
"""The columns of the probabilities that are returned here."""
NEUTRAL_ODDS = 0.5
_FIRST_PERSON = ("i", "i'm", "i've", "my", "me", "we", "our")
_UNREAL = ("if", "would", "could", "should", "wish", "unless", "?")
_SIDES = (Sentiment.NEGATIVE, Sentiment.POSITIVE)
_TURNS = ("but", "however", "although", "though", "only", "except")


@dataclass(frozen=True, eq=False)
class Polarity:
    table: SentenceTable
    weights: Weights

    @cached_property
    def by_words(self) -> Floats:
        """For every sentence, from its words and those of its document."""
        return self.weights.polarity_by_words.probabilities(self.word_features)

    def by_vectors(self, rows: Sequence[int]) -> Floats:
        return _corrected(self.weights.polarity_by_vectors.probabilities(self.vector_features(rows)))

    def by_parses(self, rows: Sequence[int], subjectivity: Floats) -> Floats:
        """With TASTE's view of the sentence, and the paper's subjectivity score."""
        return _corrected(
            self.weights.polarity_by_parses.probabilities(self.parse_features(rows, subjectivity))
        )

    @cached_property
    def word_features(self) -> Features:
        table, index = self.table, self.table.words
        # Reviews taught the network that 10 is good.
        is_word = [word[0].isalpha() for word in index.vocabulary]
        leanings = (np.array(load_network().leanings(index.vocabulary), np.float32) * is_word)[index.tokens]
        good, bad = np.maximum(leanings, 0) ** 2, np.minimum(leanings, 0) ** 2
        negators = index.among(filter(is_negator, index.vocabulary))
        cues = (
            good * ~index.negated,
            bad * ~index.negated,
            good * index.negated,
            bad * index.negated,
            negators,
        )
        own = [np.sqrt(index.total(cue)) for cue in cues]
        lean = np.tanh(own[0] - own[1] - own[2] + own[3] - own[4] / 2)
        others = table.sentence_counts[table.document_of]
        mood = (table.by_document(lean)[table.document_of] - lean) / (others + 1)
        follows = np.diff(table.document_of, prepend=-1) == 0
        neighbours = np.roll(lean, 1) * follows + np.roll(lean * follows, -1)
        marks = [index.total(index.among(kind)) > 0 for kind in (_FIRST_PERSON, _UNREAL, _TURNS)]
        return np.column_stack([*own, mood, neighbours, *marks, np.log(table.lengths)]).astype(np.float32)

    def vector_features(self, rows: Sequence[int]) -> Features:
        probed = self.weights.polarity_probe.logits(self.table.vectors(rows))
        return np.column_stack([self.word_features[list(rows)], probed])

    def parse_features(self, rows: Sequence[int], subjectivity: Floats) -> Features:
        found = []
        for analysis in self.table.analyses(rows):
            root = next(token.i for token in analysis.parse if token.head.i == token.i)
            targeted = tuple(triplet.sentiment for triplet in analysis.triplets)
            counts = np.sqrt([sides.count(side) for sides in (targeted, analysis.voiced) for side in _SIDES])
            node = analysis.sentiments
            found.append([*node[root], *node.max(axis=0), *counts, suggestion_strength(analysis.parse)])
        return np.column_stack(
            [self.vector_features(rows), np.reshape(found, (len(rows), -1)), subjectivity[list(rows)]]
        )


def _corrected(probabilities: Floats) -> Floats:
    """The training labels mark only opinions of a named feature, so they call many others neutral."""
    odds = probabilities * [1, NEUTRAL_ODDS, 1]
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares
