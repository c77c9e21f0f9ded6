"""Fill the schema with the largest points, each once, in its clearest sentence."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from blogsum.analysis.candidate import Candidate, Taggers
from blogsum.consensus.forecast import Forecaster, Prospect, Quoting
from blogsum.consensus.merits import best_quotes, merits_of
from blogsum.consensus.phrases import Phrases
from blogsum.consensus.points import Point
from blogsum.consensus.relevance import Relevance
from blogsum.paper.schema import Schema, Slot
from blogsum.paper.selection import TOO_LONG, Selection, word_shares

# Tuned on development data. `python -m eval.tuning` searches from here.
SAME_AUTHOR = 0.8
"""What a quote keeps of its gain for each other by its author."""
NOVELTY = 1.3
"""The power in its gain of the probability that it repeats no quote."""
ANY_POINT, REPEAT, MISS = 0.035, 0.14, 0.018
"""A new point is worth its `Prospect.size` and the first of these. The others are what a repeat costs, and a
quote that is no answer."""
SMALLEST = 0.012
"""The answer stops at a point that is worth this share of the first."""
FILLER = 0.15
"""A quote worth less than this share of one that no longer fits would only fill space."""
TAGGED = 40
OWED_WORDS = 10


@dataclass(frozen=True, eq=False)
class _Offer:
    """One way to quote a point."""

    point: Point
    candidate: Candidate
    merit: float

    @property
    def key(self) -> Quoting:
        return Quoting(self.point, self.candidate.row)


def choose_quotes(
    schema: Schema, points: Sequence[Point], relevance: Relevance, taggers: Taggers, max_words: int
) -> tuple[Selection, dict[Candidate, Point]]:
    phrases = Phrases(taggers.table, relevance)
    offers = _offers(points, relevance, taggers, phrases, max_words)
    admitting = {o: [slot for slot in schema if slot.admits(o.candidate, taggers.question)] for o in offers}
    slots = _Slots(schema, admitting, max_words)
    selection, made = Selection(), dict[Candidate, Point]()
    forecaster = Forecaster([own.key for own in offers if relevance.is_opinion])
    quoted, prospects = Counter[int](), dict[Quoting, Prospect]()

    def gain(offer: _Offer) -> float:
        by_author = SAME_AUTHOR ** quoted[taggers.table.person_of[offer.candidate.row]]
        novelty = (1 - prospects[offer.key].repeat) ** NOVELTY if offer.key in prospects else 1
        return float(offer.merit * phrases.uncovered(offer.candidate.row) * by_author * novelty)

    def pass_over(which: list[_Offer], reason: str) -> None:
        selection.passed_over |= {o.candidate: reason for o in which if o.candidate not in selection.taken}
        offers[:] = [offer for offer in offers if offer not in which]

    pass_over([offer for offer in offers if not admitting[offer]], "no slot of the schema admits it")
    while offers:
        gains = {offer: gain(offer) for offer in offers}
        pass_over([o for o in offers if selection.length + o.candidate.length > max_words], TOO_LONG)
        is_filler = max((gains[offer] for offer in offers), default=0) < FILLER * max(gains.values())
        if not offers or (made and not taggers.question.top and is_filler):
            pass_over(offers[:], "it would only fill space")
            break
        best, slot = max(slots.next_in_turn(offers), key=lambda pair: gains[pair[0]])
        selection.taken[best.candidate], made[best.candidate] = slot, best.point
        selection.passed_over.pop(best.candidate, None)
        slots.used[slot] += best.candidate.length
        quoted[taggers.table.person_of[best.candidate.row]] += 1
        phrases.cover(best.candidate.row)
        repeats = [o for o in offers if o.point is best.point or o.candidate.text == best.candidate.text]
        pass_over(repeats, "a quote already makes its point")
        pass_over([offer for offer in offers if not slots.open_to(offer)], "its slot takes one sentence")
        prospects |= forecaster.after(best.key)
        for offer in [own for own in offers if own.key in prospects and not taggers.question.top]:
            if objection := _objection(prospects[offer.key]):
                pass_over([offer], objection)
    in_order = sorted(made, key=lambda quote: -len(made[quote].members))
    selection.taken = {quote: slot for slot in schema for quote in in_order if selection.taken[quote] is slot}
    return selection, made


def _objection(prospect: Prospect) -> str | None:
    """Why a quote is expected to do more harm than good, if it is."""
    hit, repeat, size = prospect
    repeating, missing = REPEAT * hit * repeat, MISS * (1 - hit)
    if hit * (1 - repeat) * (size + ANY_POINT) > repeating + missing:
        return None
    return "it may repeat a quote" if repeating > missing else "it may be no answer"


def _offers(
    points: Sequence[Point], relevance: Relevance, taggers: Taggers, phrases: Phrases, max_words: int
) -> list[_Offer]:
    """Tagged. Where both sides are asked for, neither crowds the other out."""
    question = taggers.question
    sides = (
        [[own for own in points if own.side == side] for side in (1, -1)]
        if question.has_two_sides
        else [points]
    )
    merits: dict[tuple[Point, int], float] = {}
    for own in filter(None, sides):
        if question.top:
            ranked = sorted(best_quotes(own, relevance, taggers.table), key=lambda point: -len(point.members))
        else:
            ranked = [point for point in own if point.worth >= SMALLEST * own[0].worth]
        room = len(merits) + (TAGGED + max_words // 5) // len(sides)
        for point, found in islice(merits_of(ranked, relevance, phrases, max_words), question.top):
            merits |= {(point, row): merit for row, merit in found.items()}
            if len(merits) >= room and not question.top:
                break
    rows_offered = list(dict.fromkeys(row for _, row in merits))
    tagged = {
        own.row: own for own in taggers.tag([relevance.candidate(taggers, row) for row in rows_offered])
    }
    return [_Offer(point, tagged[row], merit) for (point, row), merit in merits.items()]


class _Slots:
    """Whose turn it is among the slots of a schema."""

    def __init__(self, schema: Schema, admitting: dict[_Offer, list[Slot]], max_words: int) -> None:
        self._schema, self._admitting, self._max_words = schema, admitting, max_words
        self._demand = {
            slot: sum(len(point.members) for point in {o.point for o in admitting if slot in admitting[o]})
            for slot in schema
        }
        self._shares = word_shares(dict(self._demand))
        self.used = Counter[Slot]()

    def open_to(self, offer: _Offer) -> list[Slot]:
        """The choosiest first, so that a reason stands under "Why" and not among all the opinions."""
        slots = (slot for slot in self._admitting[offer] if not (slot.single and self.used[slot]))
        return sorted(slots, key=lambda slot: (slot.share == 0, self._demand[slot]))

    def next_in_turn(self, offers: Sequence[_Offer]) -> list[tuple[_Offer, Slot]]:
        """Those for a slot that is owed words; else for one within its share; else for any."""
        pairs = [(offer, slot) for offer in offers for slot in self.open_to(offer)]
        owed = [(offer, slot) for offer, slot in pairs if self._is_owed(slot)]
        within = [(offer, slot) for offer, slot in pairs if self._has_room(slot, offer.candidate.length)]
        return owed or within or pairs

    def _is_owed(self, slot: Slot) -> bool:
        if slot.required and not self.used[slot]:
            return True
        return slot.takes_a_side and self._shares[slot] * self.used.total() - self.used[slot] >= OWED_WORDS

    def _has_room(self, slot: Slot, words: int) -> bool:
        return slot.share is None or self.used[slot] + words <= slot.share * self._max_words
