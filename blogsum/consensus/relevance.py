"""How surely each shortlisted sentence answers the question."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

import numpy as np

from blogsum.candidate import Candidate
from blogsum.inquiry import Inquiry
from blogsum.meaning.polarity import NEGATIVE, NEUTRAL, POSITIVE
from blogsum.question import QuestionType
from blogsum.sentiment import Sentiment
from blogsum.tagging.mentions import mentions
from blogsum.tagging.relations import Category
from blogsum.tagging.suggestion import suggestion_strength
from blogsum.words import Floats

TAKES_A_SIDE = 0.15
"""By how much one side must be likelier than the other for a sentence to be on it."""
PRAISE_ALONE = 0.3
"""What praise of A is worth, against an outright comparison, in answer to "why do people prefer A to B?"."""
OUT_OF_FOCUS = 0.1


def rescore(inquiry: Inquiry, candidates: Sequence[Candidate], subject: Floats) -> list[Candidate]:
    """The candidates, best first, each with the product of its parts as its score."""
    rows = [candidate.row for candidate in candidates]
    feeling = inquiry.polarity.by_parses(rows, inquiry.ranking.subjectivity)
    if inquiry.question.claim:
        agrees = (1 + inquiry.leaning(rows)) / 2
        feeling = np.column_stack([1 - agrees, np.zeros(len(rows)), agrees])
    scored = []
    for candidate, own, on_subject in zip(candidates, feeling, subject, strict=True):
        parts = {
            "focus": float(inquiry.focus[candidate.row]) * (1 if candidate.in_focus else OUT_OF_FOCUS),
            "subject": float(on_subject),
            **_kind(inquiry, candidate, own),
        }
        lean = own[POSITIVE] - own[NEGATIVE]
        polarity = Sentiment.of(lean) if abs(lean) >= TAKES_A_SIDE else Sentiment.NEUTRAL
        scored.append(
            replace(candidate, score=prod(parts.values()), parts=candidate.parts | parts, polarity=polarity)
        )
    return sorted(scored, key=lambda candidate: -candidate.score)


def _kind(inquiry: Inquiry, candidate: Candidate, feeling: Floats) -> dict[str, float]:
    """How surely it is the kind of sentence that the question asks for."""
    question = inquiry.question
    if question.type is QuestionType.SUGGESTION:
        suggests = candidate.has(Category.SUGGESTION)
        return {"suggestion": suggestion_strength(candidate.analysis.parse) if suggests else 0.0}
    if question.objects:
        return {"comparison": _comparison(inquiry, candidate, question.objects, feeling)}
    if question.polarity.sign:
        side = feeling[POSITIVE if question.polarity is Sentiment.POSITIVE else NEGATIVE]
        return {"stance" if question.claim else "polarity": float(side)}
    return {} if question.factual else {"opinion": float(1 - feeling[NEUTRAL])}


def _comparison(inquiry: Inquiry, candidate: Candidate, objects: tuple[str, str], feeling: Floats) -> float:
    question = inquiry.question
    wins = candidate.preference if question.polarity.sign else abs(candidate.preference)
    if wins < 0:
        return 0.0
    if question.factual:
        return 1.0
    if candidate.names_objects:
        return wins if question.polarity.sign else max(wins, PRAISE_ALONE)
    first, second = (bool(mentions(candidate.analysis.parse, name)) for name in objects)
    if not question.polarity.sign:
        return PRAISE_ALONE * (first or second) * float(1 - feeling[NEUTRAL])
    return PRAISE_ALONE * first * float(feeling[POSITIVE])
