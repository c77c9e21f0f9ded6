"""Complete a question from the documents: its topic, whether its aspect is a part, and its spelling."""

from dataclasses import replace
from difflib import get_close_matches

from blogsum.analysis.finding import find_topic
from blogsum.analysis.focus import ALL_ON_TOPIC, find_focus
from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
from blogsum.analysis.usage import OWNED, usage_of
from blogsum.errors import BlogsumError
from blogsum.models.word_vectors import is_coined
from blogsum.question import Question, analyze_question
from blogsum.text.words import terms, words

OTHER_NAME = 0.1
"""A name in this share of the documents is the topic's own, as "Alexa" is the Echo's, and no part of it."""
MOST, FEW = 0.5, 1 / 3
"""Shares of the documents. Words for a whole, as "player" is for the iPod, are seldom in fewer."""
AFTER_THIS = 0.05
"""A word for the whole follows "this" in this share of its mentions or more, and a part seldom does."""
POINTING, FEWEST = 0.1, 3
"""The share and the number of documents that must say "this film" before "the film" ceases to narrow."""
ALIKE = 0.8


def completed(table: SentenceTable, question: Question) -> Question:
    """The wording alone may not tell a whole from its part, so the documents have the last word."""
    if question.is_topic_guessed and (topic := _better_topic(table, question)):
        question = analyze_question(question.text, topic)
    if question.objects and not all(question.objects):
        raise BlogsumError(f'"{question.text}" names one thing to compare. Give the other as the topic.')
    if question.aspect and _is_the_whole(table, question.aspect, question.topic):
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


def _is_the_whole(table: SentenceTable, phrase: str, topic: str) -> bool:
    """Whether it is another name of the topic, or the word for its kind."""
    usage, enough = usage_of(table, phrase), max(POINTING * len(table.documents), FEWEST)
    if usage.is_name and usage.share >= OTHER_NAME and usage.documents.sum() >= FEWEST:
        # Another name stands in place of the topic's. That of a part, or of a character, stands beside it.
        names_it = table.by_document(find_naming(table, topic).sentences) > 0
        return bool(names_it[usage.documents].mean() < MOST)
    return usage.after_this >= AFTER_THIS and usage.pointing >= enough


def _respelled(table: SentenceTable, phrase: str) -> str:
    """A word that is neither English nor in the documents becomes the closest that they have."""

    def closest(word: str) -> str:
        if not is_coined(word) or table.tfidf.columns.keys() >= set(terms(word)):
            return word
        return next(iter(get_close_matches(word.lower(), table.words.vocabulary, 1, ALIKE)), word)

    return " ".join(closest(word) if words(word) == [word.lower()] else word for word in phrase.split())
