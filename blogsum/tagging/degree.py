"""Whether a comparative is praise or blame: "faster" praises; "less reliable" and "higher price" blame."""

from blogsum.tagging.words import Word
from blogsum.text.resources import word_list

_AMOUNTS = {"more": 1, "less": -1, "fewer": -1}
_SIZES = {
    "higher": 1,
    "greater": 1,
    "bigger": 1,
    "larger": 1,
    "longer": 1,
    "lower": -1,
    "smaller": -1,
    "shorter": -1,
}
_RANKS = {"superior": 1, "preferable": 1, "inferior": -1}
# "Uses more memory" and "takes longer" are costs, though "has more memory" is not.
_SPENDING = frozenset({"consume", "cost", "eat", "need", "pay", "require", "spend", "take", "use", "wait"})
_STRIVING = frozenset({"fight", "hit", "play", "push", "try", "work"})
_REACH = 3

UNKNOWN = 0.4
"""The worth of a quality that no list has. Writers more often put the winner first."""


def is_comparative(word: Word) -> bool:
    return word.tag in ("JJR", "RBR") or word.text in _AMOUNTS or word.text in _RANKS


def may_be_comparative(word: Word) -> bool:
    """For a word before "than", where spelling is enough: the tagger takes "cleaner" for a noun."""
    return (
        is_comparative(word)
        or word.text == "rather"
        or (word.text.endswith("er") and _graded(word.text) != 0)
    )


def worth(words: list[Word], comparative: Word) -> float:
    """1 if it is good to be on the comparative's side, -1 if bad, and between when that is a guess."""
    if comparative.text in _RANKS:
        return _RANKS[comparative.text]
    if comparative.text == "rather":
        return 1 if comparative.head.pos == "VERB" else 0
    if comparative.text == "harder" and comparative.dep == "advmod" and comparative.head.lemma in _STRIVING:
        return UNKNOWN
    direction = _AMOUNTS.get(comparative.text) or _SIZES.get(comparative.text)
    if direction is None:
        return _graded(comparative.text) or UNKNOWN
    for word in words[comparative.index + 1 : comparative.index + 1 + _REACH]:
        if word.pos in ("ADP", "SCONJ", "CCONJ", "PUNCT") and word.text != "-":
            break
        if value := quality(word):
            return direction * value
    if comparative.head.text in ("often", "frequently"):  # "I use it more often" is no cost.
        return direction * UNKNOWN
    above = comparative.ancestors()[:2]
    if any(word.lemma in _SPENDING for word in above):
        return -direction
    subjects = [subject for word in above if (subject := word.child("nsubj"))]
    return direction * next((value for word in above + subjects if (value := quality(word))), UNKNOWN)


def quality(word: Word) -> int:
    """1 for a word of which more is better, -1 if more is worse, 0 if it is in neither list."""
    # An adverb has the worth of its adjective: "slowly", "easily", "reliably".
    stems = (word.text[:-2], word.text[:-3] + "y", word.text[:-1] + "e") if word.text.endswith("ly") else ()
    return _listed(word.text, word.lemma, *stems)


def _graded(text: str) -> int:
    """The worth of a word in -er, by its spelling: "nicer", "faster", "uglier", "slimmer"."""
    if text in ("better", "worse"):
        return _listed(text)
    if not text.endswith("er"):
        return 0
    return _listed(text[:-1], text[:-2], text[:-3] + "y", text[:-3] if text[-3:-2] == text[-4:-3] else "")


def _listed(*spellings: str) -> int:
    good, bad = word_list("comparing-good"), word_list("comparing-bad")
    return 1 if not good.isdisjoint(spellings) else -1 if not bad.isdisjoint(spellings) else 0
