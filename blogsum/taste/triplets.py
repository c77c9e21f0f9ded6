"""What an opinion is about, its sentiment, and the words that say so."""

from dataclasses import dataclass
from enum import StrEnum

from blogsum.text.sentiment import Sentiment


class TripletRules(StrEnum):
    REFINED = "refined"
    """Ours, which follow each opinion to its own target."""
    HIGHEST_NODE = "highest-node"
    """The paper's, with the one word that has most of the sentiment."""
    SENTIMENT_SEARCH = "sentiment-search"
    """The paper's, with all the words that share it."""


@dataclass(frozen=True)
class Triplet:
    """In "The sushi was pretty good": sushi, positive, good. Spans are character offsets in the sentence."""

    target: str
    sentiment: Sentiment
    opinion: str
    target_span: tuple[int, int]
    opinion_span: tuple[int, int]
