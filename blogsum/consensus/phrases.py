"""What many people say, as a weight for each word and pair of words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from blogsum.candidate import Candidate
from blogsum.pile import Pile
from blogsum.words import Floats, is_content, stem, words

WORD, PAIR = 0.5, 1.0
STOP_WORD, STOP_PAIR, HALF_STOP_PAIR = 0.1, 0.3, 1.0
OWN_SHARE = 0.7
POWER = 0.8
VOICE_POWER = 1.0


@dataclass(frozen=True)
class Phrases:
    held: list[list[int]]
    """For each candidate, the numbers of its phrases."""
    weights: Floats


def weigh_phrases(candidates: Sequence[Candidate], pile: Pile) -> Phrases:
    """A phrase weighs the summed relevance of the people who use it, each counted once."""
    numbers: dict[tuple[str, ...], int] = {}
    kinds: list[float] = []
    voices: defaultdict[int, dict[int, float]] = defaultdict(dict)
    held = []
    for candidate in candidates:
        found = words(candidate.text)
        tokens = list(zip(stem(found), map(is_content, found), strict=True))
        phrases = {(term,): WORD * (1 if content else STOP_WORD) for term, content in tokens}
        for (first, one), (second, other) in pairwise(tokens):
            phrases[first, second] = PAIR * (STOP_PAIR, HALF_STOP_PAIR, 1)[one + other]
        person = int(pile.person_of[candidate.row])
        for phrase, kind in phrases.items():
            if phrase not in numbers:
                numbers[phrase] = len(numbers)
                kinds.append(kind)
            voices[numbers[phrase]].setdefault(person, candidate.score**VOICE_POWER)
        held.append([numbers[phrase] for phrase in phrases])
    said = [sum(voice.values()) - OWN_SHARE * max(voice.values()) for voice in voices.values()]
    return Phrases(held, np.array(kinds) * np.array(said) ** POWER)
