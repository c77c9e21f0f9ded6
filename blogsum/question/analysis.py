"""From a question's text to its type, side, aspect and objects."""

from dataclasses import replace

from blogsum.errors import BlogsumError
from blogsum.question.comparisons import as_comparison
from blogsum.question.meaning import Question, QuestionType
from blogsum.question.stances import as_stance
from blogsum.question.wording import (
    WHY,
    asks_opinions,
    pattern,
    plain_words,
    repeats,
    side_asked,
    without_topic,
)
from blogsum.text.sentiment import Sentiment
from blogsum.text.subjectivity import BUILT_IN, load_lexicon, polarity_class
from blogsum.text.words import WordIndex, words

MAX_QUESTION_CHARACTERS = 1000

_SUGGESTION = pattern(
    r"""\b(?: suggest\w* | advi[cs]e\w* | tips? | wish\w* | request\w* | propos(?:e|als?) | recommendations?
            | improve(?:ments?|d)? | ask(?:ing|ed)?\ for | (?:would|'d)\b.*\b(?:like|love|change)
            | hop(?:e|es|ing) )\b
      | ^(?:what|which)\b.*\b(?:want\w*|need\w*|missing|recommend)\b
      | ^(?:what|which|how|where)\b(?:\ \w+)?\ (?:should|ought)\b | \bcould\b.*\bbetter\b | \bshould\ do\b""",
)
_WISHES = pattern(r"\b(?:want|wish|improv|missing|ask|request|chang|hop|better|next|need|see\b|feature)")
_ADVICE = pattern(r"\b(?:advi[cs]e|tips?|should\ (?:i|we|you|one))\b")


def analyze_question(text: str, topic: str | None = None) -> Question:
    """Without a topic, the thing that the question names is taken as one."""
    text, topic = " ".join(text.split()), " ".join((topic or "").split())
    if not words(text):
        raise BlogsumError('The question is empty. Ask one, such as "Why do people dislike X?".')
    if max(len(text), len(topic)) > MAX_QUESTION_CHARACTERS:
        raise BlogsumError(f"A question or topic may have {MAX_QUESTION_CHARACTERS} characters at most.")
    asked = text.replace("’", "'").rstrip("?.! ")
    question = as_comparison(asked, topic) or as_stance(asked, topic) or _on_the_topic(asked, topic)
    if not words(question.topic):
        raise BlogsumError(f'"{text}" does not say what it is about. Name a topic as well.')
    return replace(question, text=text)


def _on_the_topic(asked: str, topic: str) -> Question:
    topic = topic or _subject(asked)
    if repeats(topic, asked) and not asks_opinions(asked):
        kind = QuestionType.REASON if WHY.search(asked) else QuestionType.OPEN
        return Question(asked, topic, kind, factual=True)
    own = without_topic(asked, topic)
    aspect = " ".join(plain_words(own)) or None
    why, polarity = bool(WHY.search(own)), side_asked(own)
    if _SUGGESTION.search(own) and not (why and polarity.sign):
        advice = False if _WISHES.search(own) else True if _ADVICE.search(own) else None
        return Question(asked, topic, QuestionType.SUGGESTION, aspect=aspect, advice=advice)
    if why and aspect and polarity is Sentiment.NEUTRAL:  # "Why is it so slow?"
        polarity = polarity_class(load_lexicon(BUILT_IN).subjectivity(WordIndex([own]))[0])
    kind = QuestionType.REASON if why or polarity.sign else QuestionType.OPEN
    return Question(asked, topic, kind, polarity, aspect, factual=not (asks_opinions(own) or polarity.sign))


def _subject(asked: str) -> str:
    """What a question with no topic is about: its names if it has any, else its own words."""
    plain = set(plain_words(asked))
    parts = [part.strip(",;:\"'").removesuffix("'s") for part in asked.split() if plain & set(words(part))]
    names = [part for part in parts if not part.islower() and not asked.startswith(part)]
    return " ".join(names or parts)
