"""Fill the schema with the largest points, each once, in its clearest sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice

from blogsum.analysis.candidate import Candidate, Taggers
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.answers import HANDFUL
from blogsum.consensus.phrases import Phrases
from blogsum.consensus.points import Point
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.verdicts import Verdict
from blogsum.method import DEFAULT_WORDS
from blogsum.paper.schema import Schema, Slot
from blogsum.paper.selection import TOO_LONG, Selection, word_shares

# Tuned on development data. `python -m eval.tuning` searches from here.
SURE, SURE_SHARE, ALONE = 0.3, 0.72, 0.6
"""What a quote needs: to be this sure, outright and as a share of the surest, and this clear alone."""
SURE_OF_FEW = 0.5
"""Among a handful it displaces no surer one, so it need only be likelier than not."""
WORTH, CLEAR, FIT, LENGTH = 0.55, 0.7, 0.7, 1.5
"""The powers in a quote's gain: of its point's worth, and its clarity, fit and length."""
BREVITY = 0.2
"""A quote that takes this share of the word limit is worth half."""
SAME_AUTHOR = 0.8
"""What a quote keeps of its gain for each other by its author."""
SMALLEST = 0.012
"""The answer stops at a point that is worth this share of the first."""
FILLER = 0.15
"""A quote worth less than this share of one that no longer fits would only fill space."""
WEIGHED_FOR_A_POINT, TRIED_FOR_A_POINT, TAGGED = 60, 3, 40
OWED_WORDS = 10


@dataclass(frozen=True, eq=False)
class _Offer:
    """One way to quote a point."""

    point: Point
    candidate: Candidate
    merit: float


def choose_quotes(
    schema: Schema, points: Sequence[Point], relevance: Relevance, taggers: Taggers, max_words: int
) -> tuple[Selection, dict[Candidate, Point]]:
    phrases = Phrases(taggers.table, relevance)
    offers = _offers(points, relevance, taggers, phrases, max_words)
    admitting = {o: [slot for slot in schema if slot.admits(o.candidate, taggers.question)] for o in offers}
    slots = _Slots(schema, admitting, max_words)
    selection, made = Selection(), dict[Candidate, Point]()
    quoted = Counter[int]()

    def gain(offer: _Offer) -> float:
        by_author = SAME_AUTHOR ** quoted[taggers.table.person_of[offer.candidate.row]]
        return float(offer.merit * phrases.uncovered(offer.candidate.row) * by_author)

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
    in_order = sorted(made, key=lambda quote: -len(made[quote].members))
    selection.taken = {quote: slot for slot in schema for quote in in_order if selection.taken[quote] is slot}
    return selection, made


def best_quotes(points: Sequence[Point], relevance: Relevance, table: SentenceTable) -> dict[Point, int]:
    """The row that says each best, for those that have one which can be quoted."""
    quotes, taken = {}, set[str]()
    for point, own in _merits(points, relevance, Phrases(table, relevance), DEFAULT_WORDS):
        if rows := [row for row in own if table.texts[row] not in taken]:
            quotes[point] = max(rows, key=own.__getitem__)
            taken.add(table.texts[quotes[point]])
    return quotes


def _merits(
    points: Sequence[Point], relevance: Relevance, phrases: Phrases, max_words: int
) -> Iterator[tuple[Point, dict[int, float]]]:
    """The clearest few sentences of each point that has sure ones, the best first."""
    table, verdicts = relevance.judgement.sample.table, relevance.judgement.verdicts
    strictness = 1 if relevance.is_opinion else 0.5  # Facts and comparisons are scored by rougher means.
    surest = max((member.sure for point in points for member in point.sentences.values()), default=0)
    is_few = sum(len(point.members) for point in points) <= HANDFUL
    least = max(SURE, min(SURE_SHARE * surest, SURE_OF_FEW if is_few else 1))
    for point in points:
        fitness = {row: member.clarity**CLEAR * member.fit**FIT for row, member in point.sentences.items()}
        scale = point.worth**WORTH / max(fitness.values())
        own = {
            row: scale
            * fitness[row]
            / (1 + table.lengths[row] / (BREVITY * max_words))
            / (table.lengths[row] + 2) ** LENGTH
            for row, member in point.sentences.items()
            if member.sure >= strictness * least and verdicts[row, Verdict.ALONE] >= strictness * ALONE
        }
        clearest = nlargest(WEIGHED_FOR_A_POINT, own, key=own.__getitem__)
        if best := nlargest(TRIED_FOR_A_POINT, clearest, key=lambda row: own[row] * phrases.uncovered(row)):
            yield point, {row: own[row] for row in best}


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
            ranked = sorted(own, key=lambda point: -len(point.members))
        else:
            ranked = [point for point in own if point.worth >= SMALLEST * own[0].worth]
        room = len(merits) + (TAGGED + max_words // 5) // len(sides)
        for point, found in islice(_merits(ranked, relevance, phrases, max_words), question.top):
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
