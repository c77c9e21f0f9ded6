"""The claims in a sentence that one thing is better or worse than another.

They are found by word order, around a pivot such as "than" or "over", since the parser often
misattaches comparatives. The confidences rank the constructions; they are not probabilities.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from blogsum.tagging.degree import UNKNOWN, is_comparative, may_be_comparative, quality, worth
from blogsum.tagging.words import Word

REACH = 20
"""How many words from its pivot a claim is looked for, so the cost is linear in a long sentence."""


@dataclass(frozen=True, slots=True)
class Claim:
    """In "A is faster than B", the cue is "faster", the contender's side holds A and the standard's B."""

    cue: Word
    contender: range
    standard: range
    """Empty when the sentence leaves it unsaid: "but A is faster"."""
    score: float
    """Positive when the contender wins."""
    is_deniable: bool = True
    """False when the score already allows for a negation, as in "not as fast as"."""


def _each(lemmas: str, score: float) -> dict[str, float]:
    return dict.fromkeys(lemmas.split(), score)


# For each pivot, the lemmas before it that make a claim, with the score of what stands before the pivot.
_LEADS = {
    "over": _each("prefer advantage superior superiority preference preferable win edge improvement", 0.9)
    | _each("choose pick recommend favor favour take benefit upgrade triumph dominate better", 0.8)
    | _each("buy choice go like opt select use want", 0.6)
    | _each("disadvantage drawback downside", -0.8),
    "to": _each("superior preferable prefer", 0.95)
    | _each("inferior", -0.95)
    | _each("lose", -0.7)
    | _each("switch migrate upgrade defect convert", -0.55),
    "from": _each("switch migrate upgrade improvement", 0.55) | _each("downgrade", -0.7),
    "for": _each("ditch dump abandon swap trade", -0.55),
    "with": _each("replace", -0.45),
    "behind": _each("lag fall trail be", -0.6),
    "ahead": _each("be come stay pull", 0.75),
}
_LEAD_REACH = 8
_DEFEATS = frozenset(
    {"beat", "crush", "defeat", "eclipse", "outclass", "outdo", "outlast", "outpace", "outperform"}
    | {"outrun", "outsell", "outshine", "outstrip", "overtake", "surpass", "trounce", "trump"}
)
_DEFEAT = 0.85
_REFERENCES = frozenset(
    {"compared", "comparison", "contrast", "opposed", "relative", "vs", "vs.", "versus", "unlike"}
)
_BY_REFERENCE = 0.8
_MISSPELLED_THAN = 0.9
_CHOSEN_INSTEAD = 0.35
_NO_STANDARD = 0.45
_CONTRASTED = 0.45
_MIXED = 0.5
# "Than either" and "than both of them" leave the standard as good as unsaid.
_POINTS_BACK = frozenset({"either", "both", "it", "them", "that", "this", "anyone", "anything", "of", "else"})
_CLAUSE_ENDS = frozenset(
    {"but", "while", "whereas", "although", "though", "however", "because", "since", "so", "yet", "which"}
    | {";", ":", "!", "?", ".", "...", "--", "—"}
)


def claims(words: list[Word]) -> list[Claim]:
    found = [claim for word in words for claim in _around(words, word)]
    covered = {index for claim in found for index in claim.contender}
    return found + [
        _bare(words, word) for word in words if is_comparative(word) and word.index not in covered
    ]


def _bare(words: list[Word], cue: Word) -> Claim:
    """A comparative with no pivot: "A is faster", or "A is a better B"."""
    score = _NO_STANDARD * worth(words, cue)
    start, noun = _clause_start(words, cue.index), cue.head
    if (
        noun.index == cue.index + 1
        and noun.pos == "PROPN"
        and (article := noun.child("det"))
        and article.text != "the"
    ):
        return Claim(cue, range(start, cue.index), range(noun.index, noun.index + 1), score)
    return Claim(cue, range(start, _clause_end(words, cue.index)), range(0), score)


def _around(words: list[Word], pivot: Word) -> Iterator[Claim]:
    """The claim that turns on this word, if any."""
    text = pivot.text
    previous = words[pivot.index - 1] if pivot.index else pivot
    following = words[min(pivot.index + 1, len(words) - 1)]
    if (previous.text, text) in (("rather", "than"), ("instead", "of")):
        yield _claim(words, previous, pivot, _CHOSEN_INSTEAD)
    elif text == "than":
        is_a_count = previous.text in ("more", "less", "fewer") and following.pos in ("NUM", "SYM")
        if previous.text != "other" and not is_a_count:
            yield from _graded(words, pivot, 1.0)
    elif text in ("but", "while", "whereas"):
        yield from _contrasted(words, pivot)
    elif text in ("then", "that") and is_comparative(previous) and previous.text != "more":
        yield from _graded(words, pivot, _MISSPELLED_THAN)
    elif text == "as":
        yield from _not_as(words, pivot)
    elif text in _REFERENCES:
        yield from _by_reference(words, pivot)
    elif pivot.lemma in _DEFEATS and previous.dep not in ("det", "amod"):
        yield _claim(words, pivot, pivot, -_DEFEAT if following.text == "by" else _DEFEAT)
    elif pivot.lemma in ("compete", "match") and previous.text in ("not", "no"):
        yield replace(_claim(words, pivot, pivot, -_DEFEAT), is_deniable=False)
    elif text in _LEADS and following.tag != "VB":
        for word in reversed(
            words[max(_clause_start(words, pivot.index), pivot.index - _LEAD_REACH) : pivot.index]
        ):
            if score := _LEADS[text].get(word.text) or _LEADS[text].get(word.lemma):
                yield _claim(words, word, pivot, score)
                break


def _claim(words: list[Word], cue: Word, pivot: Word, score: float) -> Claim:
    contender = range(_clause_start(words, cue.index), pivot.index)
    standard = range(pivot.index + 1, _clause_end(words, pivot.index))
    if standard and all(words[index].text in _POINTS_BACK for index in standard):
        return Claim(cue, contender, range(0), score * _NO_STANDARD)
    return Claim(cue, contender, standard, score)


def _graded(words: list[Word], pivot: Word, confidence: float) -> Iterator[Claim]:
    """As in "A is faster and cheaper than B". Comparatives that disagree weaken the claim."""
    cues: list[Word] = []
    for word in reversed(words[max(pivot.index - REACH, 0) : pivot.index]):
        if word.text == "than" or (word.text in _CLAUSE_ENDS and (cues or word.tag == ".")):
            break
        # The "Worse," that opens a sentence compares nothing in it.
        if may_be_comparative(word) and (word.index or words[1].text != ","):
            cues.append(word)
    if cues:
        worths = [worth(words, cue) for cue in cues]
        value, cue = max(zip(worths, cues, strict=True), key=lambda pair: abs(pair[0]))
        is_mixed = 1 in worths and -1 in worths
        yield _claim(words, cue, pivot, confidence * value * (_MIXED if is_mixed else 1))


def _not_as(words: list[Word], pivot: Word) -> Iterator[Claim]:
    """As in "A is not as fast as B" and "A is twice as fast as B". A plain "as fast as" has no winner."""
    for opening in reversed(words[max(pivot.index - 5, 1) : max(pivot.index - 1, 0)]):
        if opening.text in ("as", "so"):
            adjective = words[opening.index + 1]
            before = {word.text for word in words[max(opening.index - 4, 0) : opening.index]}
            is_less = before & {"not", "never", "nowhere", "half"}
            sign = -1 if is_less else 1 if before & {"twice", "times"} else 0
            if sign and adjective.pos in ("ADJ", "ADV"):
                score = sign * _BY_REFERENCE * (quality(adjective) or UNKNOWN)
                yield replace(_claim(words, adjective, pivot, score), is_deniable=False)
            return


def _by_reference(words: list[Word], pivot: Word) -> Iterator[Claim]:
    """As in "A is slow compared to B", or with the standard first, "Unlike B, A is fast"."""
    start, end = _clause_start(words, pivot.index), _clause_end(words, pivot.index)
    contender, standard = range(start, pivot.index), range(pivot.index + 1, end)
    if not any(words[index].pos in ("VERB", "AUX", "NOUN", "PROPN") for index in contender):
        comma = next((index for index in standard if words[index].text == ","), end)
        contender, standard = range(comma + 1, end), range(pivot.index + 1, comma)
    side = [words[index] for index in contender]
    if cue := next(filter(is_comparative, side), None):
        yield Claim(cue, contender, standard, _BY_REFERENCE * worth(words, cue))
    elif cue := next((word for word in side if word.pos == "ADJ" and quality(word)), None):
        yield Claim(cue, contender, standard, _BY_REFERENCE * _BY_REFERENCE * quality(cue))


def _contrasted(words: list[Word], pivot: Word) -> Iterator[Claim]:
    """Praise on one side and blame on the other: "A makes great espresso while B's stinks"."""
    sides = (
        range(_clause_start(words, pivot.index), pivot.index),
        range(pivot.index + 1, _clause_end(words, pivot.index)),
    )
    left, right = (_verdict(words[side.start : side.stop]) for side in sides)
    if left * right < 0:
        yield Claim(pivot, *sides, math.copysign(_CONTRASTED, left), is_deniable=False)


def _verdict(side: list[Word]) -> int:
    """Zero if the side has a comparative, which makes a claim of its own."""
    if any(map(is_comparative, side)):
        return 0
    total = sum(quality(word) for word in side if word.pos in ("ADJ", "VERB") or word.dep == "advcl")
    return -total if any(word.dep == "neg" for word in side) else total


def _ends_clause(words: list[Word], index: int) -> bool:
    word = words[index]
    if word.text == "so":
        return word.head.pos in ("VERB", "AUX")
    if word.text == "and" and index + 1 < len(words):
        # Only before a clause with its own subject, not in "A and B" or "faster and cheaper".
        following = words[index + 1].climb(("det", "poss", "compound", "amod"))
        return word.head.pos in ("VERB", "AUX") and following.dep in ("nsubj", "nsubjpass")
    return word.text in _CLAUSE_ENDS


def _clause_start(words: list[Word], index: int) -> int:
    limit = max(index - REACH, 0)
    return next((at + 1 for at in range(index - 1, limit - 1, -1) if _ends_clause(words, at)), limit)


def _clause_end(words: list[Word], index: int) -> int:
    limit = min(index + REACH, len(words))
    return next((at for at in range(index + 1, limit) if _ends_clause(words, at)), limit)
