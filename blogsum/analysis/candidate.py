"""A sentence that may be quoted, with everything that a schema asks about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from blogsum.analysis.objects import Objects
from blogsum.analysis.parses import Analysis
from blogsum.analysis.table import SentenceTable
from blogsum.question import Question
from blogsum.tagging.relations import Category, Relation
from blogsum.text.sentiment import Sentiment
from blogsum.text.subjectivity import Lexicon


@dataclass(frozen=True, eq=False)
class Candidate:
    row: int
    text: str
    length: int
    score: float
    parts: dict[str, float]
    polarity: Sentiment
    in_focus: bool = True
    relations: tuple[Relation, ...] = ()
    names_objects: bool = True
    preference: float = 0

    def has(self, *categories: Category) -> bool:
        return any(relation.category in categories for relation in self.relations)


class Taggers:
    """The discourse taggers, set up for one question. `without` leaves some out, as the paper does."""

    def __init__(
        self, table: SentenceTable, question: Question, lexicon: Lexicon, without: frozenset[Category]
    ) -> None:
        self.table, self.question, self.lexicon, self.without = table, question, lexicon, without
        self.objects = Objects(table, question.objects) if question.objects else None

    def tag(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        analyses = self.table.analyses(candidate.row for candidate in candidates)
        return list(map(self._tagged, candidates, analyses))

    def first_wins(self, analysis: Analysis) -> float:
        if not self.objects or Category.COMPARISON in self.without:
            return 0
        return self.objects.first_wins(analysis)

    def _tagged(self, candidate: Candidate, analysis: Analysis) -> Candidate:
        """A relation that the candidate came with stays, unless the taggers find a finer one."""
        found = analysis.relations(self.question.topic, self.lexicon, candidate.in_focus)
        categories = {relation.category for relation in found}
        known = (relation for relation in candidate.relations if relation.category not in categories)
        return replace(
            candidate,
            relations=tuple(
                relation for relation in (*found, *known) if relation.category not in self.without
            ),
            names_objects=not self.objects or self.objects.are_named(analysis),
            preference=self.first_wins(analysis),
        )
