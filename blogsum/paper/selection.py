"""The paper's two selectors: the ranked list (OList), and schema filling (BlogSum)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from blogsum.analysis.candidate import Candidate
from blogsum.paper.schema import Schema, Slot
from blogsum.question import Question
from blogsum.text.words import terms

TOO_LONG = "it does not fit in the words left"
REPEAT_OVERLAP = 0.7
"""Two sentences that share this much of their terms say the same thing."""


@dataclass
class Selection:
    taken: dict[Candidate, Slot | None] = field(default_factory=dict)
    """In the order of the answer."""
    passed_over: dict[Candidate, str] = field(default_factory=dict)
    """Why each of the other candidates was not taken."""

    @property
    def length(self) -> int:
        return sum(candidate.length for candidate in self.taken)

    def take(self, candidates: Iterable[Candidate], slot: Slot | None, up_to: float) -> None:
        """Add, in order, each candidate that says something new and keeps the summary within a length."""
        said = {quoted: set(terms(quoted.text)) for quoted in self.taken}
        for candidate in candidates:
            if candidate in said:
                continue
            own = set(terms(candidate.text))
            if slot and slot.single and slot in self.taken.values():
                self.passed_over[candidate] = "its slot takes one sentence"
            elif any(len(own & other) >= REPEAT_OVERLAP * len(own | other) for other in said.values()):
                self.passed_over[candidate] = "it repeats a quote"
            elif self.length + candidate.length > up_to:
                self.passed_over[candidate] = TOO_LONG
            else:
                self.taken[candidate] = slot
                self.passed_over.pop(candidate, None)
                said[candidate] = own


def cut_list(candidates: Sequence[Candidate], max_words: int) -> Selection:
    selection = Selection()
    selection.take(candidates, None, max_words)
    return selection


def fill(schema: Schema, candidates: Sequence[Candidate], question: Question, max_words: int) -> Selection:
    """Each slot takes its share of the words in rank order, required slots first; then any words left."""
    admitted = {slot: [c for c in candidates if slot.admits(c, question)] for slot in schema}
    shares = word_shares({slot: len(fitting) for slot, fitting in admitted.items()})
    selection = Selection(passed_over=dict.fromkeys(candidates, "no slot of the schema admits it"))
    by_need = sorted(schema, key=lambda slot: not slot.required)
    for slot in by_need:
        if slot.required and admitted[slot]:
            fitting = (c for c in admitted[slot] if selection.length + c.length <= max_words)
            first = next(fitting, admitted[slot][0])
            up_to = selection.length + max(shares[slot] * max_words, first.length)
        else:
            up_to = selection.length + shares[slot] * max_words
        selection.take(admitted[slot], slot, min(up_to, max_words))
    for slot in by_need:
        selection.take(admitted[slot], slot, max_words)
    selection.taken = {c: slot for slot in schema for c in admitted[slot] if selection.taken.get(c) is slot}
    return selection


def word_shares(demand: dict[Slot, float]) -> dict[Slot, float]:
    """Each slot's own share, or else its part of what those leave, in proportion to its demand."""
    left = 1 - sum(slot.share or 0 for slot in demand)
    total = sum(amount for slot, amount in demand.items() if slot.share is None) or 1
    return {
        slot: left * amount / total if slot.share is None else slot.share for slot, amount in demand.items()
    }
