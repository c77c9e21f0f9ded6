"""No report shows an address or a password that its quotes do not hold."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import blogsum
from blogsum.render import aspects, html, points
from blogsum.render.formats import OF_ASPECTS, OF_POINTS, OF_SUMMARIES
from blogsum.render.recording import context, record_answer, record_survey, record_tally
from blogsum.render.summaries import render
from blogsum.session import Loaded
from blogsum.text.addresses import MASK, masked

ADDRESSES = ["sean.o'brien@example.com", "192.0.2.44", "2001:db8::8a2e:7334", "::ffff:192.0.2.1"]


@pytest.mark.parametrize("address", ADDRESSES)
@pytest.mark.parametrize("sentence", ["Write to {}.", "({}): it is mine", "{}"])
def test_an_address_is_masked_whole(address, sentence):
    assert masked(sentence.format(address)) == sentence.format(MASK * len(address))


def test_what_only_looks_like_an_address_is_shown():
    text = (
        "At 2024:10:30 or 12:30:45, zorb@1.2 and v1.2.3.4 broke Face::add and a[::2], "
        "says @ann@host.example at https://host.example/@ann.lee?p=1."
    )
    assert masked(text) == text


@given(st.sampled_from(ADDRESSES), st.integers(1, 40))
def test_no_part_of_an_address_shows_at_the_edge_of_the_context(address, reach):
    start = len(address) + 1
    found = context(f"{address},Quote,{address}", start, start + len("Quote"), reach)
    assert set(found["before"] + found["after"]) <= {MASK, ","}


def test_every_format_is_free_of_them(all_text):
    link = "https://ann:secret@e.example/p?token=secret"
    documents = [
        blogsum.Document(
            f"{link}#{number}",
            f"The Zorb battery is terrible. Mail me at secret@example.com or see {link} today.",
            source=link,
            title="From secret@example.com",
            author=f"Sam <secret{number}@example.com>",
            url=link,
            author_id=f"secret-{number}",
            fields={"secret@example.com": "Mail secret@example.com", "page": link},
        )
        for number in range(2)
    ]
    loaded = Loaded(blogsum.Corpus(documents), "")
    summary = loaded.corpus.summarize(question="Why do people dislike the Zorb?", max_words=6)
    answer, survey = record_answer(summary, loaded), record_survey(loaded, None)
    [quote] = answer.quotes
    assert quote.after.startswith(f" Mail me at {MASK}") and quote.document.url == "https://e.example/p"
    tally = loaded.corpus.points(question="Why do people dislike the Zorb?", by="author")
    outputs = [
        html.fragment(summary),
        *(all_text(render([answer], form, True)) for form in OF_SUMMARIES),
        *(all_text(aspects.render(survey, form)) for form in OF_ASPECTS),
        tally._repr_html_(),
        *(all_text(points.render(record_tally(tally), form, True)) for form in OF_POINTS),
    ]
    assert all("terrible" in output and "secret" not in output for output in outputs)


def test_a_supporter_s_address_is_masked_and_a_quote_is_word_for_word():
    text = "The Zorb battery is terrible, as I told help@example.com."
    documents = [blogsum.Document(name, text, author=name) for name in ("ann", "bob")]
    [quote] = record_answer(blogsum.summarize(documents, question="Why do people dislike the Zorb?")).quotes
    assert (quote.text, quote.supporters[0].text) == (text, text.replace("help@example.com", MASK * 16))
