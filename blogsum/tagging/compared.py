"""The objects that a sentence compares, and the winner, with no objects given."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from blogsum.tagging.assertion import as_asserted
from blogsum.tagging.claims import Claim, claims
from blogsum.tagging.words import NOUN_PARTS, SUBJECTS, Word, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

_OBSERVERS = frozenset({"i", "we", "you", "people", "nothing", "nobody"})
_NOUNS = ("NOUN", "PROPN", "PRON")
MIN_CONFIDENCE = 0.3


@dataclass(frozen=True, slots=True)
class Preference:
    winner: str
    loser: str
    """Both as the sentence writes them."""
    cue: str
    confidence: float


def preferences(parse: "Doc") -> list[Preference]:
    """What the sentence ranks, with no objects given: Python over Perl in "Perl is uglier than Python"."""
    words = words_of(parse)
    found = []
    for claim in claims(words):
        standard = _first_noun(words, claim.standard)
        contender = standard and _contender(words, claim, standard)
        if standard and contender and abs(score := as_asserted(words, claim)) >= MIN_CONFIDENCE:
            names = [
                _name(parse, words, contender, claim.contender),
                _name(parse, words, standard, claim.standard),
            ]
            winner, loser = names if score > 0 else reversed(names)
            found.append(Preference(winner, loser, parse[claim.cue.index].text, abs(score)))
    return found


def _first_noun(words: list[Word], side: range) -> Word | None:
    """The head of the first noun phrase: "coffee" in "their black coffee", "Go" in "that of Go"."""
    for index in side:
        word = words[index]
        if (
            word.pos in _NOUNS
            and word.text not in ("that", "those", "it", "what", "i")
            and word.tag != "PRP$"
        ):
            head = word.climb(NOUN_PARTS)
            return head if head.index in side and head.pos in _NOUNS else word
        if word.pos in ("VERB", "NUM") and word.dep not in NOUN_PARTS:
            break
    return None


def _contender(words: list[Word], claim: Claim, standard: Word) -> Word | None:
    """The standard's counterpart: the subject, or the object of "prefer" or of the same preposition."""
    side = [words[index] for index in claim.contender]
    opening = words[claim.standard.start]
    if opening.pos == "ADP" and claim.standard.start > claim.cue.index + 1:
        for word in reversed(side):
            if word.text == opening.text and (
                parallel := _first_noun(words, range(word.index + 1, claim.contender.stop))
            ):
                return parallel
    nouns = [
        word for word in side if word.pos in _NOUNS and word.dep not in NOUN_PARTS and word is not claim.cue
    ]
    subject = next((w for w in reversed(nouns) if w.dep in SUBJECTS and w.index < claim.cue.index), None)
    if subject is None or subject.text in _OBSERVERS:
        after = (w for w in nouns if w.index > (subject.index if subject else -1) and w.pos != "PRON")
        return next(after, None)
    return subject


def _name(parse: "Doc", words: list[Word], noun: Word, side: range) -> str:
    """The noun with the modifiers before it, and a model number after it."""
    first = min((part.first for part in noun.dependents(*NOUN_PARTS)), default=noun.index)
    has_number = (
        noun.index + 1 in side
        and words[noun.index + 1].dep == "nummod"
        and words[noun.index + 1].head is noun
    )
    return parse[max(min(first, noun.index), side.start) : noun.index + 1 + has_number].text
