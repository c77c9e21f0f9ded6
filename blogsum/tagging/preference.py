"""Which of two compared objects wins."""

from typing import TYPE_CHECKING

from blogsum.tagging.mentions import mentions
from blogsum.tagging.words import words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc


def preference(parse: "Doc", first: str, second: str) -> float:
    """Positive when `first` wins, negative when `second` does, 0 when they are not compared."""
    firsts, seconds = mentions(parse, first), mentions(parse, second)
    if not firsts or not seconds:
        return 0.0
    left, right = sorted((firsts[0].start, seconds[0].start))
    between = {word.text for word in words_of(parse)[left:right]}
    if not between & {"than", "superior", "inferior", "over"}:
        return 0.0
    score = -0.7 if between & {"worse", "slower", "harder", "inferior", "less", "not"} else 0.7
    return score if left == firsts[0].start else -score
