"""Whether a sentence can be read apart from its post."""

import re

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.table import SentenceTable
from blogsum.question import Question
from blogsum.tagging.relations import Category
from blogsum.tagging.words import SUBJECTS, Word, words_of

LONG_POST = 25
"""In a text of this many sentences, "it" is seldom the thing reviewed."""
EASY_WORDS = 28

_LOOKS_BACK = re.compile(
    r"""\W*(?:(?:and|but|so|well|now)\W+)?
    (?: (?:that|this|which|here)(?:['’]s|\ is|\ was)\ (?:why|because|how|what|where|when|the\ reason)
      | (?:that|this|which|it)\ (?:also\ )?(?:means|explains|leads|brings|implies|way|said|being\ said)
      | which | therefore | thus | hence | instead, | otherwise | consequently | as\ a\ result | as\ such
      | for\ (?:example|instance|this\ reason) | in\ (?:other\ words|that\ case|this\ case|both\ cases)
      | because\ of\ (?:this|that) | the\ (?:former|latter|same) | same | such | either\ way | e\.g | i\.e
      | that(?:['’]s|\ is|\ was|\ would|\ will|\ can) | neither\ (?:is|does|do) | nor | or )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_LINKS = re.compile(
    r"(?:and|but|so|also|however|yet|plus|then|still|anyway|besides|again|finally|first|second|third|lastly"
    r"|fourth|furthermore|moreover|on the other hand|in addition|another|other than that|yes|no,)\b",
    re.IGNORECASE,
)
_POINTS_OUTSIDE = re.compile(
    r"(?:here|below)(?: is| are|['’]s)\b|.*\b(?:as follows|the following|do(?:ing)? so)\b", re.IGNORECASE
)
_NOW = frozenset({"year", "month", "week", "day", "time"})
_POINTERS = frozenset({"it", "this", "that", "they", "these", "those", "he", "she", "them", "both"})


def leans_on_previous(candidate: Candidate, table: SentenceTable, question: Question) -> bool:
    """Whether it is unclear without the sentence before: "That's why it matters."."""
    if _LOOKS_BACK.match(candidate.text):
        return True
    # In a review, or at the start of an argument, "it" is the topic.
    follows = candidate.row > 0 and table.document_of[candidate.row - 1] == table.document_of[candidate.row]
    may_point_back = is_in_a_post(candidate, table) or bool(question.claim and follows)
    return may_point_back and _points_back(words_of(candidate.analysis.parse))


def is_in_a_post(candidate: Candidate, table: SentenceTable) -> bool:
    return bool(table.sentence_counts[table.document_of[candidate.row]] >= LONG_POST)


def lead_in(candidate: Candidate, table: SentenceTable) -> int:
    """The words that the sentence before would add to the quote; none if that one cannot start a quote."""
    own, before = table.sentences[candidate.row], table.sentences[candidate.row - 1]
    if (
        not candidate.row
        or before.document is not own.document
        or table.lengths[candidate.row - 1] > EASY_WORDS
    ):
        return 0
    gap = own.document.text[before.end : own.start]
    opening = before.text.split(None, 1)[0].lower().replace("’", "'").partition("'")[0]
    if gap.strip() or gap.count("\n") > 1 or opening in _POINTERS or _LOOKS_BACK.match(before.text):
        return 0
    return int(table.lengths[candidate.row - 1])


def ease(candidate: Candidate, table: SentenceTable) -> float:
    """From 0 to 1: how well it reads as a quote, given what comes before it."""
    text, words = candidate.text, words_of(candidate.analysis.parse)
    has_clause = any(word.tag in ("VBZ", "VBP", "VBD", "MD", "VB") for word in words)
    faults = (
        (text.endswith((":", ",", ";", "-", "—")), 0.1),  # It introduces something that is not quoted.
        (text.rstrip('!"”)').endswith("?"), 0.3),
        (not (text[0].isalnum() or text[0] in "\"“'‘$"), 0.3),
        (text.count("(") != text.count(")") or text.count('"') % 2 == 1, 0.7),
        ("://" in text, 0.5),
        (_is_anecdote(candidate, words), 0.75),
        (is_in_a_post(candidate, table) and any(map(_is_demonstrative, words)), 0.5),
        (bool(_POINTS_OUTSIDE.match(text)), 0.3),
        (not has_clause, 0.85),
        (bool(_LINKS.match(text)), 0.85),
        (text[0].islower(), 0.95),
    )
    score = min(EASY_WORDS / candidate.length, 1)
    for found, factor in faults:
        score *= factor if found else 1
    return score


def _is_anecdote(candidate: Candidate, words: list[Word]) -> bool:
    """Whether it tells of its author, as a wish or a preference must but an opinion need not."""
    is_personal = any(word.text in ("i", "we", "my", "our") for word in words)
    return is_personal and not candidate.preference and not candidate.has(Category.SUGGESTION)


def _is_demonstrative(word: Word) -> bool:
    """As in "more of that" and "this problem", but not "this year"."""
    return (
        word.text in ("this", "that", "these", "those") and word.tag == "DT" and word.head.lemma not in _NOW
    )


def _points_back(words: list[Word]) -> bool:
    """Whether a pronoun comes before any noun that it could stand for."""
    for word in words:
        if word.pos in ("NOUN", "PROPN"):
            return False
        if word.text in _POINTERS and word.dep not in ("mark", "preconj") and not _is_empty_subject(word):
            return word.dep != "det" or word.text in ("these", "those", "that")
    return False


def _is_empty_subject(word: Word) -> bool:
    """As in "It would be nice to have" and "It seems that"."""
    if word.text != "it" or word.dep not in SUBJECTS or word.head.lemma not in ("be", "seem", "take"):
        return False
    said = [word.head, *(child for child in word.head.children if child.dep in ("acomp", "attr"))]
    return any(part.child("xcomp", "ccomp") for part in said) or (
        word.head.child("advcl") is not None and word.head.child("aux") is not None
    )
