"""Answer precision: the share of a summary's words that lie in sentences labelled as answers."""

import re
from collections.abc import Sequence

# A summary shorter than this share of its budget counts as that long, or one safe quote would score 1.
MIN_BUDGET_SHARE = 0.7
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def answer_precision(quotes: Sequence[str], relevant: Sequence[str], max_words: int) -> float:
    """The words in quotes that match a relevant sentence, over the summary's words."""
    lengths = [len(quote.split()) for quote in quotes]
    hit_words = sum(length for length, hit in zip(lengths, hits(quotes, relevant), strict=True) if hit)
    return hit_words / max(sum(lengths), MIN_BUDGET_SHARE * max_words)


def hits(quotes: Sequence[str], relevant: Sequence[str]) -> list[bool]:
    """For each quote, whether it matches a relevant sentence that no earlier quote matched."""
    unused = [_letters(sentence) for sentence in relevant]
    found = []
    for quote in map(_letters, quotes):
        match = next((sentence for sentence in unused if _overlap(quote, sentence)), None)
        if match is not None:
            unused.remove(match)
        found.append(match is not None)
    return found


def _letters(text: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", text.lower())


def _overlap(first: str, second: str) -> bool:
    """One lies inside the other, and is at least half of it."""
    shorter, longer = sorted((first, second), key=len)
    return 0 < len(longer) <= 2 * len(shorter) and shorter in longer
