"""What many people say, as a weight for each word and pair of words."""

from collections import defaultdict
from functools import cache
from itertools import pairwise

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.relevance import Relevance
from blogsum.text.words import is_content, stem, words

# Set by `python -m eval.tuning`.
WORD = 0.15
PAIRS = (0.1, 1.5, 1.0)
"""The weight of a pair with no content word, with one ("too loud"), and with two."""
GAPPED_PAIR, MAX_GAP = 0.4, 5
BEST_USER = 0.3
"""How much a phrase's best user counts. What only one person says is no consensus."""
DAMPING = 0.85
COVERED = 0.45
"""What a phrase is still worth once a quote has it."""
POWER, POWER_ON_A_SUBJECT = 1.7, 2.8
"""Of the phrases in a quote's gain. On one aspect or fact, points differ less and wording tells more."""
COUNTED = 200
"""Phrases are counted in this many of the surest sentences."""

Phrase = tuple[str, ...]


class Phrases:
    """A phrase weighs the summed relevance of the people who use it, each counted once."""

    def __init__(self, table: SentenceTable, relevance: Relevance) -> None:
        self._of_row = cache(lambda row: _phrases(table.texts[row]))
        self._power = POWER_ON_A_SUBJECT if relevance.is_narrow else POWER
        users: defaultdict[Phrase, dict[int, float]] = defaultdict(dict)
        for row in table.rows_worded_as(table.best_rows(relevance.scores, COUNTED))[: 2 * COUNTED]:
            person, score = int(table.person_of[row]), float(relevance.scores[row])
            for phrase in self._of_row(row):
                users[phrase].setdefault(person, score)
        self._weights = {
            phrase: (sum(own.values()) - (1 - BEST_USER) * max(own.values())) ** DAMPING
            for phrase, own in users.items()
        }

    def uncovered(self, row: int) -> float:
        total = sum(kind * self._weights.get(phrase, 0) for phrase, kind in self._of_row(row).items())
        return float((0.1 + total) ** self._power)

    def cover(self, row: int) -> None:
        for phrase in self._of_row(row).keys() & self._weights.keys():
            self._weights[phrase] *= COVERED


def _phrases(text: str) -> dict[Phrase, float]:
    """Each phrase of a sentence, with the weight of its kind."""
    found = words(text)
    tokens = list(zip(stem(found), map(is_content, found), strict=True))
    phrases: dict[Phrase, float] = {(term,): WORD for term, content in tokens if content}
    for (first, one), (second, other) in pairwise(tokens):
        phrases[first, second] = PAIRS[one + other]
    for gap in range(2, MAX_GAP + 1):
        for (first, one), (second, other) in zip(tokens, tokens[gap:], strict=False):
            if one and other:
                phrases[first, "…", second] = GAPPED_PAIR
    return phrases
