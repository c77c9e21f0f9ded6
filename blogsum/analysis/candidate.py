"""A shortlisted sentence, with everything that a selector asks about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from blogsum.analysis.focus import IN_FOCUS
from blogsum.analysis.inquiry import Inquiry
from blogsum.analysis.other_target import is_about_another
from blogsum.analysis.parses import Analysis
from blogsum.tagging.mentions import as_named, mentions
from blogsum.tagging.preference import preference, standing
from blogsum.tagging.relations import Category, Relation
from blogsum.text.sentiment import Sentiment
from blogsum.text.subjectivity import polarity_class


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

    def has(self, *categories: Category) -> bool:
        return any(relation.category in categories for relation in self.relations)


def first_wins(analysis: Analysis, inquiry: Inquiry) -> float:
    """Above zero where the first object, or else the topic, wins a comparison; below where it loses."""
    parse, question = analysis.parse, inquiry.question
    if not question.objects:
        return 0.0 if question.claim or question.factual else standing(parse, question.topic)
    objects = as_named(parse, question.objects)
    reviewed = inquiry.object_reviewed
    if reviewed is None or mentions(parse, objects[reviewed]):
        return preference(parse, *objects)
    # Reviews of one of the objects seldom name it: "It is far brighter than the Blix".
    rival = objects[1 - reviewed]
    in_rival = {at for span in mentions(parse, rival) for at in range(span.start - 1, span.end + 1)}
    names_a_third = any(token.pos_ == "PROPN" and token.i not in in_rival for token in parse)
    return 0.0 if names_a_third else standing(parse, rival) * (1 if reviewed else -1)


def tag_candidates(inquiry: Inquiry, rows: Sequence[int]) -> list[Candidate]:
    """With the paper's score. TASTE decides the polarity; where it is silent, the lexicon does."""
    table, question, ranking, without = inquiry.table, inquiry.question, inquiry.ranking, inquiry.without
    candidates = []
    for row, analysis in zip(rows, table.analyses(rows), strict=True):
        parse, objects = analysis.parse, question.objects
        in_focus = bool(inquiry.focus[row] >= IN_FOCUS) and not is_about_another(analysis, question)
        relations = analysis.relations(question.topic, inquiry.lexicon, in_focus)
        lean = 0 if Category.TOPIC_OPINION in without else sum(side.sign for side in analysis.voiced)
        candidates.append(
            Candidate(
                row,
                table.texts[row],
                int(table.lengths[row]),
                len(set(table.person_of[table.rows_worded_as([row])])),
                analysis,
                float(ranking.scores[row]),
                ranking.parts(row),
                tuple(relation for relation in relations if relation.category not in without),
                Sentiment.of(lean) if lean else polarity_class(ranking.subjectivity[row]),
                in_focus,
                names_objects=not objects or all(mentions(parse, name) for name in as_named(parse, objects)),
                preference=0 if Category.COMPARISON in without else first_wins(analysis, inquiry),
            )
        )
    return candidates
