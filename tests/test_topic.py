"""The documents correct a wrong guess at what is the whole and what is its part."""

import pytest

from blogsum import Document
from blogsum.analysis import topic as completing
from blogsum.analysis.finding import find_topic
from blogsum.analysis.table import SentenceTable
from blogsum.question.analysis import interpret
from blogsum.question.labels import Kind, Labels, Part
from blogsum.text.sentiment import Sentiment

NIGHTS = ["I hate night shifts.", "Two years of night shifts wore me out.", "Nobody likes night shifts."]
MONDAYS = ["I slept all Monday.", "On Monday I start night shifts."]
NAMED = [f"My Zorb is {word}." for word in ("bright", "small", "heavy", "cheap", "warm", "new")]
UNNAMED = [f"It is {word}." for word in ("bright", "small", "heavy", "cheap", "warm", "new")]
FILM = ["I hated this film.", "Skip this film.", "We saw this film twice.", "I guessed the ending."]
HOTEL = [f"I liked this hotel. But the rooms are {word}." for word in ("small", "dark", "cold", "loud")]


@pytest.fixture
def completed(monkeypatch):
    """The topic and the aspect, where the model takes the phrase for this part, whatever topic it is told."""

    def complete(texts, part, phrase, topic=""):
        labels = Labels(Kind.OPINION, Sentiment.NEGATIVE, {part: phrase})
        monkeypatch.setattr(completing, "analyze_question", lambda text, own: interpret(text, own, labels))
        table = SentenceTable(Document(str(at), text) for at, text in enumerate(texts))
        question = completing.completed(table, interpret(f"{phrase} problems", topic, labels))
        return question.topic, question.aspect

    return complete


def test_an_aspect_that_most_documents_are_about_is_the_topic(completed):
    assert completed(NIGHTS + MONDAYS, Part.ASPECT, "night shifts") == ("night shifts", None)


def test_a_part_still_narrows_though_most_documents_name_it(completed):
    assert completed(HOTEL, Part.ASPECT, "rooms") == ("hotel", "rooms")
    unnamed = ["I hate the battery.", "Sadly the battery died.", "The hinge broke."]
    assert completed(unnamed, Part.ASPECT, "battery") == ("", "battery")


@pytest.mark.parametrize("part", [Part.THING, Part.ASPECT])
def test_what_people_point_at_does_not_narrow(completed, part):
    assert completed(FILM, part, "film", "Zorb") == ("Zorb", None)
    assert completed(FILM, part, "ending", "Zorb") == ("Zorb", "ending")


@pytest.mark.parametrize(
    ("texts", "phrase"),
    [
        ([*NAMED, "My Zorb has no privacy."], "privacy"),
        ([*NAMED[:2], *UNNAMED, "I cracked the screen."], "screen"),
    ],
)
def test_a_topic_that_is_only_a_part_narrows(completed, texts, phrase):
    assert completed(texts, Part.THING, phrase) == ("Zorb", phrase)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("My Zorb beats the Blix.", "blix"),
        ("I gave up on meditation.", "meditation"),
        ("My Zorb broke.", "gardening"),
        ("I like this lamp, my Zorb.", "lamp"),
    ],
    ids=["a rival", "another subject", "absent", "the whole"],
)
def test_a_topic_that_is_no_part_stays(completed, text, phrase):
    assert completed([*NAMED, text], Part.THING, phrase) == (phrase, None)


def test_a_topic_that_was_given_stays(completed):
    assert completed([*NAMED, "My Zorb has no privacy."], Part.THING, "privacy", "privacy") == (
        "privacy",
        None,
    )
    assert completed(NIGHTS, Part.ASPECT, "night shifts", "nursing") == ("nursing", "night shifts")


def test_another_name_does_not_narrow_though_many_give_it_no_capital(completed):
    texts = [*NAMED, *(f"I find the {name} loud." for name in ("Blix", "blix", "Blix", "blix", "blix"))]
    assert completed(texts, Part.ASPECT, "Blix", "Zorb") == ("Zorb", None)


def test_a_topic_with_no_name_is_the_phrase_that_most_use():
    texts = [*NIGHTS, *MONDAYS, "By Monday, night shifts had beaten me.", "I sleep badly on night shifts."]
    assert (
        find_topic(SentenceTable(Document(str(at), text) for at, text in enumerate(texts))) == "night shifts"
    )


def test_a_part_with_a_name_of_its_own_narrows(completed):
    texts = [*NAMED, *(f"My Zorb needs Tunely, which is {word}." for word in ("slow", "ugly", "dear"))]
    assert completed(texts, Part.ASPECT, "Tunely", "Zorb") == ("Zorb", "Tunely")
