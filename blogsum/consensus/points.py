"""Fill the schema with the distinct points that most people make."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from blogsum.candidate import Candidate
from blogsum.consensus.phrases import weigh_phrases
from blogsum.consensus.reading_alone import ease, leans_on_previous
from blogsum.inquiry import Inquiry
from blogsum.schema import Schema, Slot
from blogsum.selection import Pick, Selection

MIN_RELEVANCE = 0.15
RELATIVE = 0.3
LENGTH_POWER = 0.8
RELEVANCE_POWER = 1.0
COVERED = 0.2
SAME_AUTHOR = 0.8
EASE_POWER = 1.0


def choose_points(
    inquiry: Inquiry, candidates: Sequence[Candidate], schema: Schema, max_words: int
) -> Selection:
    pile, question = inquiry.pile, inquiry.question
    phrases = weigh_phrases(candidates, pile)
    weights = phrases.weights.copy()
    slots = [next((slot for slot in schema if slot.admits(c, question)), None) for c in candidates]
    scores = np.array([c.score for c in candidates])
    lengths = np.array([c.length for c in candidates])
    persons = pile.person_of[[c.row for c in candidates]]
    merit = scores**RELEVANCE_POWER * np.array(
        [
            ease(c) ** EASE_POWER * (s is not None) * (not leans_on_previous(c, pile))
            for c, s in zip(candidates, slots)
        ]
    )
    merit[scores < max(MIN_RELEVANCE, RELATIVE * scores.max())] = 0
    selection = Selection()
    while True:
        gain = (
            np.array([weights[h].sum() for h in phrases.held])
            * merit
            / lengths**LENGTH_POWER
            * (lengths <= max_words - selection.length)
        )
        best = int(gain.argmax())
        if gain[best] <= 0:
            return selection
        selection.picks.append(Pick(candidates[best], slots[best]))
        weights[phrases.held[best]] *= COVERED
        merit[persons == persons[best]] *= SAME_AUTHOR
        merit[best] = 0
