"""What each candidate would bring to a summary, and which of them cannot be quoted at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from blogsum.candidate import Candidate
from blogsum.consensus.reading_alone import ease, lead_in, leans_on_previous
from blogsum.focus import topic_terms
from blogsum.inquiry import Inquiry
from blogsum.resources import word_list
from blogsum.schema import Schema, Slot
from blogsum.words import Floats, stem, terms

# Tuned on the development half of the cases (docs/evaluation.md).
MIN_RELEVANCE, MIN_SHARE_OF_BEST = 0.15, 0.3
AGREEMENT_POWER = 0.3


@dataclass(frozen=True)
class Option:
    candidate: Candidate
    slot: Slot | None
    lead_in: int
    """The words of the sentence before, if that must be quoted too."""
    agreement: float
    """The summed relevance of the people who make its point."""
    ease: float
    objection: str | None

    @property
    def length(self) -> int:
        return self.lead_in + self.candidate.length

    @property
    def merit(self) -> float:
        return float(self.candidate.score * self.agreement**AGREEMENT_POWER * self.ease)


def weigh_options(
    inquiry: Inquiry, candidates: Sequence[Candidate], same: Floats, schema: Schema
) -> list[Option]:
    """The candidates come best first; `same` is the probability that two of them make one point."""
    pile, question = inquiry.pile, inquiry.question
    persons = pile.person_of[[candidate.row for candidate in candidates]]
    voices = same**2 * [candidate.score * candidate.people for candidate in candidates]
    loudest = np.zeros((len(candidates), persons.size))
    np.maximum.at(loudest.T, np.unique_inverse(persons).inverse_indices, voices.T)
    floor = max(MIN_RELEVANCE, MIN_SHARE_OF_BEST * candidates[0].score)
    bare = [_is_bare_verdict(candidate, inquiry) for candidate in candidates]
    has_reasons = any(c.score >= floor and not is_bare for c, is_bare in zip(candidates, bare, strict=True))
    options = []
    for candidate, is_bare, agreement in zip(candidates, bare, loudest.sum(axis=1), strict=True):
        slot = next((slot for slot in schema if slot.admits(candidate, question)), None)
        leans = leans_on_previous(candidate, pile)
        words_before = lead_in(candidate, pile) if leans else 0
        objections = {
            "it may not answer the question": candidate.score < floor,
            "no slot of the schema admits it": slot is None,
            "it is unclear without the sentences before it": leans and not words_before,
            "it gives a verdict and no reason": is_bare and has_reasons,
        }
        objection = next((reason for reason, holds in objections.items() if holds), None)
        options.append(Option(candidate, slot, words_before, max(agreement, 1), ease(candidate), objection))
    return options


def _is_bare_verdict(candidate: Candidate, inquiry: Inquiry) -> bool:
    """As in "I hate the Zorb", or a claim said over again."""
    names = " ".join(
        token.text for token in candidate.analysis.parse if token.pos_ == "PROPN" and token.is_title
    )
    return set(terms(candidate.text)) <= _verdicts() | topic_terms(inquiry.question) | set(terms(names))


@cache
def _verdicts() -> frozenset[str]:
    return frozenset(stem(sorted(word_list("verdicts"))))
