"""Results as plain values that need no sources. Their fields are the keys of the JSON format.

A change to them is a change to that format: see `saved.VERSION`.
"""

from dataclasses import dataclass
from typing import Literal

Lean = Literal["positive", "neutral", "negative"]
Span = tuple[int, int]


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


@dataclass(frozen=True)
class Triplet:
    target: str
    sentiment: Lean
    opinion: str
    target_span: Span
    opinion_span: Span


@dataclass(frozen=True)
class Relation:
    category: str
    name: str
    start: int
    end: int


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


@dataclass(frozen=True)
class Quote(Passage):
    support: int
    support_is_minimum: bool
    sentiment: Lean
    relations: tuple[str, ...]
    details: tuple[Relation, ...]
    slot: str | None
    heading: str | None
    score: float
    score_parts: dict[str, float]
    supporters: tuple[Passage, ...]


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
    def sides(self) -> dict[Lean, Side]:
        return {"positive": self.praise, "negative": self.criticism}


@dataclass(frozen=True)
class Question:
    text: str
    topic: str
    type: str
    polarity: Lean
    aspect: str | None
    objects: tuple[str, str] | None
    claim: str | None
    factual: bool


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


@dataclass(frozen=True)
class Survey:
    """The aspects alone, as `blogsum aspects` gives them."""

    topic: str | None
    read: str
    people: int
    aspects: tuple[Aspect, ...]
