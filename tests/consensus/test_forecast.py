import pytest

import blogsum

QUESTION = "Why do people dislike the Zorb?"
BUZZ, BATTERY, PRICE = ("buzz",), ("battery", "dies", "lasts"), ("overpriced", "expensive")


def times_said(quotes, *faults):
    return [sum(any(word in quote.text for word in words) for quote in quotes) for words in faults]


@pytest.fixture
def corpus(examples):
    """In these posts the grouping leaves some faults in two points each."""
    return blogsum.Corpus(blogsum.read(examples / "posts"))


def test_an_answer_makes_each_point_once(corpus):
    summary = corpus.summarize(question=QUESTION)
    assert times_said(summary.quotes, BUZZ, BATTERY, PRICE) == [1, 1, 1]
    assert "it may repeat a quote" in {own.reason for own in summary.runners_up}


def test_a_list_leaves_out_the_surest_repeats(corpus):
    quotes = [point.quote for point in corpus.points(question=QUESTION)]
    assert times_said(quotes, BATTERY, PRICE) == [1, 1]


def test_an_answer_on_an_aspect_does_not_run_on(data):
    """Hundreds of people praise the sound, nearly all in the same terms."""
    corpus = blogsum.Corpus(blogsum.read(data / "inputs" / "tables" / "amazon_alexa.tsv"))
    quotes = corpus.summarize(topic="Alexa", question="Why do people like its sound?").quotes
    assert 1 <= len(quotes) <= 3
