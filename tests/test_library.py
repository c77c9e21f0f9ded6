import gc
import random
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import blogsum
from blogsum import BlogsumError, Document
from blogsum.method import Method

QUESTIONS = [
    "Why do people dislike the Zorb?",
    "Why do people like the Zorb?",
    "What do people think about the hinge of the Zorb?",
    "What do people want from the Zorb?",
    "Why do people prefer the Zorb to the Blix?",
    "How does the Zorb work?",
    "Why do people oppose the view that we should ban the Zorb?",
]


@pytest.fixture(scope="module")
def documents(examples):
    return blogsum.read(examples / "posts")


@pytest.fixture(scope="module")
def corpus(documents):
    return blogsum.Corpus(documents)


@given(st.sampled_from(QUESTIONS), st.sampled_from(Method), st.integers(1, 300))
def test_quotes_are_word_for_word_distinct_and_within_the_limit(corpus, question, method, limit):
    summary = corpus.summarize(topic="Zorb", question=question, method=method, max_words=limit)
    assert summary.words <= limit
    assert len({quote.text for quote in summary.quotes}) == len(summary.quotes)
    for quote in summary.quotes:
        assert quote.document.text[quote.start : quote.end] == quote.text
        assert 1 <= quote.support == len(quote.supporters) + 1 <= summary.people


@settings(max_examples=40)
@given(
    st.lists(
        st.lists(st.sampled_from(["Zorb", "Blix", "bad", "I", "love", "not", ".", "\n", "é", "\x00", "_"]))
    ),
    st.sampled_from(QUESTIONS),
    st.sampled_from(Method),
)
def test_any_jumble_gets_an_answer_or_none(texts, question, method):
    jumble = [Document(str(number), " ".join(text)) for number, text in enumerate(texts)]
    summary = blogsum.summarize(jumble, topic="Zorb", question=question, method=method)
    assert all(0 <= quote.score < 10 for quote in summary.quotes)


def test_an_answer_depends_on_neither_order_nor_earlier_questions(documents, corpus):
    for question in QUESTIONS:
        corpus.summarize(topic="Zorb", question=question)
    assert list(corpus.prepare())[-1] == 1
    shuffled = random.Random(0).sample(documents, len(documents))
    for question in QUESTIONS[:3]:
        fresh = blogsum.summarize(shuffled, topic="Zorb", question=question)
        assert fresh.quotes
        assert fresh == corpus.summarize(topic="Zorb", question=question)


def test_memory_stays_flat_over_repeated_calls(documents):
    def memory_after(calls):
        for _ in range(calls):
            blogsum.summarize(documents, topic="Zorb", question=QUESTIONS[0])
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        first = memory_after(8)
        assert memory_after(5) < first + 150_000  # Free lists and small caches take dozens of calls to fill.
    finally:
        tracemalloc.stop()


def test_one_complaint_in_two_wordings_is_quoted_once_with_the_other_as_support(corpus):
    summary = corpus.summarize(topic="Zorb", question=QUESTIONS[0])
    said = {sentence.text for quote in summary.quotes for sentence in (quote, *quote.supporters)}
    both = {
        "The battery life is awful.",
        "The battery is useless in the library, since it dies after three hours.",
    }
    assert both <= said
    assert not both <= {quote.text for quote in summary.quotes}


def test_a_count_does_not_depend_on_the_word_limit(corpus):
    def counts(limit):
        summary = corpus.summarize(topic="Zorb", question=QUESTIONS[0], max_words=limit)
        return {
            frozenset(s.document.author or s.document.id for s in (q, *q.supporters)) for q in summary.quotes
        }

    assert counts(40)
    assert counts(40) <= counts(1000)


