"""What an opinion is about, which way it leans, and the words that say so."""

from dataclasses import dataclass

from blogsum.text.sentiment import Sentiment


@dataclass(frozen=True)
class Triplet:
    """In "The sushi was pretty good": sushi, positive, good. Spans are character offsets in the sentence."""

    target: str
    sentiment: Sentiment
    opinion: str
    target_span: tuple[int, int]
    opinion_span: tuple[int, int]
