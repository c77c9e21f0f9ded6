"""An answer: what was chosen, what was passed over, and why."""

from dataclasses import dataclass

from blogsum.counts import Count, Figure
from blogsum.method import Method
from blogsum.question import Question
from blogsum.tagging.relations import Category, Relation
from blogsum.taste.triplets import Triplet
from blogsum.text.document import Document
from blogsum.text.sentences import Sentence
from blogsum.text.sentiment import Sentiment


@dataclass(frozen=True)
class Quote:
    """`document.text[start:end]`, word for word. Spans in `details` and `triplets` count from its start."""

    text: str
    document: Document
    start: int
    end: int
    count: Count
    """The people who make its point, its own author among them."""
    supporters: tuple[Sentence, ...]
    """One sentence for each of the others who were read, closest first."""
    sentiment: Sentiment
    relations: tuple[Category, ...]
    details: tuple[Relation, ...]
    triplets: tuple[Triplet, ...]
    slot: str | None
    heading: str | None
    score: float
    score_parts: dict[str, float]
    counterpart: Figure | None = None
    """Where two things are compared, those who make the same point of the other."""

    @property
    def support(self) -> int:
        return self.count.people

    @property
    def support_is_minimum(self) -> bool:
        return self.count.is_minimum


@dataclass(frozen=True)
class RunnerUp:
    sentence: Sentence
    score: float
    reason: str
    """Why it was not quoted, as in "it repeats a quote"."""


@dataclass(frozen=True)
class Summary:
    question: Question
    quotes: tuple[Quote, ...]
    """Empty when nothing answers the question."""
    runners_up: tuple[RunnerUp, ...]
    method: Method
    lexicon: str
    max_words: int
    documents: int
    sentences: int
    people: int
    """How many distinct authors there are; a document with no author counts as one."""
    notices: tuple[str, ...]
    """What the user should know in any case, such as why nothing answers."""
    remarks: tuple[str, ...]
    """What `--explain` adds, such as a required slot that stayed empty."""
    figures: tuple[Figure, ...] = ()
    """They come before the quotes."""

    @property
    def text(self) -> str:
        """The quotes alone, one a line."""
        return "\n".join(" ".join(quote.text.split()) for quote in self.quotes)

    def _repr_html_(self) -> str:
        """How Jupyter shows it."""
        from blogsum.render.html import fragment

        return fragment(self)

    @property
    def words(self) -> int:
        return len(self.text.split())
