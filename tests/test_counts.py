"""Samples, intervals and differences, with no model."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum import BlogsumError, Document
from blogsum.analysis.focus import find_focus
from blogsum.analysis.naming import AFTER, BEFORE
from blogsum.analysis.segments import segments_of
from blogsum.analysis.table import SentenceTable
from blogsum.consensus import sampling
from blogsum.counts import Count, beyond_chance, chance_of, estimate


def drawn(documents, **options):
    table = SentenceTable(documents, **options)
    return table, sampling.draw(table, find_focus(table, "Zorb"))


def rows_with(word, table, sample):
    return [row for row in np.flatnonzero(sample.rows) if word in table.texts[row]]


def test_a_count_of_everyone_is_exact():
    assert estimate(7, 40, 40, 50) == Count(7, 50)


@given(st.integers(1, 500), st.integers(0, 500), st.integers(1, 5000))
def test_an_estimate_lies_within_what_is_possible(read, found, unread):
    count = estimate(min(found, read), read, read + unread, read + unread)
    assert min(found, read) <= count.people <= read + unread
    assert 0 < count.margin < 1


def test_intervals_hold_the_full_count_as_often_as_they_claim(monkeypatch):
    """Those who complain write more, and all begin alike."""
    monkeypatch.setattr(sampling, "MOST_SENTENCES", 300)
    monkeypatch.setattr(sampling, "FEWEST_PEOPLE", 20)
    texts = ["I have a Zorb. It broke. I wept."] * 150 + ["I have a Zorb."] * 250
    held = []
    for trial in range(150):
        table, sample = drawn([Document(str(n), text, author=f"{trial} {n}") for n, text in enumerate(texts)])
        count = sample.count(rows_with("broke", table, sample))
        held.append(abs(count.share - 150 / 400) <= count.margin < 0.08)
    assert 0.9 <= np.mean(held) < 0.99


def test_the_draw_does_not_depend_on_order_or_ids(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_SENTENCES", 250)
    people = list(range(600))

    def authors():
        documents = [Document(str(n), "The Zorb broke.", author=f"p{own}") for n, own in enumerate(people)]
        table, sample = drawn(documents)
        return {table.sentences[row].document.author for row in np.flatnonzero(sample.rows)}

    first = authors()
    Random(0).shuffle(people)
    assert (authors(), len(first)) == (first, 250)


def test_posts_on_other_things_take_no_room_and_leave_the_count_exact(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_SENTENCES", 100)
    diary = "We walked along the shore for most of the long afternoon. "
    posts = [Document(f"a{n}", diary * 40, f"{n}.md", "Day", f"a{n}", url="http://a.test") for n in range(60)]
    posts += [
        Document(f"b{n}", f"{diary * 30}My Zorb broke. {diary * 30}", author=f"b{n}") for n in range(15)
    ]
    table, sample = drawn(posts)
    assert sample.count(rows_with("broke", table, sample)) == Count(15, 75)


def test_long_reviews_that_name_the_topic_once_are_read_whole():
    long = [Document(f"a{n}", f"I have Zorb {n}. " + "It is rather dim. " * 40) for n in range(20)]
    assert drawn([*long, *(Document(f"b{n}", "Too dim.") for n in range(40))])[1].rows.all()


def test_of_search_results_only_the_passages_are_read_though_some_posts_name_the_topic_often():
    diary = "We went out. " * 15
    posts = [Document(f"a{n}", f"{diary}My Zorb broke. {diary}") for n in range(20)]
    posts += [Document(f"b{n}", "The Zorb is dim. " * 30) for n in range(5)]
    assert drawn(posts)[1].rows.sum() == 20 * (BEFORE + 1 + AFTER) + 5 * 30


def test_a_few_who_write_very_much_are_all_read_in_part(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_SENTENCES", 100)
    table, sample = drawn([Document(str(n), f"Zorb {n} broke.", author=f"p{n % 4}") for n in range(400)])
    assert sample.count(rows_with("broke", table, sample)) == Count(4, 4, is_minimum=True)
    assert sample.rows.sum() <= 100


def test_people_drawn_from_an_index_stand_for_the_rest():
    documents = [Document(str(n), "Zorb broke." if n < 30 else "Zorb works.") for n in range(100)]
    table, sample = drawn(documents, population=1000, is_partial=True)
    count = sample.count(rows_with("broke", table, sample))
    assert (count.people, count.of, round(count.margin, 2), count.is_minimum) == (300, 1000, 0.08, False)
    assert drawn(documents, is_partial=True)[1].count([0]).is_minimum


@given(st.integers(0, 30), st.integers(0, 30), st.integers(0, 30), st.integers(0, 30))
def test_the_test_of_a_difference_is_fishers(a, b, c, d):
    from scipy.stats import fisher_exact

    assert chance_of(a, a + b, a + c, a + b + c + d) == pytest.approx(fisher_exact([[a, b], [c, d]]).pvalue)


def test_among_many_tests_a_difference_needs_more_evidence():
    assert beyond_chance([0.03]) == 0.03
    assert beyond_chance([0.0001, 0.03, *[0.5] * 50]) == 0.0001
    assert beyond_chance([]) < 0


def rated(*values, name="Rating"):
    return [Document(str(n), "Fine.", fields={name: value}) for n, value in enumerate(values)]


def test_segments_of_numbers_are_in_order_however_they_are_spelled():
    names, own = segments_of(rated("10", "4", "4.0", "4", "9", None), "rating")
    assert (names, own) == (["4", "9", "10", "(not given)"], ["10", "4", "4", "4", "9", "(not given)"])


def test_months_are_in_order_and_other_values_by_size():
    dated = [Document(day, "Fine.", date=day) for day in ("2024-03-02", "2023-12-30", "2024-03-09")]
    assert segments_of(dated, "month")[0] == ["2023-12", "2024-03"]
    assert segments_of(rated("Mini", "max", "Max", "Max", name="model"), "model")[0] == ["Max", "Mini"]


def test_values_can_be_grouped_by_a_word():
    documents = rated("Black Dot", "White  dot", "Black Show", "Dotty", name="model")
    assert segments_of(documents, "model=Dot, Show")[1] == ["Dot", "Dot", "Show", "(others)"]


@pytest.mark.parametrize(
    ("by", "message"), [("stars", "They have: Rating"), ("rating=7", "There are: '4', '5'")]
)
def test_an_unknown_segment_is_refused(by, message):
    with pytest.raises(BlogsumError, match=message):
        segments_of(rated("4", "5"), by)
