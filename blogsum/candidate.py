"""A shortlisted sentence, with everything that a selector asks about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from blogsum.analysis import Analysis
from blogsum.focus import IN_FOCUS, is_about_another
from blogsum.inquiry import Inquiry
from blogsum.sentiment import Sentiment
from blogsum.subjectivity import polarity_class
from blogsum.tagging.mentions import mentions
from blogsum.tagging.preference import preference, rival_preference
from blogsum.tagging.relations import Category, Relation


@dataclass(frozen=True, eq=False)
class Candidate:
    row: int
    text: str
    length: int
    people: int
    """How many wrote these very words."""
    analysis: Analysis
    score: float
    parts: dict[str, float]
    relations: tuple[Relation, ...]
    polarity: Sentiment
    in_focus: bool
    names_objects: bool
    preference: float
    """Above zero where the first of the question's objects wins, below where it loses."""

    def has(self, *categories: Category) -> bool:
        return any(relation.category in categories for relation in self.relations)


def first_wins(analysis: Analysis, inquiry: Inquiry) -> float:
    """Reviews of one of the objects seldom name it: "It is far brighter than the Blix"."""
    if not (objects := inquiry.question.objects):
        return 0.0
    reviewed = inquiry.object_reviewed
    if reviewed is None or mentions(analysis.parse, objects[reviewed]):
        return preference(analysis.parse, *objects)
    return rival_preference(analysis.parse, objects[1 - reviewed]) * (1 if reviewed else -1)


def tag_candidates(inquiry: Inquiry, rows: Sequence[int]) -> list[Candidate]:
    """With the paper's score. Triplets decide the polarity; where they are silent, the lexicon does."""
    pile, question, ranking, without = inquiry.pile, inquiry.question, inquiry.ranking, inquiry.without
    candidates = []
    for row, analysis in zip(rows, pile.analyses(rows), strict=True):
        parse, objects = analysis.parse, question.objects
        in_focus = bool(inquiry.focus[row] >= IN_FOCUS) and not is_about_another(analysis, question)
        relations = analysis.relations(question.topic, inquiry.lexicon, in_focus)
        lean = 0 if Category.TOPIC_OPINION in without else sum(t.sentiment.sign for t in analysis.triplets)
        candidates.append(
            Candidate(
                row,
                pile.texts[row],
                int(pile.lengths[row]),
                len(set(pile.person_of[pile.rows_worded_as([row])])),
                analysis,
                float(ranking.scores[row]),
                ranking.parts(row),
                tuple(relation for relation in relations if relation.category not in without),
                Sentiment.of(lean) if lean else polarity_class(ranking.subjectivity[row]),
                in_focus,
                names_objects=not objects or all(mentions(parse, name) for name in objects),
                preference=0 if Category.COMPARISON in without else first_wins(analysis, inquiry),
            )
        )
    return candidates
