"""Every point that people make, with its count: what `points` returns."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from blogsum.counts import Count, Figure
from blogsum.question import Question
from blogsum.text.sentences import Sentence


class Side(StrEnum):
    """For a claim, praise is an argument for it."""

    CRITICISM = "criticism"
    PRAISE = "praise"
    WISH = "wish"
    ANSWER = "answer"
    """To a question that asks for no opinion."""


@dataclass(frozen=True)
class Segment:
    """The people with one value of a field, such as a rating or a month."""

    name: str
    people: int


@dataclass(frozen=True)
class InSegment(Count):
    difference: int = 0
    """1 or -1 where the share is above or below that of the other people by too much for chance."""


@dataclass(frozen=True)
class CountedPoint:
    side: Side
    count: Count
    members: tuple[Sentence, ...]
    """One for each person who was read and makes it: the best quote, and then the closest first."""
    theme: str | None
    segments: tuple[InSegment, ...]
    """In the order of the tally's segments."""

    @property
    def quote(self) -> Sentence:
        return self.members[0]

    @property
    def people(self) -> int:
        return self.count.people

    @property
    def share(self) -> float:
        return self.count.share


@dataclass(frozen=True)
class Theme:
    """What several points on one side are facets of. Each person counts once."""

    name: str
    side: Side
    count: Count
    segments: tuple[InSegment, ...]


@dataclass(frozen=True)
class Tally:
    """Iterating over it gives the points."""

    topic: str
    """Empty if none was given and the documents name none."""
    question: Question | None
    points: tuple[CountedPoint, ...]
    """The largest first."""
    themes: tuple[Theme, ...]
    people: int
    by: str | None
    segments: tuple[Segment, ...]
    in_no_point: Count
    unplaced: tuple[Sentence, ...]
    """For each person who was read and is in no point, the sentence that comes nearest to an answer."""
    notices: tuple[str, ...]
    figures: tuple[Figure, ...] = ()
    """The totals, for a question of yes or no, of how many, or of which is preferred."""

    def __iter__(self) -> Iterator[CountedPoint]:
        return iter(self.points)

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, place: int) -> CountedPoint:
        return self.points[place]

    def _repr_html_(self) -> str:
        """How Jupyter shows it."""
        from blogsum.render.html import tally_fragment

        return tally_fragment(self)
