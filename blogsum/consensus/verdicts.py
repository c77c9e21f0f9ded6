"""What the judge says of a sentence (taggers/judge.md)."""

from enum import IntEnum

MAY_ANSWER = 0.15
"""A sentence that is less likely to answer is not matched to a subject, and supports no point."""


class Verdict(IntEnum):
    """The columns of its probabilities."""

    REASON_FOR = 0
    REASON_AGAINST = 1
    WISH = 2
    ADVICE = 3
    """To other users, rather than to the topic's makers."""
    PRAISE = 4
    """With a reason or without. For a claim, praise is agreement with it as worded."""
    CRITICISM = 5
    ALONE = 6
    """If it is any of those, whether a reader could tell so without the sentences round it."""
    COMMON = 7
    """If it gives a reason, whether that is one that other people give too."""
