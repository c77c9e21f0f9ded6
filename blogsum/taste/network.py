"""The sentiment of every node of a parse, by the ONNX export of the Tree-LSTM (taggers/tree-lstm.md)."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from blogsum.models.runtime import open_session
from blogsum.taste.levels import Indices, heads_of, levels
from blogsum.text.resources import resource
from blogsum.text.sentiment import Sentiment

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

Sentiments = NDArray[np.float32]
"""A row for each token: the probabilities that the phrase it heads is negative, neutral and positive."""

CELL_FILE, WORDS_FILE = "tree_lstm.onnx", "tree_lstm_words.npz"
SENTIMENTS = (Sentiment.NEGATIVE, Sentiment.NEUTRAL, Sentiment.POSITIVE)
NEGATIVE, NEUTRAL, POSITIVE = range(3)
UNKNOWN_WORD = 0
BATCH_SIZE = 256


class Network:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / WORDS_FILE) as table:
            words = table["words"].tobytes().decode().split("\n")
            self._vectors, self._scales = table["vectors"], table["scales"]
            self._word_scores = table["leanings"]
        self._rows = {word: row for row, word in enumerate(words)}
        self._cell = open_session(folder / CELL_FILE)
        self._memory_size = self._cell.get_inputs()[1].shape[1]

    def rows(self, words: Iterable[str]) -> Indices:
        """Where each lower-case word lies in the table of vectors."""
        return np.array([self._rows.get(word, UNKNOWN_WORD) for word in words], dtype=np.int64)

    def word_scores(self, words: Iterable[str]) -> list[float]:
        """P(positive) - P(negative) of each lower-case word, read by the network as a tree of one node."""
        values: list[float] = self._word_scores[self.rows(words)].tolist()
        return values

    def run(self, rows: Indices, trees: Sequence[Indices]) -> Sentiments:
        """The sentiments of all the trees' nodes, given their words' rows and each tree's heads."""
        sentiments = np.empty((len(rows), 3), dtype=np.float32)
        # The deepest level has no children. One child with an empty state adds nothing to its parent.
        hidden = memory = np.zeros((1, self._memory_size), dtype=np.float32)
        parents = np.zeros(1, dtype=np.int64)
        for level in levels(trees):
            words = self._vectors[rows[level.nodes]] * self._scales
            inputs = {"words": words, "child_hidden": hidden, "child_memory": memory, "parents": parents}
            hidden, memory, log_probabilities = self._cell.run(None, inputs)
            sentiments[level.nodes] = log_probabilities
            parents = level.parents
        return np.exp(sentiments)


@cache
def load_network() -> Network:
    return Network(resource("models", CELL_FILE).parent)


def _as_read(token: "Token") -> str:
    """The network would take the "No" of "No, it is great" for a negation."""
    return "," if token.lower_ == "no" and token.dep_ == "intj" else token.lower_


def node_sentiments(parses: Sequence["Doc"]) -> list[Sentiments]:
    """The sentiments of each parse's nodes. A sentence's result does not depend on the other sentences."""
    results = []
    for start in range(0, len(parses), BATCH_SIZE):
        batch = parses[start : start + BATCH_SIZE]
        network = load_network()
        rows = network.rows(_as_read(token) for parse in batch for token in parse)
        sentiments = network.run(rows, [heads_of(parse) for parse in batch])
        results += np.split(sentiments, np.cumsum([len(parse) for parse in batch])[:-1])
    return results
