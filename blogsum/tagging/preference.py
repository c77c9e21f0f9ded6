"""Which of two given objects wins a comparison. `compared.py` finds the objects when none are given."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from blogsum.tagging.assertion import as_asserted
from blogsum.tagging.claims import REACH, Claim, claims
from blogsum.tagging.mentions import mentions
from blogsum.tagging.words import NOUN_PARTS, SUBJECTS, Word, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

_LIST_GLUE = frozenset({",", "and", "or", "/", "&", "+", "nor", "vs", "vs.", "the", "(", ")"})
_IN_PHRASE = (*NOUN_PARTS, "conj", "appos", "pobj", "prep")

# Each factor scales a claim's confidence. They were set on the development pairs of eval/preference.py.
_NOT_THE_SUBJECT = 0.75
_SHARED_SUBJECT = 0.85
_IN_ANOTHER_CLAUSE = 0.5
_PER_WORD_AWAY = 0.96
_NAME_REACH = 5
MIN_CONFIDENCE = 0.25
MAX_MENTIONS = 20


def preference(parse: "Doc", first: str, second: str) -> float:
    """From 1, when the sentence plainly says that `first` wins, to -1 for `second`; 0 if it ranks neither."""
    firsts, seconds = _places(parse, first, second)
    if not firsts or not seconds:
        return 0.0
    words = words_of(parse)
    # What is listed with the other object is on its side: "A and B are faster than C".
    lone_firsts = [place for place in firsts if not any(_are_listed(words, place, at) for at in seconds)]
    lone_seconds = [place for place in seconds if not any(_are_listed(words, place, at) for at in firsts)]
    scores = [0.0]
    for claim in claims(words):
        fit = _fit(words, claim, lone_firsts, seconds) - _fit(words, claim, lone_seconds, firsts)
        scores.append(fit * as_asserted(words, claim) if fit else 0.0)
    return _balance(scores)


def standing(parse: "Doc", name: str) -> float:
    """Positive when the named thing wins its comparison; negative for Blix in "Brighter than the Blix"."""
    words, named = words_of(parse), mentions(parse, name)[:MAX_MENTIONS]
    scores = [0.0]
    for claim in claims(words) if named else ():
        for side, sign in ((claim.contender, 1), (claim.standard, -1)):
            if any(span.start in side[:_NAME_REACH] for span in named):
                scores.append(sign * as_asserted(words, claim) * _SHARED_SUBJECT)
    return _balance(scores)


def _balance(scores: list[float]) -> float:
    """The strongest claim for each side, so "faster than B but uglier than B" is a draw."""
    balance = max(scores) + min(scores)
    return balance if abs(balance) >= MIN_CONFIDENCE else 0.0


def _places(parse: "Doc", first: str, second: str) -> tuple[list[int], list[int]]:
    """Where each object is named. The "iPhone" of "iPhone Pro" does not count when that is the other."""
    ones, others = mentions(parse, first)[:MAX_MENTIONS], mentions(parse, second)[:MAX_MENTIONS]
    return (
        [a.start for a in ones if not any(b.start <= a.start and a.end <= b.end for b in others)],
        [b.start for b in others if not any(a.start <= b.start and b.end <= a.end for a in ones)],
    )


def _fit(words: list[Word], claim: Claim, contenders: Sequence[int], standards: Sequence[int]) -> float:
    """How well the claim reads with these mentions as its contender, and those as its standard."""
    named = [place for place in standards if place in claim.standard]
    near = [place for place in contenders if place in claim.contender]
    if not named:
        return _fit_alone(words, claim, near, standards)
    between = words[claim.standard.start : named[0]]
    distance = _PER_WORD_AWAY ** len(between)
    if near:
        is_central = any(place > claim.cue.index or _is_argument(words[place]) for place in near)
        return distance * (1.0 if is_central else _NOT_THE_SUBJECT)
    earlier = [words[place] for place in contenders if 0 < claim.contender.start - place <= REACH]
    subjects = [word for word in words[claim.contender.start : claim.cue.index] if word.dep in SUBJECTS]
    if not earlier or any(subject.pos == "PROPN" for subject in subjects):
        return 0.0
    # "A is cheaper than B but slower than B" goes on with the same subject.
    shares_subject = not subjects and earlier[-1].climb(NOUN_PARTS).dep in SUBJECTS
    return distance * (_SHARED_SUBJECT if shares_subject else _IN_ANOTHER_CLAUSE)


def _fit_alone(words: list[Word], claim: Claim, near: Sequence[int], standards: Sequence[int]) -> float:
    """As in "I have used B, but A is easier": with no standard, the cue is about the nearest object."""
    if claim.standard or not near:
        return 0.0

    def gap(place: int) -> int:
        # A subject before the cue is likelier than what follows it.
        return claim.cue.index - place if place < claim.cue.index else 2 * (place - claim.cue.index)

    nearest = min(near, key=gap)
    if gap(nearest) >= min(map(gap, standards)):
        return 0.0
    return _PER_WORD_AWAY ** gap(nearest) * (1.0 if _is_argument(words[nearest]) else _NOT_THE_SUBJECT)


def _are_listed(words: list[Word], one: int, other: int) -> bool:
    if abs(one - other) > REACH:
        return False
    between = words[min(one, other) + 1 : max(one, other)]
    is_list = all(word.text in _LIST_GLUE or word.pos in ("PROPN", "NOUN", "NUM") for word in between)
    is_joined = any(word.text in _LIST_GLUE - {",", "the", "(", ")"} for word in between)
    return is_list and (is_joined or words[max(one, other)].climb(NOUN_PARTS).dep == "conj")


def _is_argument(word: Word) -> bool:
    return word.climb(_IN_PHRASE).dep in (*SUBJECTS, "dobj", "ROOT")
