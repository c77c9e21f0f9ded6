"""The tf.idf vectors of all sentences, as a sparse matrix of unit rows."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from blogsum.text.words import Floats, Ints, Mask, WordIndex, is_content, stem, terms


class TfIdf:
    """Weights as scikit-learn's TfidfVectorizer gives them, without the second that it takes to import."""

    def __init__(self, index: WordIndex) -> None:
        self.size = len(index)
        self.columns: dict[str, int] = {}
        column_of_word = np.full(len(index.vocabulary), -1, np.int32)
        for number, (word, term) in enumerate(zip(index.vocabulary, stem(index.vocabulary), strict=True)):
            if is_content(word):
                column_of_word[number] = self.columns.setdefault(term, len(self.columns))
        width = max(len(self.columns), 1)
        columns = column_of_word[index.tokens]
        content = columns >= 0
        cells, counts = np.unique(
            index.rows[content].astype(np.int64) * width + columns[content], return_counts=True
        )
        self._rows: Ints = (cells // width).astype(np.int32)
        self._columns: Ints = (cells % width).astype(np.int32)
        idf = np.log((1 + self.size) / (1 + np.bincount(self._columns))) + 1
        weights = counts * idf[self._columns]
        self._weights: Floats = weights / np.sqrt(np.bincount(self._rows, weights**2))[self._rows]

    def cosine(self, text: str) -> Floats:
        """The cosine between each sentence's tf.idf vector and the text's tf vector."""
        counts = Counter(terms(text))
        length = np.linalg.norm(list(counts.values()))
        query = np.zeros(len(self.columns))
        for term, times in counts.items():
            if term in self.columns:
                query[self.columns[term]] = times / length
        return self.dot(query)

    def dot(self, query: Floats) -> Floats:
        """The product of each sentence's vector with a weight for each term."""
        return np.bincount(self._rows, self._weights * query[self._columns], self.size).astype(np.float64)

    def best(self, query: Floats) -> Floats:
        """For each sentence, the highest weight among its terms."""
        highest = np.zeros(self.size)
        np.maximum.at(highest, self._rows, query[self._columns])
        return highest

    def holding(self, term: str) -> Mask:
        """Which sentences hold the term."""
        found = np.zeros(self.size, np.bool_)
        found[self._rows[self._columns == self.columns.get(term, -1)]] = True
        return found

    def shared_terms(self, few: Ints, many: Ints) -> Ints:
        """The terms, as columns, that one of a few sentences shares with another. The many hold the few."""
        own, others = (self._columns[np.isin(self._rows, rows)] for rows in (few, many))
        return np.intersect1d(own, np.flatnonzero(np.bincount(others) > 1)).astype(np.int32)

    def dense(self, rows: Ints, columns: Ints) -> NDArray[np.float32]:
        """A part of the matrix. The rows are distinct, and the columns in order."""
        order, cells = np.argsort(rows), np.flatnonzero(np.isin(self._rows, rows))
        cells = cells[np.isin(self._columns[cells], columns)]
        places = order[np.searchsorted(rows[order], self._rows[cells])]
        matrix = np.zeros((len(rows), len(columns)), np.float32)
        matrix[places, np.searchsorted(columns, self._columns[cells])] = self._weights[cells]
        return matrix
