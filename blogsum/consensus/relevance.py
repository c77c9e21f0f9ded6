"""How surely each shortlisted sentence answers the question."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

import numpy as np

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.focus import topic_terms
from blogsum.analysis.inquiry import Inquiry
from blogsum.consensus.kinds import kind_parts
from blogsum.consensus.reading_alone import is_in_a_post
from blogsum.meaning.polarity import NEGATIVE, NEUTRAL, POSITIVE
from blogsum.tagging.words import SUBJECTS, words_of
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import Floats, terms

TAKES_A_SIDE = 0.15
"""By how much one side must be likelier than the other for a sentence to be on it."""
PLAIN_COMPARISON = 0.6
WORDING = 0.1
OUT_OF_FOCUS = 0.1
UNNAMED_IN_A_POST, OF_A_STRANGER = 0.7, 0.5
"""A long post strays: to other subjects, and to things that only its author names."""
KNOWN_NAME = 4
"""A name in this many sentences of other people is that of a part of the topic, or another name for it."""


def rescore(inquiry: Inquiry, candidates: Sequence[Candidate], subject: Floats) -> list[Candidate]:
    """The candidates, best first, each with the product of its parts as its score."""
    rows = [candidate.row for candidate in candidates]
    feeling = inquiry.polarity.by_parses(rows, inquiry.ranking.subjectivity)
    if inquiry.question.claim:
        agrees = (1 + inquiry.leaning(rows)) / 2
        feeling = np.column_stack([1 - agrees, np.zeros(len(rows)), agrees])
    scored = []
    for candidate, own, on_subject in zip(candidates, feeling, subject, strict=True):
        if not inquiry.question.objects and abs(candidate.preference) >= PLAIN_COMPARISON:
            own = _as_compared(own, candidate.preference)
        parts = {
            "focus": _focus(inquiry, candidate),
            "subject": float(on_subject),
            "wording": _wording(candidate),
            **kind_parts(inquiry, candidate, own),
        }
        lean = own[POSITIVE] - own[NEGATIVE]
        is_voiced = not inquiry.question.claim and candidate.analysis.voiced == [Sentiment.of(lean)]
        polarity = Sentiment.of(lean) if is_voiced or abs(lean) >= TAKES_A_SIDE else Sentiment.NEUTRAL
        scored.append(
            replace(candidate, score=prod(parts.values()), parts=candidate.parts | parts, polarity=polarity)
        )
    return sorted(scored, key=lambda candidate: -candidate.score)


def _as_compared(feeling: Floats, wins: float) -> Floats:
    """A comparison that the topic loses is criticism, though "The Blix is nicer" sounds like praise."""
    lesser, greater = sorted(feeling[[NEGATIVE, POSITIVE]])
    return np.array([lesser, feeling[NEUTRAL], greater][:: 1 if wins > 0 else -1])


def _wording(candidate: Candidate) -> float:
    """The paper's two similarities. Its third signal, subjectivity, is part of the polarity."""
    similarity = min(candidate.parts["question similarity"] + candidate.parts["topic similarity"], 1)
    return 1 - WORDING * (1 - similarity)


def _focus(inquiry: Inquiry, candidate: Candidate) -> float:
    table, question, row = inquiry.table, inquiry.question, candidate.row
    focus = float(inquiry.focus[row]) * (1 if candidate.in_focus else OUT_OF_FOCUS)
    if question.factual or question.claim or not topic_terms(question).isdisjoint(terms(candidate.text)):
        return focus
    if is_in_a_post(candidate, table) and not question.aspect:
        focus *= UNNAMED_IN_A_POST
    words = words_of(candidate.analysis.parse)
    subject = next((words[word.first : word.last + 1] for word in words if word.dep in SUBJECTS), [])
    for term in terms(" ".join(word.text for word in subject if word.pos == "PROPN")):
        if np.count_nonzero(table.person_of[table.tfidf.holding(term)] != table.person_of[row]) < KNOWN_NAME:
            return focus * OF_A_STRANGER
    return focus
