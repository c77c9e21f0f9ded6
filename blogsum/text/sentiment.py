"""The three sentiments, shared by questions, sentences and triplets."""

from enum import StrEnum


class Sentiment(StrEnum):
    NEGATIVE = "negative"
    NEUTRAL = "neutral"
    POSITIVE = "positive"

    @property
    def sign(self) -> int:
        return (self is Sentiment.POSITIVE) - (self is Sentiment.NEGATIVE)

    @classmethod
    def of(cls, score: float) -> "Sentiment":
        """The sentiment with the sign of the score."""
        return cls.POSITIVE if score > 0 else cls.NEGATIVE if score < 0 else cls.NEUTRAL
