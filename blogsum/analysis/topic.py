"""Complete a question from the documents: its topic if it has none, and the spelling of its words."""

import re
from collections import Counter
from dataclasses import replace
from difflib import get_close_matches

from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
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
ALIKE = 0.8

_NAME = re.compile(r"(?<![\w'’])(?:[a-z]?[A-Z][\w+#-]*)(?: (?:[A-Z][\w+#-]*))*")
_THIS = re.compile(r"\b[Tt]his ([a-z]{3,})(?=[.!,]| is\b| was\b| has\b| for\b| and\b)")


def completed(table: SentenceTable, question: Question) -> Question:
    if not question.topic and (topic := find_topic(table)):
        question = analyze_question(question.text, topic)
    if question.objects and not all(question.objects):
        raise BlogsumError(f'"{question.text}" names one thing to compare. Give the other as the topic.')
    if question.aspect and _is_other_name(table, question.aspect):
        question = replace(question, topic=question.topic or question.aspect, aspect=None)
    return replace(
        question,
        aspect=question.aspect and _respelled(table, question.aspect),
        excluded=question.excluded and _respelled(table, question.excluded),
    )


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


def _respelled(table: SentenceTable, phrase: str) -> str:
    """A word that is neither English nor in the documents becomes the closest that they have."""

    def closest(word: str) -> str:
        if not is_coined(word) or table.tfidf.columns.keys() >= set(terms(word)):
            return word
        return next(iter(get_close_matches(word.lower(), table.words.vocabulary, 1, ALIKE)), word)

    return " ".join(closest(word) if words(word) == [word.lower()] else word for word in phrase.split())