def test_a_tagger_can_be_left_out(corpus):
    def relations(**options):
        summary = corpus.summarize(topic="Zorb", question=QUESTIONS[0], method="blogsum", **options)
        return {relation for quote in summary.quotes for relation in quote.relations}

    assert "attributive" in relations() - relations(without=["attributive"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_words": 0}, "word limit"),
        ({"method": "lexrank"}, "olist, blogsum"),
        ({"schema": "no.toml"}, "no.toml"),
    ],
)
def test_bad_settings_are_refused(corpus, options, message):
    with pytest.raises(BlogsumError, match=message):
        corpus.summarize(question=QUESTIONS[0], **options)


@pytest.mark.parametrize(
    ("given", "message"),
    [("a text", "Expected documents"), ([Document("1", "a"), Document("1", "b")], "id '1'")],
)
def test_bad_documents_are_refused(given, message):
    with pytest.raises(BlogsumError, match=message):
        blogsum.Corpus(given)


def test_tag_gives_one_entry_for_each_sentence():
    first, second = blogsum.tag("The sushi was pretty good. The waiter was rude.", topic="sushi")
    assert {"attributive", "topic-opinion"} <= set(first.relations)
    assert "topic-opinion" not in second.relations
    assert [(t.target, t.sentiment) for t in first.triplets + second.triplets] == [
        ("sushi", "positive"),
        ("waiter", "negative"),
    ]


def test_tag_refuses_unknown_rules():
    with pytest.raises(BlogsumError, match="Choose from: refined, highest-node"):
        blogsum.tag("The sushi was good.", rules="paper")


@pytest.mark.parametrize(
    "text", ["I love the Zorb.", "The Zorb's hinge is flimsy.", "The Zorb is a superb lamp."]
)
def test_topic_opinion(text):
    assert "topic-opinion" in blogsum.tag(text, topic="Zorb")[0].relations
    assert "topic-opinion" not in blogsum.tag(text, topic="Blix")[0].relations


def test_aspects_count_people_on_each_side_with_synonyms_merged():
    said = [
        ("a", "The Zorb has a great price. The price is excellent."),
        ("b", "Its prices are good, but the hinge is flimsy."),
        ("c", "The pricing is terrible."),
    ]
    reviews = [Document(author, text, author=author) for author, text in said]
    price, hinge = blogsum.aspects(reviews, topic="Zorb")
    assert (price.name, price.people, price.praise.people, price.criticism.people) == ("price", 3, 2, 1)
    assert (hinge.name, hinge.criticism.best.triplet.opinion, hinge.praise.best) == ("hinge", "flimsy", None)
    assert blogsum.aspects(reviews, topic="Mozart") == []


def test_aspects_of_a_sample_are_marked_as_a_minimum(corpus):
    assert {aspect.is_minimum for aspect in corpus.aspects(most_sentences=30)} == {True}
    assert {aspect.is_minimum for aspect in corpus.aspects()} == {False}


def test_workers_find_the_same_aspects(documents, corpus, monkeypatch):
    monkeypatch.setattr("blogsum.analysis.table.WORTH_WORKERS", 0)
    assert blogsum.aspects(documents) == corpus.aspects()


def test_the_library_prints_nothing_and_loads_nothing_at_import(examples):
    program = f"""
import sys, blogsum
assert not {{"numpy", "spacy"}} & set(sys.modules)
assert blogsum.summarize(blogsum.read({str(examples / "posts")!r}), question={QUESTIONS[0]!r}).quotes
assert not {{"nltk", "sklearn"}} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_the_library_leaves_the_process_as_it_was(examples):
    program = f"""
import gc, os, signal, sys, blogsum
import threadpoolctl  # Sets a variable of its own.
def settings():
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    return dict(os.environ), gc.get_threshold(), signal.getsignal(signal.SIGINT), mask, sys.stderr
before, switches = settings(), []
sys.setswitchinterval = switches.append
import blogsum.analysis.table
blogsum.analysis.table.WORTH_WORKERS = 0
documents = blogsum.read({str(examples / "posts")!r})
assert blogsum.aspects(documents) and blogsum.summarize(documents, question={QUESTIONS[0]!r}).quotes
assert (settings(), switches) == (before, [])
"""
    subprocess.run([sys.executable, "-c", program], check=True)
