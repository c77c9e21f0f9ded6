"""What any question's words show: the side that it asks for, and what is left without its formula."""

import re

from blogsum.text.resources import word_list
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import is_content, is_negator, listed_terms, stem, terms, words


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE | re.VERBOSE)


WHY = pattern(r"\bwhy\b|\breasons?\b|^how\ come\b|^what\ (?:motivat|caus|drives|drove|led|makes|made)")
_BOTH_SIDES = pattern(r"\b(?:and|or)\b")
_NO_SIDE = pattern(
    r"""^(?:is|are|do|does|how\ good|how\ well)\b   # "Is it any good?" leaves the answer open
      | ^what(?:'s|\ is|\ are)\b.*\blike$           # "What is the food like?"
    """
)
_OPINION_OF = pattern(r"\b(?:think|feel|say)\ (?:about|of)\b")
_WHO_IS_ASKED = pattern(
    r"""\b(?:do|does|did)\ (?:[\w']+\ ){1,3}?(?=(?:think|feel|say|want|wish|suggest|like|dislike|love|hate)\b)
      | \b(?:someone|somebody|anyone|those)\ \w+ing\b | \b(?:from|among|by|for)\ \w+\ \w+(?:ers|ors)\b"""
)
_PART_OF_A_NAME = frozenset({"customer", "user", "guest"})  # "customer service"
_FADING = frozenset({"least", "less", "stop", "stopped"})


def repeats(topic: str, asked: str) -> bool:
    """Whether the topic is only the question again, as the title of a question-and-answer thread is."""
    return terms(topic) == terms(asked)


def without_topic(asked: str, topic: str) -> str:
    """The question less the topic's words, which say nothing of what is asked: "Best Western"."""
    named = set(terms(topic))
    return " ".join(part for part in asked.split() if not (found := terms(part)) or set(found) - named)


def plain_words(asked: str) -> list[str]:
    """The words that belong to no formula of asking."""
    asking = word_list("asking") | word_list("asking-positive") | word_list("asking-negative") | _FADING
    found = words(_WHO_IS_ASKED.sub("", asked))
    plain = [is_content(word) and word not in asking for word in found] + [False]
    return [word for at, word in enumerate(found) if plain[at] or (word in _PART_OF_A_NAME and plain[at + 1])]


def asks_opinions(asked: str) -> bool:
    return not listed_terms("asking-opinions").isdisjoint(stem(words(asked)))


def is_negated(text: str) -> bool:
    return any(map(is_negator, words(text)))


def side_asked(asked: str) -> Sentiment:
    """Praise or criticism; a question that asks for both has no side."""
    found = words(_OPINION_OF.split(asked)[0])
    signs = [
        (word in word_list("asking-positive")) - (word in word_list("asking-negative")) for word in found
    ]
    fading = not _FADING.isdisjoint(found)
    if _NO_SIDE.search(asked) or ({1, -1} <= set(signs) and _BOTH_SIDES.search(asked)):
        return Sentiment.NEUTRAL
    first = next((at for at, sign in enumerate(signs) if sign), None)
    if first is None:
        return Sentiment.NEGATIVE if fading and "using" in found else Sentiment.NEUTRAL
    reverses = is_negated(" ".join(found[:first])) or (fading and signs[first] > 0)
    return Sentiment.of(-signs[first] if reverses else signs[first])
