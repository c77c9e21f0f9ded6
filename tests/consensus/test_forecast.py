import pytest

import blogsum

QUESTION = "Why do people dislike the Zorb?"
FAULTS = [("buzz",), ("battery", "dies"), ("overpriced", "expensive")]


def times_said(quotes):
    return [sum(any(word in quote.text for word in words) for quote in quotes) for words in FAULTS]


@pytest.fixture
def corpus(examples):
    """In these posts the grouping leaves some faults in two points each."""
    return blogsum.Corpus(blogsum.read(examples / "posts"))


def test_an_answer_makes_each_point_once(corpus):
    summary = corpus.summarize(question=QUESTION)
    assert times_said(summary.quotes) == [1, 1, 1]
    assert "it may repeat a quote" in {own.reason for own in summary.runners_up}


def test_a_list_has_each_point_once(corpus):
    assert times_said([point.quote for point in corpus.points(question=QUESTION)]) == [1, 1, 1]
