"""Results as plain values that need no sources. Their fields are the keys of the JSON formats.

A change to them, or to the classes imported here, is a change to those formats: see `saved.VERSION`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blogsum.counts import Count
from blogsum.tagging.relations import Relation
from blogsum.tally import InSegment, Segment
from blogsum.taste.triplets import Triplet
from blogsum.text.sentiment import Sentiment


@dataclass(frozen=True)
class Origin:
    """A document without its text."""

    id: str
    source: str | None
    location: str | None
    title: str | None
    author: str | None
    date: str | None
    url: str | None
    fields: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Only a spreadsheet shows these. JSON leaves them out, since people share it unread."""


@dataclass(frozen=True)
class Passage:
    """The characters of a document from `start` to `end`, and some of those on either side."""

    text: str
    document: Origin
    start: int
    end: int
    before: str
    after: str
    more_after: bool
    triplets: tuple[Triplet, ...]

    @property
    def more_before(self) -> bool:
        return len(self.before) < self.start


@dataclass(frozen=True, kw_only=True)
class Figure(Count):
    label: str


@dataclass(frozen=True, kw_only=True)
class Counted(Figure):
    """A theme, labelled with its name; or a point, labelled with its best quote."""

    side: str
    segments: tuple[InSegment, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Point(Counted):
    number: int
    theme: str | None
    members: tuple[Passage, ...]
    """One for each person who was read, the best quote first."""


@dataclass(frozen=True)
class Quote(Passage):
    support: int
    support_is_minimum: bool
    sentiment: Sentiment
    relations: tuple[str, ...]
    details: tuple[Relation, ...]
    slot: str | None
    heading: str | None
    score: float
    score_parts: dict[str, float]
    supporters: tuple[Passage, ...]
    count: Count | None = None
    """Early files lack it: see `Answer.count_of`."""
    counterpart: Figure | None = None


@dataclass(frozen=True)
class RunnerUp(Passage):
    score: float
    reason: str


@dataclass(frozen=True)
class Side:
    people: int
    quotes: tuple[Passage, ...]
    """One for each person, the best first."""


@dataclass(frozen=True)
class Aspect:
    name: str
    synonyms: tuple[str, ...]
    people: int
    praise: Side
    criticism: Side
    is_minimum: bool = False

    @property
    def sides(self) -> dict[Sentiment, Side]:
        return {Sentiment.POSITIVE: self.praise, Sentiment.NEGATIVE: self.criticism}


@dataclass(frozen=True)
class Question:
    text: str
    topic: str
    type: str
    polarity: Sentiment
    aspect: str | None
    objects: tuple[str, str] | None
    claim: str | None
    factual: bool
    form: str = "points"
    top: int | None = None
    excluded: str | None = None


@dataclass(frozen=True)
class Answer:
    question: Question
    method: str
    lexicon: str
    max_words: int
    words: int
    read: str
    skipped: tuple[str, ...]
    documents: int
    sentences: int
    people: int
    notices: tuple[str, ...]
    remarks: tuple[str, ...]
    quotes: tuple[Quote, ...]
    runners_up: tuple[RunnerUp, ...]
    aspects: tuple[Aspect, ...] | None
    """None where they were not looked for."""
    figures: tuple[Figure, ...] = ()

    def count_of(self, quote: Quote) -> Count:
        return quote.count or Count(quote.support, self.people, is_minimum=quote.support_is_minimum)

    @property
    def points(self) -> list[Point]:
        """The point of each quote, in their order."""
        sides = {"positive": "praise", "negative": "criticism", "neutral": "answer"}
        return [
            Point(
                **vars(self.count_of(quote)),
                label=quote.text,
                side="wish" if self.question.type == "suggestion" else sides[quote.sentiment],
                number=number,
                theme=None,
                members=(quote, *quote.supporters),
            )
            for number, quote in enumerate(self.quotes, 1)
        ]


@dataclass(frozen=True)
class Tally:
    """Every point, as `blogsum points` gives them."""

    topic: str
    topic_was_given: bool
    question: Question | None
    read: str
    skipped: tuple[str, ...]
    notices: tuple[str, ...]
    people: int
    by: str | None
    segments: tuple[Segment, ...]
    themes: tuple[Counted, ...]
    points: tuple[Point, ...]
    in_no_point: Count
    unplaced: tuple[Passage, ...]
    figures: tuple[Figure, ...] = ()


@dataclass(frozen=True)
class Survey:
    """The aspects alone, as `blogsum aspects` gives them."""

    topic: str | None
    read: str
    people: int
    aspects: tuple[Aspect, ...]
