"""Yes or no, how many, both sides, the top few, exclusions, plain questions, no topic, and two things."""

from dataclasses import replace

import pytest

import blogsum
from blogsum import Document
from tests.lamps import BATTERY, HINGE, LIGHT, reviews

PRICE = ["It is far too expensive.", "Overpriced for what it is."]
LONG_LIFE = ["The battery lasts all week.", "Excellent battery life."]
USES = ["I use it for reading in bed.", "We mostly use ours for sewing."]


def ask(documents, question, topic="Zorb"):
    return blogsum.summarize(documents, topic=topic, question=question)


def said(summary):
    return {own.text for quote in summary.quotes for own in (quote, *quote.supporters)}


def figures(summary):
    return [(figure.label, figure.count.people) for figure in summary.figures]


@pytest.fixture(scope="module")
def mixed():
    return reviews(HINGE, 3) + reviews(BATTERY, 2) + reviews(PRICE + LONG_LIFE + LIGHT + USES)


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [("Is the battery good?", LONG_LIFE, BATTERY), ("Is the battery a problem?", BATTERY, LONG_LIFE)],
)
def test_yes_or_no(mixed, question, yes, no):
    summary = ask(mixed, question)
    assert figures(summary) == [
        (label, sum(d.text in own for d in mixed)) for label, own in (("Yes", yes), ("No", no))
    ]
    assert {(quote.heading, quote.text in yes) for quote in summary.quotes} == {("Yes", True), ("No", False)}


def test_how_many(mixed):
    summary = ask(mixed, "How many complain about the battery?")
    assert (figures(summary)[0][1], said(summary)) == (8, set(BATTERY))


def test_both_sides_are_shown_though_one_is_rare():
    summary = ask(reviews(LIGHT + LONG_LIFE, 20) + reviews(HINGE[:2]), "What are the pros and cons?")
    assert {quote.slot for quote in summary.quotes} == {"praise", "criticism"}


def test_the_top_few(mixed):
    assert [quote.support for quote in ask(mixed, "top 2 problems").quotes] == [12, 8]


def test_other_than(mixed):
    assert said(ask(mixed, "What do people dislike other than the battery?")) == {*HINGE, *PRICE}


@pytest.mark.parametrize("question", ["Why do people dislike the battery?", "whats wrong w the batery"])
@pytest.mark.parametrize("topic", ["Zorb", None])
def test_a_part_narrows_the_answer(mixed, question, topic):
    assert said(ask(mixed, question, topic)) == set(BATTERY)


def test_a_plain_question_gets_neither_praise_nor_blame(mixed):
    assert said(ask(mixed, "What do people use it for?")) == set(USES)


def test_why_people_return_it_is_what_those_who_did_complain_of():
    returned = [f"{text} I sent it back for a refund." for text in HINGE]
    found = said(ask(reviews(returned + BATTERY + LIGHT), "Why do people return it?"))
    assert found >= set(HINGE[:3])
    assert found.isdisjoint(BATTERY + LIGHT)


@pytest.mark.parametrize(
    ("texts", "topic"),
    [
        (["My Zorb broke in a week.", "The hinge of the Zorb broke.", "I got it at Target."], "Zorb"),
        (["I hate this hotel. The beds are hard.", "This hotel is near Paris. The beds are awful."], "hotel"),
        (HINGE, ""),
    ],
)
def test_the_topic_is_taken_from_the_documents(texts, topic):
    summary = ask(texts, "What do people complain about?", None)
    assert (summary.question.topic, bool(summary.quotes)) == (topic, True)


def test_a_topic_may_have_several_names():
    names = ["Zorb", "Glowmate", "Lumo", "Blix"]
    posts = [
        Document(name, f"The hinge of my {name} broke after a week.", f"{name[0]}/post.md") for name in names
    ]
    assert said(ask(posts, "What is wrong with it?", "Zorb, Glowmate, Lumo")) == {
        post.text for post in posts[:3]
    }


def test_a_column_says_which_product_a_row_is_of():
    rows = [
        replace(own, title=None) for own in reviews(HINGE, product="Zorb") + reviews(BATTERY, product="Blix")
    ]
    assert said(ask(rows, "What is wrong with the Zorb?")) == set(HINGE)


@pytest.mark.parametrize(
    "filed",
    [
        lambda name: {"title": name},
        lambda name: {"source": f"reviews/{name}.csv"},
        lambda name: {"source": f"{name}/reviews.csv"},
        lambda name: {"fields": {"product": name}},
    ],
)
def test_two_things_are_set_side_by_side(filed):
    own = {"Zorb": HINGE + LIGHT + BATTERY[:2], "Blix": LONG_LIFE + PRICE + HINGE[:2]}
    documents = [
        Document(f"{name}{n}", text, author=f"{name}{n}", **filed(name))
        for name, texts in own.items()
        for n, text in enumerate(texts)
    ]
    summary = ask(documents, "How does the Zorb compare with the Blix?", None)
    headings = [f"{name}: {side}" for name in own for side in ("praise", "criticism")]
    assert list(dict.fromkeys(quote.heading for quote in summary.quotes)) == headings
    assert all(quote.heading[:4] == quote.document.id[:4] for quote in summary.quotes)
    hinge = next(quote for quote in summary.quotes if quote.text in HINGE)
    assert (hinge.support, hinge.count.of, hinge.counterpart.label, hinge.counterpart.count.people) == (
        4,
        9,
        "Blix",
        2,
    )


def test_those_who_compare_two_things_are_tallied():
    texts = ["Zorb is brighter than Blix.", "Zorb is much better than Blix.", "Blix is cheaper than Zorb."]
    assert figures(ask(texts, "Which is better, Zorb or Blix?", None)) == [
        ("Prefer Zorb", 2),
        ("Prefer Blix", 1),
    ]


def test_a_label_tells_the_side_of_what_stands_under_it():
    rows = [{"pros": "Screen", "cons": "Battery life"}, {"pros": "The keyboard", "cons": "Fan noise"}]
    assert said(ask(rows, "Why do people dislike the Zorb?")) == {"Battery life", "Fan noise"}
    assert said(ask(rows, "Why do people like the Zorb?")) == {"Screen", "The keyboard"}
