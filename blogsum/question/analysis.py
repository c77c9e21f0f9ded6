"""From a question's text, by way of its labels, to what it asks for."""

from blogsum.errors import BlogsumError
from blogsum.question.labelling import label
from blogsum.question.labels import Kind, Labels, Part
from blogsum.question.meaning import Form, Question, QuestionType
from blogsum.text.words import terms, verdict_terms, words

MAX_QUESTION_CHARACTERS = 1000

_FORMS = {Kind.BOTH: Form.BOTH_SIDES, Kind.YESNO: Form.YES_OR_NO, Kind.COUNT: Form.HOW_MANY}
_ADVICE = {Kind.WISH: False, Kind.ADVICE: True, Kind.SUGGEST: None}
_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_COUNTING.split(), 1)}
_NUMBERS |= {"single": 1, "couple": 2, "dozen": 12, "fifteen": 15, "twenty": 20}


def analyze_question(text: str, topic: str | None = None) -> Question:
    """Without a topic, the thing that the question names is taken as one. If it names none, it is empty."""
    text, topic = " ".join(text.split()), " ".join((topic or "").split())
    if not words(text):
        raise BlogsumError('The question is empty. Ask one, such as "Why do people dislike X?".')
    if max(len(text), len(topic)) > MAX_QUESTION_CHARACTERS:
        raise BlogsumError(f"A question or topic may have {MAX_QUESTION_CHARACTERS} characters at most.")
    if topic and not words(topic):
        raise BlogsumError(f'The topic "{topic}" has no words. Name a thing, or leave the topic out.')
    return interpret(text, topic, label(text, topic))


def interpret(text: str, topic: str, labels: Labels) -> Question:
    kind, parts, has_side = labels.kind, labels.parts, bool(labels.side.sign)
    named, is_topic_guessed = topic or parts.get(Part.THING, ""), not topic
    # The topic stands in for what goes unnamed: "Is it better than the Blix?", "Who agrees with this view?"
    compares = Part.FIRST in parts or Part.SECOND in parts
    objects = (parts.get(Part.FIRST, named), parts.get(Part.SECOND, named)) if compares else None
    claim = parts.get(Part.CLAIM, named if kind is Kind.CLAIM else None) or None
    topic = topic or claim or (objects[0] if objects else named)
    return Question(
        text,
        topic,
        QuestionType.COMPARISON if objects else _type(text, labels),
        labels.side,
        _aspect(text, topic, labels),
        objects,
        claim,
        _ADVICE.get(kind),
        factual=kind in (Kind.PLAIN, Kind.DIFFER) or (kind is Kind.YESNO and not has_side),
        form=Form.BOTH_SIDES if kind is Kind.CLAIM and not has_side else _FORMS.get(kind, Form.POINTS),
        top=_number(parts.get(Part.NUMBER, "")),
        excluded=parts.get(Part.EXCLUDED),
        is_topic_guessed=is_topic_guessed,
    )


def _type(text: str, labels: Labels) -> QuestionType:
    if labels.kind in _ADVICE:
        return QuestionType.SUGGESTION
    asks_why = labels.side.sign or "why" in words(text)
    has_two_answers = labels.kind in (Kind.YESNO, Kind.BOTH)
    return QuestionType.REASON if asks_why and not has_two_answers else QuestionType.OPEN


def _aspect(text: str, topic: str, labels: Labels) -> str | None:
    """A named thing that is not the topic narrows the question, as a part does. The topic never does."""
    own, thing, part = set(terms(topic)), labels.parts.get(Part.THING, ""), labels.parts.get(Part.ASPECT, "")
    is_pointed_at = any(f"{word} {thing}".lower() in text.lower() for word in ("this", "these"))
    # "Walmart" is "Wal-Mart".
    is_named = not own.isdisjoint(terms(thing)) or "".join(words(thing)) == "".join(words(topic))
    is_topic = is_pointed_at or is_named or verdict_terms() >= set(terms(thing))
    return (
        " ".join(filter(None, ["" if is_topic else thing, "" if own >= set(terms(part)) else part])) or None
    )


def _number(said: str) -> int | None:
    numbers = (int(word) if word.isdecimal() else _NUMBERS.get(word) for word in words(said))
    return next(filter(None, numbers), None)
