"""Fill the schema with the distinct points that most people make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.inquiry import Inquiry
from blogsum.consensus.options import Option, weigh_options
from blogsum.consensus.ordering import themes
from blogsum.consensus.phrases import weigh_phrases
from blogsum.meaning.same_point import SAME, same_point
from blogsum.paper.schema import Schema, Slot
from blogsum.paper.selection import TOO_LONG, Pick, Selection, word_shares
from blogsum.text.words import Floats, Mask

# Tuned on the development half of the cases (docs/evaluation.md).
WORDS_PER_QUOTE = 2
"""Added to each length, so that a stub of three words is no bargain."""
COVERED = 0.4
"""What a phrase is still worth once a quote has it."""
SAME_AUTHOR = 0.7
REPEAT, WORTH_REPEATING = 0.75, 0.6
"""A candidate this sure to make a quote's point is dropped. One that probably does must be worth
this share of the first quote."""
REPEAT_IN_A_DEBATE, WORTH_IN_A_DEBATE = 0.86, 0.35
"""The model of arguments learned broad key points, each of which has room for a few quotes."""
MAIN_ARGUMENTS, FRINGE = 7, 0.45
"""After this many arguments, the next must find this share of the widest agreement."""
FILLER = 0.3
"""A candidate worth less than this share of one that no longer fits would only fill space."""
OWED_WORDS = 10


def choose_points(
    inquiry: Inquiry, candidates: Sequence[Candidate], pool: Sequence[int], schema: Schema, max_words: int
) -> Selection:
    """`pool` is the wider sample that the candidates came from, in which their points are recognised."""
    places = [pool.index(candidate.row) for candidate in candidates]
    same = same_point(inquiry, pool, places, {candidate.row for candidate in candidates})[:, places]
    options = weigh_options(inquiry, candidates, same, schema)
    taken, passed_over = _cover(inquiry, options, same, schema, max_words)
    theme_of = themes(taken, same)
    picks = [_pick(options[at], theme_of[at]) for slot in schema for at in taken if options[at].slot is slot]
    return Selection(picks, passed_over)


def _cover(
    inquiry: Inquiry, options: list[Option], same: Floats, schema: Schema, max_words: int
) -> tuple[list[int], dict[Candidate, str]]:
    """Take, again and again, the option that covers most of what people say for its length."""
    candidates = [option.candidate for option in options]
    phrases = weigh_phrases(candidates, inquiry)
    persons = inquiry.table.person_of[[candidate.row for candidate in candidates]]
    lengths = np.array([option.length for option in options])
    merit = np.array([option.merit for option in options]) / (lengths + WORDS_PER_QUOTE)
    agreements = np.array([option.agreement for option in options])
    in_slot = {slot: np.array([option.slot is slot for option in options]) for slot in schema}
    passed_over = {option.candidate: option.objection for option in options if option.objection}
    is_open = np.array([not option.objection for option in options])
    relevance = np.array([candidate.score for candidate in candidates]) * is_open
    shares = word_shares({slot: relevance[among].sum() for slot, among in in_slot.items()})

    def close(which: Mask, reason: str) -> None:
        passed_over.update({candidates[at]: reason for at in np.flatnonzero(which & is_open)})
        is_open[which] = False

    uncovered, used, taken = phrases.weights.copy(), Counter[Slot | None](), list[int]()
    first_gain = 0.0
    repeat, worth = (
        (REPEAT_IN_A_DEBATE, WORTH_IN_A_DEBATE) if inquiry.question.claim else (REPEAT, WORTH_REPEATING)
    )
    while is_open.any():
        gains = (phrases.held @ uncovered + 1e-6) * merit
        first_gain = first_gain or gains[is_open].max()
        repeats = same[taken].max(axis=0, initial=0) >= SAME
        close(repeats & (gains < worth * first_gain), "a quote already makes its point")
        best_gain = gains[is_open].max(initial=0)
        was_open = is_open.copy()
        close(lengths > max_words - used.total(), TOO_LONG)
        if taken and np.any(was_open & ~is_open & (gains == best_gain)):
            close(gains < FILLER * best_gain, "it would only fill space")
        if not is_open.any():
            break
        owed = (among & is_open for slot, among in in_slot.items() if _is_owed(slot, shares[slot], used))
        best = int(np.where(next(filter(np.any, owed), is_open), gains, -1).argmax())
        slot = options[best].slot
        taken.append(best)
        used[slot] += lengths[best]
        is_open[best] = False
        uncovered[phrases.held[best] > 0] *= COVERED
        merit *= np.where(persons == persons[best], SAME_AUTHOR, 1)
        close(same[best] >= repeat, "a quote already makes its point")
        close(np.array([_overlap(option, options[best]) for option in options]), "a quote already holds it")
        if inquiry.question.claim and len(taken) == MAIN_ARGUMENTS:
            close(agreements < FRINGE * agreements.max(), "few make its point")
        if slot and slot.single:
            close(in_slot[slot], "its slot takes one sentence")
    return taken, passed_over


def _is_owed(slot: Slot, share: float, used: Counter[Slot | None]) -> bool:
    """Whether a slot is required and empty, or is one side and has fallen behind its share of the words."""
    if slot.required and not used[slot]:
        return bool(used.total())
    return slot.share is None and share * used.total() - used[slot] >= OWED_WORDS


def _overlap(first: Option, second: Option) -> bool:
    earlier, later = sorted((first, second), key=lambda option: option.candidate.row)
    return bool(later.lead_in) and later.candidate.row - earlier.candidate.row == 1


def _pick(option: Option, theme: int) -> Pick:
    parts = option.candidate.parts | {"agreement": float(option.agreement), "ease": option.ease}
    return Pick(replace(option.candidate, parts=parts), option.slot, bool(option.lead_in), theme)
