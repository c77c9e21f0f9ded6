"""Complete a question from the documents: its topic, whether its aspect is a part, and its spelling."""

import re
from collections import Counter
from dataclasses import replace
from difflib import get_close_matches

from blogsum.analysis.focus import ALL_ON_TOPIC, find_focus
from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
from blogsum.analysis.usage import usage_of
from blogsum.errors import BlogsumError
from blogsum.models.word_vectors import is_coined
from blogsum.question import Question, analyze_question
from blogsum.text.words import is_content, terms, words

LOOKED_AT = 2000
"""Sentences, spread evenly."""
COMMON_ENOUGH = 0.04
"""The share of those documents that must hold a name for it to be the topic."""
POINTED_AT = 3
"""One "this hotel" says as much as this many mentions of a name, which may be that of its street."""
OTHER_NAME = 0.1
"""A name in this share of the documents is the topic's own, as "Alexa" is the Echo's, and no part of it."""
MOST, FEW = 0.5, 1 / 3
"""Shares of the documents. Words for a whole, as "player" is for the iPod, are seldom in fewer."""
OWNED = 1 / 3
"""A part follows "the" or "its" at least this often."""
AFTER_THIS = 0.05
"""A word for the whole follows "this" in this share of its mentions or more, and a part seldom does."""
POINTING, FEWEST_POINTING = 0.1, 3
"""The share and the number of documents that must say "this film" before "the film" ceases to narrow."""
ALIKE = 0.8

_NAME = re.compile(r"(?<![\w'’])(?:[a-z]?[A-Z][\w+#-]*)(?: (?:[A-Z][\w+#-]*))*")
_THIS = re.compile(r"\b[Tt]his ([a-z]{3,})(?=[.!,]| is\b| was\b| has\b| for\b| and\b)")


def completed(table: SentenceTable, question: Question) -> Question:
    """The wording alone may not tell a whole from its part, so the documents have the last word."""
    if question.is_topic_guessed and (topic := _better_topic(table, question)):
        question = analyze_question(question.text, topic)
    if question.objects and not all(question.objects):
        raise BlogsumError(f'"{question.text}" names one thing to compare. Give the other as the topic.')
    if question.aspect and (_is_other_name(table, question.aspect) or _is_its_kind(table, question.aspect)):
        question = replace(question, topic=question.topic or question.aspect, aspect=None)
    return replace(
        question,
        aspect=question.aspect and _respelled(table, question.aspect),
        excluded=question.excluded and _respelled(table, question.excluded),
    )


def _better_topic(table: SentenceTable, question: Question) -> str:
    """Empty if the question's own is right."""
    if question.topic:
        is_about_one_thing = not (question.claim or question.objects or question.factual)
        return _whole_of(table, question.topic) if is_about_one_thing else ""
    found = find_topic(table)
    if not question.aspect or usage_of(table, found).share > MOST:
        return found
    # Posts on night shifts may have no commoner name than "Monday", and nobody says "the night shifts".
    usage = usage_of(table, question.aspect)
    return question.aspect if usage.share >= ALL_ON_TOPIC and usage.owned < OWNED else found


def _whole_of(table: SentenceTable, phrase: str) -> str:
    """What the documents are about, if the phrase is only a part of it. A name may be a rival's."""
    usage = usage_of(table, phrase)
    if not 0 < usage.share <= FEW or usage.is_name or usage.after_this >= AFTER_THIS:
        return ""
    found = find_topic(table)
    whole = usage_of(table, found)
    if whole.share <= usage.share or set(terms(found)) & set(terms(phrase)):
        return ""
    if whole.share > MOST and whole.documents[usage.documents].mean() > MOST:
        return found
    # Short reviews seldom name their product, so there it is "the screen" that tells a part.
    is_in_focus = find_focus(table, found).by_document[usage.documents].mean() > MOST
    return found if is_in_focus and usage.owned >= OWNED else ""


def find_topic(table: SentenceTable) -> str:
    """The name that most documents use, or the thing that they point at. Empty if there is none."""
    rows = range(0, len(table), len(table) // LOOKED_AT + 1)
    names, pointed_at = set(), set()
    for row in rows:
        text, document = table.texts[row], table.document_of[row]
        pointed_at |= {(noun, document) for noun in _THIS.findall(text) if is_content(noun)}
        for found in _NAME.finditer(text if not text.isupper() else ""):
            parts = [part for part in found[0].split() if is_content(part.lower()) and len(part) > 1]
            # Any word has a capital at the start of a sentence.
            if parts and (found.start() or len(parts) < len(found[0].split()) or is_coined(parts[0])):
                names |= {(name, document) for name in (" ".join(parts), *parts)}
    documents = len(set(table.document_of[rows].tolist()))
    scores = Counter(name for name, _ in names)
    scores.update(noun for noun, _ in POINTED_AT * list(pointed_at))
    # "Da Vinci Code" is better than "Vinci", though a little rarer.
    best = max(sorted(scores), key=lambda name: scores[name] * len(name.split()) ** 0.5, default="")
    return best if scores[best] >= max(COMMON_ENOUGH * documents, min(documents, 2)) else ""


def _is_other_name(table: SentenceTable, name: str) -> bool:
    capital, small = (sum(own in text for text in table.texts) for own in (name.title(), name.lower()))
    return capital > 2 * small + 2 and find_naming(table, name).documents(table).mean() >= OTHER_NAME


def _is_its_kind(table: SentenceTable, phrase: str) -> bool:
    usage, enough = usage_of(table, phrase), max(POINTING * len(table.documents), FEWEST_POINTING)
    return usage.after_this >= AFTER_THIS and usage.pointing >= enough


def _respelled(table: SentenceTable, phrase: str) -> str:
    """A word that is neither English nor in the documents becomes the closest that they have."""

    def closest(word: str) -> str:
        if not is_coined(word) or table.tfidf.columns.keys() >= set(terms(word)):
            return word
        return next(iter(get_close_matches(word.lower(), table.words.vocabulary, 1, ALIKE)), word)

    return " ".join(closest(word) if words(word) == [word.lower()] else word for word in phrase.split())
