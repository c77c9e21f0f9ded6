"""What the suggestion rules share: their result, and a few questions about a verb."""

from collections.abc import Callable
from typing import NamedTuple

from blogsum.tagging.words import MAX_CHILDREN, SUBJECTS, Word

# How sure a rule is. The levels rank the rules; they are not probabilities.
CERTAIN = 0.95
STRONG = 0.85
LIKELY = 0.7
FAIR = 0.55
WEAK = 0.35
"""Too doubtful to tag, but better than nothing when sentences are ranked."""

WRITER = frozenset({"i", "we"})
TALKING = frozenset(
    {"admit", "apologize", "begin", "clarify", "confess", "discuss", "emphasize", "explain", "express"}
    | {"know", "mention", "note", "point", "say", "stress", "talk", "tell", "thank", "think", "understand"}
    | {"write"}
)
"""Verbs by which writers steer their own text: "I'd like to mention", "it should be noted"."""
COURTESIES = frozenset(
    {"advise", "answer", "contact", "excuse", "feel", "find", "forgive", "help", "let", "refer", "see"}
)
"""After "please", these ask nothing of the topic: "please see below"."""


class Cue(NamedTuple):
    name: str
    strength: float
    verb: Word
    """The head of the clause that suggests."""


Rule = Callable[[list[Word], Word], Cue | None]
"""Takes the sentence, and the word that triggers the rule."""


def subject_of(verb: Word) -> Word | None:
    """Its own, or that of the verb it is joined to."""
    return verb.child(*SUBJECTS) or verb.climb(("conj",)).child(*SUBJECTS)


def who(verb: Word) -> str:
    """The text of the subject, or nothing."""
    subject = subject_of(verb)
    return subject.text if subject else ""


def auxiliaries(verb: Word) -> set[str]:
    found = {child.text for child in verb.children[:MAX_CHILDREN] if child.dep in ("aux", "auxpass")}
    return found | {"would"} if "'d" in found and verb.tag == "VB" else found


def is_negated(verb: Word) -> bool:
    return verb.child("neg") is not None


def modifiers(word: Word) -> set[str]:
    return {child.text for child in word.children[:MAX_CHILDREN] if child.dep in ("advmod", "acomp", "cc")}


def opens_with(verb: Word, *conjunctions: str) -> bool:
    """Whether one of these introduces the verb's clause: the "if" of "if we need it"."""
    return any(
        child.text in conjunctions and child.dep in ("mark", "advmod") and child.index < verb.index
        for child in verb.children[:MAX_CHILDREN]
    )


def is_question(words: list[Word], verb: Word) -> bool:
    return verb.dep == "ROOT" and words[-1].text == "?"


def text_at(words: list[Word], index: int) -> str:
    return words[index].text if 0 <= index < len(words) else ""
