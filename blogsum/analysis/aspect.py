"""The things that people praise and criticise."""

from dataclasses import dataclass

from blogsum.taste.triplets import Triplet
from blogsum.text.sentences import Sentence


@dataclass(frozen=True)
class Opinion:
    sentence: Sentence
    triplet: Triplet


@dataclass(frozen=True)
class Side:
    """The praise, or the criticism, of one aspect."""

    opinions: tuple[Opinion, ...]
    """One for each person, the best quote first."""

    @property
    def people(self) -> int:
        return len(self.opinions)

    @property
    def best(self) -> Opinion | None:
        return next(iter(self.opinions), None)


@dataclass(frozen=True)
class Aspect:
    name: str
    synonyms: tuple[str, ...]
    """The other names that were merged into it."""
    people: int
    """How many praise it, criticise it, or do both."""
    praise: Side
    criticism: Side
    is_minimum: bool = False
    """Whether only an even sample of a large input was analysed, so that there are more people."""
