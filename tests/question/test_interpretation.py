"""From labels to a Question. The labels are written here, so no model is needed."""

import pytest

from blogsum.question.analysis import interpret
from taggers.question_data import parse


def meaning(line, topic=""):
    example = parse(line)
    return interpret(example.text, topic, example.labels)


@pytest.mark.parametrize(
    ("line", "kind", "polarity", "factual"),
    [
        ("opinion - | What is wrong?", "reason", "negative", False),
        ("opinion 0 | Thoughts?", "open", "neutral", False),
        ("both 0 | Why do some love it and some hate it?", "open", "neutral", False),
        ("plain - | What gets it returned?", "reason", "negative", True),
        ("plain 0 | Why does it blink?", "reason", "neutral", True),
        ("plain 0 | How does it work?", "open", "neutral", True),
        ("yesno + | Is it good?", "open", "positive", False),
        ("yesno 0 | Is it used {A outdoors}?", "open", "neutral", True),
        ("differ 0 | How do {1 tea} and {2 chai} differ?", "comparison", "neutral", True),
        ("compare 0 | How do they compare?", "open", "neutral", False),
    ],
)
def test_each_kind(line, kind, polarity, factual):
    question = meaning(line)
    assert (question.type, question.polarity, question.factual) == (kind, polarity, factual)


@pytest.mark.parametrize(
    ("marked", "topic", "aspect"),
    [
        ("the {A keyboards}", "Keyboard", None),
        ("the {T Kindle}", "Amazon Kindle", None),
        ("the {T Zorb Mini}", "Zorb", None),
        ("this {T lamp}", "Zorb", None),
        ("the {T product}", "Zorb", None),
        ("the {T Kindle}", "Amazon", "Kindle"),
        ("the {T Kindle}'s {A battery}", "Amazon", "Kindle battery"),
        ("the {A router bits}", "Hitachi router", "router bits"),
    ],
)
def test_what_is_not_the_topic_narrows_the_question(marked, topic, aspect):
    question = meaning(f"opinion - | What is wrong with {marked}?", topic)
    assert (question.topic, question.aspect) == (topic, aspect)


def test_the_topic_stands_in_for_an_unnamed_object():
    assert meaning("compare + | Why is it better than {2 Blix}?", "Zorb").objects == ("Zorb", "Blix")
    assert meaning("compare + | Why is it worse than {1 Blix}?", "Zorb").objects == ("Blix", "Zorb")


@pytest.mark.parametrize(
    ("said", "top"),
    [("12", 12), ("Three", 3), ("#1", 1), ("dozen", 12), ("0", None), ("²", None), ("few", None)],
)
def test_numbers(said, top):
    assert meaning(f"opinion - | top {{N {said}}} problems").top == top
