"""A question, as it was understood."""

from dataclasses import dataclass
from enum import StrEnum

from blogsum.text.sentiment import Sentiment
from blogsum.text.words import terms


class QuestionType(StrEnum):
    REASON = "reason"
    COMPARISON = "comparison"
    SUGGESTION = "suggestion"
    OPEN = "open"


class Form(StrEnum):
    """The shape of answer that is asked for."""

    POINTS = "points"
    BOTH_SIDES = "both sides"
    YES_OR_NO = "yes or no"
    """The question's polarity is what "yes" would be."""
    HOW_MANY = "how many"


@dataclass(frozen=True)
class Question:
    text: str
    topic: str
    """Empty if none was given and the question names none."""
    type: QuestionType
    polarity: Sentiment = Sentiment.NEUTRAL
    """The side asked for: toward the topic, the claim, or the first of the objects."""
    aspect: str | None = None
    """The part or quality of the topic that is asked about, such as "battery life"."""
    objects: tuple[str, str] | None = None
    """The two things compared. With a positive polarity, the first is the one that wins."""
    claim: str | None = None
    """The view that people are asked to be for or against."""
    advice: bool | None = None
    """Whether it asks for advice to others, or for wishes about the topic itself; None for both."""
    factual: bool = False
    """Whether it asks how things are, rather than how people feel about them."""
    form: Form = Form.POINTS
    top: int | None = None
    """How many points are wanted."""
    excluded: str | None = None
    """What to leave out, as in "other than the sound"."""
    is_topic_guessed: bool = False
    """Whether no topic was given, so that the documents may correct it."""

    @property
    def judged_topic(self) -> str:
        """What the polarity is toward."""
        return self.claim or (self.objects[0] if self.objects else self.topic)

    @property
    def has_two_sides(self) -> bool:
        """Whether the answer must show both, however few people take one."""
        return self.form in (Form.BOTH_SIDES, Form.YES_OR_NO) and not (self.factual or self.objects)

    @property
    def names(self) -> tuple[str, ...]:
        """The topic and the objects."""
        return (self.topic, *(self.objects or ()))

    @property
    def terms(self) -> set[str]:
        """Those of the topic and the objects."""
        return set(terms(" ".join(self.names)))
