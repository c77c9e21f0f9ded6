"""Whether the writer asserts a comparative claim, or denies, asks or only supposes it."""

from blogsum.tagging.claims import REACH, Claim
from blogsum.tagging.words import Word, text_at

_NEGATORS = frozenset({"not", "no", "never", "hardly", "nothing", "neither", "nor", "doubt"})
_UNDOING = frozenset({"only", "just", "doubt", "wonder", "question"})
"""A negator before one of these denies nothing: "not only", "no doubt"."""
_CONDITIONS = frozenset({"if", "whether", "unless", "until", "wish", "hope"})
_HEDGES = frozenset(
    {"may", "might", "could", "would", "should", "will", "maybe", "perhaps", "possibly", "sometimes"}
)

# Each factor scales the score of a claim.
_DENIED = -0.4
"""Small, since "no better than" favours the other side, but may mean that the two are level."""
_ASKED = 0.15
_SUPPOSED = 0.6
_HEDGED = 0.85


def as_asserted(words: list[Word], claim: Claim) -> float:
    """The claim's score once denial, questions and hedges are allowed for."""
    before = words[claim.contender.start : claim.cue.index]
    score = claim.score
    if claim.is_deniable and sum(_denies(words, word, claim.cue) for word in before) % 2:
        score *= _DENIED
    texts = {word.lemma for word in before}
    if _is_asked(words, claim):
        score *= _ASKED
    if texts & _CONDITIONS:
        score *= _SUPPOSED
    return score * _HEDGED if texts & _HEDGES else score


def _denies(words: list[Word], word: Word, cue: Word) -> bool:
    if word.text not in _NEGATORS or words[word.index + 1].text in _UNDOING:
        return False
    if word.text == "doubt":
        return text_at(words, word.index - 1) not in ("no", "a", "without")
    if cue.index - word.index <= 3 and all(w.text != "," for w in words[word.index : cue.index]):
        return True
    # Further off, it must negate a verb that the cue is under: "I don't think that A is faster".
    path = (cue, *cue.ancestors())
    return word.head in path and not any(
        w.dep in ("conj", "advcl") and w.pos in ("VERB", "AUX") for w in path[: path.index(word.head)]
    )


def _is_asked(words: list[Word], claim: Claim) -> bool:
    ahead = words[claim.cue.index : claim.cue.index + 2 * REACH]
    stop = next((word.text for word in ahead if word.tag == "."), "")
    return "?" in stop or (words[0].pos == "AUX" and claim.contender.start == 0 and words[0].tag != "VBG")
