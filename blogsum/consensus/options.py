"""What each candidate would bring to a summary, and which of them cannot be quoted at all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.focus import topic_terms
from blogsum.analysis.inquiry import Inquiry
from blogsum.consensus.reading_alone import ease, lead_in, leans_on_previous
from blogsum.paper.schema import Schema, Slot
from blogsum.question import QuestionType
from blogsum.text.words import Floats, terms, verdict_terms

# Tuned on the development half of the cases (docs/evaluation.md).
MIN_RELEVANCE = 0.15
MIN_SHARE_OF_BEST, MIN_SHARE_BY_RULES = 0.45, 0.3
"""The rules that find comparisons and suggestions spread their scores more widely than the models do."""
ALONE, SHARED, MANY = 0.65, 1.5, 5
"""Where many sentences find agreement, one that finds none must be this share as relevant as the best."""
AGREEMENT_POWER, AGREEMENT_POWER_IN_A_DEBATE = 0.3, 0.6

_COURTESY = re.compile(r"\W*(?:\w+ )?(?:thanks|thank you|hi|hello|glad|cheers)\b(?! to\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Option:
    candidate: Candidate
    slot: Slot | None
    lead_in: int
    """The words of the sentence before, if that must be quoted too."""
    agreement: float
    """The summed relevance of the people who make its point."""
    ease: float
    merit: float
    objection: str | None

    @property
    def length(self) -> int:
        return self.lead_in + self.candidate.length


def weigh_options(
    inquiry: Inquiry, candidates: Sequence[Candidate], same: Floats, schema: Schema
) -> list[Option]:
    """The candidates come best first; `same` is the probability that two of them make one point."""
    table, question = inquiry.table, inquiry.question
    persons = table.person_of[[candidate.row for candidate in candidates]]
    agreeing = same**2 * [candidate.score * candidate.people for candidate in candidates]
    loudest = np.zeros((len(candidates), persons.size))
    np.maximum.at(loudest.T, np.unique_inverse(persons).inverse_indices, agreeing.T)
    by_rules = question.type in (QuestionType.COMPARISON, QuestionType.SUGGESTION)
    floor = max(MIN_RELEVANCE, (MIN_SHARE_BY_RULES if by_rules else MIN_SHARE_OF_BEST) * candidates[0].score)
    bare = [_is_bare_verdict(candidate, inquiry) for candidate in candidates]
    has_reasons = any(c.score >= floor and not is_bare for c, is_bare in zip(candidates, bare, strict=True))
    # To vectors, all comparisons with a rival are alike.
    agreements = np.where([c.preference and not question.objects for c in candidates], 1, loudest.sum(axis=1))
    many_agree = np.count_nonzero(agreements >= SHARED) >= MANY
    power = AGREEMENT_POWER_IN_A_DEBATE if question.claim else AGREEMENT_POWER
    options = []
    for candidate, is_bare, agreement in zip(candidates, bare, agreements, strict=True):
        is_doubtful = many_agree and agreement < 1 and candidate.score < ALONE * candidates[0].score
        slot = next((slot for slot in schema if slot.admits(candidate, question)), None)
        leans = leans_on_previous(candidate, table, question)
        words_before = lead_in(candidate, table) if leans else 0
        objections = {
            "it may not answer the question": candidate.score < floor or is_doubtful,
            "no slot of the schema admits it": slot is None,
            "it is unclear without the sentences before it": leans and not words_before,
            "it gives a verdict and no reason": is_bare and has_reasons,
        }
        objection = next((reason for reason, holds in objections.items() if holds), None)
        voices, readable = max(float(agreement), 1), ease(candidate, table)
        merit = candidate.score * voices**power * readable
        options.append(Option(candidate, slot, words_before, voices, readable, merit, objection))
    return options


def _is_bare_verdict(candidate: Candidate, inquiry: Inquiry) -> bool:
    """As in "I hate the Zorb", a claim said over again, or thanks to the author."""
    if _COURTESY.match(candidate.text):
        return True
    names = " ".join(
        token.text for token in candidate.analysis.parse if token.pos_ == "PROPN" and token.is_title
    )
    return set(terms(candidate.text)) <= verdict_terms() | topic_terms(inquiry.question) | set(terms(names))
