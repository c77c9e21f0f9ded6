"""What the suggestion rules share: their result, how sure it is, and a few classes of words."""

from collections.abc import Callable
from typing import NamedTuple

from blogsum.tagging.words import Word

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
