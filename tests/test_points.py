"""Every point with its count: `blogsum.points`."""

from itertools import chain
from random import Random

import pytest

import blogsum
from tests.lamps import BATTERY, HINGE, LIGHT, NEITHER, WISH, reviews


@pytest.fixture(scope="module")
def documents():
    return [
        *reviews(HINGE, 6, model="Mini"),
        *reviews(HINGE[:1], 1, model="Max"),
        *reviews(BATTERY + LIGHT + WISH + NEITHER, 2, model="Mini"),
        *reviews(BATTERY + LIGHT + WISH + NEITHER, 4, model="Max"),
    ]


@pytest.fixture(scope="module")
def tally(documents):
    return blogsum.points(documents, topic="Zorb", by="model")


def test_each_point_has_its_side_and_all_of_its_people(tally):
    found = [(point.side, {member.text for member in point.members}, point.people) for point in tally]
    assert found == [
        ("criticism", set(HINGE), 25),
        ("criticism", set(BATTERY), 24),
        ("praise", set(LIGHT), 18),
        ("wish", set(WISH), 12),
    ]
    assert tally[0].share == 25 / tally.people
    assert all(len(point.members) == point.people for point in tally)


def test_those_in_no_point_are_counted_and_listed(tally):
    assert (tally.in_no_point.people, {own.text for own in tally.unplaced}) == (12, set(NEITHER))


def test_a_question_of_how_many_gets_its_total(documents):
    tally = blogsum.points(documents, topic="Zorb", question="How many complain about the battery?")
    (figure,) = tally.figures
    assert figure.count.people == 6 * len(BATTERY)
    assert f"{figure.label}</dt><dd>{figure.count.people} of" in tally._repr_html_()


def test_a_verb_with_no_subject_is_no_aspect():
    said = ["Works great", "Works great", "Works like a charm", "It works well.", "The hinge is great."]
    assert [aspect.name for aspect in blogsum.aspects(said, topic="Zorb")] == ["hinge"]


def test_only_differences_too_large_for_chance_are_marked(tally):
    assert [(segment.name, segment.people) for segment in tally.segments] == [("Mini", 46), ("Max", 45)]
    assert [(own.people, own.of, own.difference) for own in tally[0].segments] == [(24, 46, 1), (1, 45, -1)]
    assert [own.difference for own in tally[-1].segments] == [0, 0]


def test_a_summary_has_the_same_counts_in_any_order(documents, tally):
    shuffled = Random(0).sample(documents, len(documents))
    assert blogsum.points(shuffled, topic="Zorb", by="model") == tally
    summary = blogsum.summarize(shuffled, question="Why do people dislike the Zorb?")
    assert sorted(quote.support for quote in summary.quotes) == [24, 25]


def test_a_question_narrows_the_list(documents):
    (point,) = blogsum.points(documents, topic="Zorb", question="What do people like?")
    assert point.quote.text in LIGHT


def test_a_large_collection_gets_an_estimate(monkeypatch):
    monkeypatch.setattr("blogsum.consensus.sampling.MOST_SENTENCES", 300)
    point = blogsum.points(reviews(HINGE, 100) + reviews(NEITHER, 300), topic="Zorb")[0]
    assert abs(point.share - 0.4) <= point.count.margin < 0.06
    assert len(point.members) < 150 < point.people


def test_facets_of_one_theme_are_counted_together():
    facets = {
        "life": BATTERY[:2],
        "charging": ["The battery takes all day to charge.", "Charging the battery is painfully slow."],
        "heat": ["The battery gets dangerously hot.", "Its battery overheats."],
    }
    found = blogsum.points(reviews([*chain(*facets.values()), *HINGE], 3), topic="Zorb")
    (theme,) = found.themes
    its_own = [point for point in found if point.theme == theme.name]
    people = {member.document.author: member.text for point in its_own for member in point.members}
    assert (theme.name, theme.count.people) == ("battery", len(people))
    assert max(point.people for point in its_own) < len(people)
    assert set(people.values()).isdisjoint(HINGE)


def test_strings_and_data_frames_are_cleaned_as_files_are():
    import pandas

    texts = ["The Zorb's hinge didnâ€™t last a week.", "", "<p>The Zorb's hinge broke in days.</p>"]
    clean = {"The Zorb's hinge didn’t last a week.", "The Zorb's hinge broke in days."}
    for given in (texts, pandas.DataFrame({"review": texts, "stars": [1, 2, 1]})):
        (point,) = blogsum.points(given, topic="Zorb")
        assert {member.text for member in point.members} == clean


@pytest.mark.parametrize("documents", [[], reviews(NEITHER)])
def test_no_points(documents):
    assert not blogsum.points(documents, topic="Zorb")
