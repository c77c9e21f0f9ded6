"""Whether the writer makes a suggestion, or only reports, denies or supposes it."""

from itertools import pairwise

from blogsum.tagging.cues import WRITER
from blogsum.tagging.words import Word

# Each factor scales the strength of a rule.
_NOT_MADE = 0.4
_NAMES_NOTHING = 0.55
"""A suggestion with no noun or quality, such as "Please fix it", tells a reader little."""
_ASIDE = 0.6
_SUBORDINATE = 0.8

_REACH = 15
_SAYING = frozenset(
    {"argue", "ask", "claim", "determine", "imply", "indicate", "insist", "instruct", "mean", "propose"}
    | {"say", "state", "suggest", "tell", "write"}
)
_UNSURE = frozenset({("sure", "what"), ("know", "what")})
_THINKING = frozenset({"assume", "believe", "expect", "feel", "figure", "know", "realize", "think"})


def standing(words: list[Word], verb: Word) -> float:
    """1 when the suggestion in this verb's clause is the writer's own, and the point of the sentence."""
    before = [word.text for word in words[max(verb.index - _REACH, 0) : verb.index]]
    if _is_disowned(verb) or _is_supposed(verb, before):
        return _NOT_MADE
    if before[1:].count("(") > before.count(")"):
        return _ASIDE
    return _SUBORDINATE if verb.dep in ("advcl", "relcl", "acl", "parataxis") else 1.0


def substance(words: list[Word]) -> float:
    return 1.0 if any(word.pos in ("NOUN", "PROPN", "ADJ") for word in words) else _NAMES_NOTHING


def _is_disowned(verb: Word) -> bool:
    """As in "They said we should wait", "that doesn't mean we should", "I thought it would be good"."""
    clause = verb.climb(("conj", "xcomp"))
    source = clause.head
    if clause.dep != "ccomp" or source.lemma not in _SAYING | _THINKING:
        return False
    # The parser also hangs the first of two run-on clauses from the second.
    if source.index > clause.index and source.lemma != "say":
        return False
    outer = source.climb(("xcomp",))
    if source.lemma in _SAYING and (source.is_negated or outer.is_negated):
        return True
    is_anothers = outer.who not in (*WRITER, "") and source.lemma != "mean"
    return is_anothers or outer.tag in ("VBD", "VBN")


def _is_supposed(verb: Word, before: list[str]) -> bool:
    """As in "As if a discount should make up for it", "I wasn't sure if I'd like it"."""
    is_a_condition = verb.dep in ("advcl", "ccomp") and verb.opens_with("if", "whether", "unless")
    is_unsure = verb.dep in ("ccomp", "relcl") and not _UNSURE.isdisjoint(pairwise(before))
    return is_a_condition or is_unsure or before[:2] == ["as", "if"]
