"""Words and their stems, and the arrays that let every sentence be scored at once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer

from blogsum.text.resources import word_list

Floats = NDArray[np.float64]
Ints = NDArray[np.int32]
Mask = NDArray[np.bool_]

NEGATION_REACH = 4
"""How many words after a negator it still reverses: "not at all very good"."""
_END = "\x00"
_TOKEN = re.compile(r"\w+(?:'\w+|[+#]+(?![^\W\d]|[+#]))?|[,;:.!?()\x00]")
_CLAUSE_ENDS = frozenset([*",;:.!?()", _END, "but", "because", "although", "though", "and", "only"])
_SENTENCES_AT_ONCE = 5000
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "\n": " ", "\r": " ", "\t": " ", "\xa0": " "})


def plain(text: str) -> str:
    """The text as the models know it, with straight quotes and plain spaces, and at the same length."""
    return text.translate(_PLAIN)


def tokenize(text: str) -> list[str]:
    """Lower-case words, and the punctuation that ends a clause."""
    return _TOKEN.findall(text.lower().replace("’", "'"))


def words(text: str) -> list[str]:
    return [token for token in tokenize(text) if token[0].isalnum()]


def stem(tokens: Sequence[str]) -> list[str]:
    stems: list[str] = Stemmer("english", 0).stemWords(tokens)  # A stemmer must not be shared by threads.
    return stems


def is_content(token: str) -> bool:
    return token[0].isalnum() and token not in word_list("stop-words")


def is_negator(token: str) -> bool:
    return token.replace("'", "") in word_list("negators")


def terms(text: str) -> list[str]:
    """The stems of the content words."""
    return stem([token for token in tokenize(text) if is_content(token)])


@cache
def verdict_terms() -> frozenset[str]:
    """Terms such as "love" and "product", which judge the whole and name no reason."""
    return frozenset(stem(list(word_list("verdicts"))))


def count_words(text: str) -> int:
    """Words as a word limit counts them."""
    return len(text.split())


class WordIndex:
    """The tokens of many sentences, end to end, as positions in one vocabulary."""

    def __init__(self, sentences: Sequence[str]) -> None:
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        end = numbers[_END]
        parts = [np.empty(0, np.int32)]
        for first in range(0, len(sentences), _SENTENCES_AT_ONCE):
            batch = sentences[first : first + _SENTENCES_AT_ONCE]
            tokens = tokenize("".join(sentence.replace(_END, " ") + _END for sentence in batch))
            parts.append(np.fromiter(map(numbers.__getitem__, tokens), np.int32, len(tokens)))
        self.size = len(sentences)
        self.vocabulary = list(numbers)
        self.tokens: Ints = np.concatenate(parts)
        ends = self.tokens == end
        self.rows: Ints = np.cumsum(ends, dtype=np.int32) - ends
        """The sentence of each token."""

    def __len__(self) -> int:
        return self.size

    def among(self, wanted: Iterable[str]) -> Mask:
        """Which tokens are one of these words."""
        chosen = frozenset(wanted)
        return np.array([word in chosen for word in self.vocabulary])[self.tokens]

    def total(self, values: Floats | Mask) -> Floats:
        """The sum of a value over the tokens of each sentence."""
        return np.bincount(self.rows, values, self.size).astype(np.float64)

    @cached_property
    def negated(self) -> Mask:
        """Which tokens closely follow a negator in their own clause."""
        places = np.arange(len(self.tokens), dtype=np.int32)
        negators = self.among(filter(is_negator, self.vocabulary))
        last_negator = np.maximum.accumulate(np.where(negators, places, -1))
        last_end = np.maximum.accumulate(np.where(self.among(_CLAUSE_ENDS), places, -1))
        return (last_negator > last_end) & ~negators & (places - last_negator <= NEGATION_REACH)
