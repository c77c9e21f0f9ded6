"""How a count, and the question behind it, are put into words."""

import json
from dataclasses import replace

import pytest

from blogsum.counts import Count
from blogsum.render import saved, wording
from blogsum.render.formats import OF_SUMMARIES
from blogsum.render.records import Figure
from blogsum.render.summaries import render


@pytest.fixture
def compared(answer):
    quote = replace(
        answer.quotes[0], count=Count(1073, 2866, 0.031), counterpart=Figure(5, 102, label="Blix")
    )
    return replace(answer, quotes=(quote,), figures=(Figure(41, 59, label="Prefer Zorb"),))


@pytest.mark.parametrize(
    ("count", "worded"),
    [
        (Count(1073, 2866), "1,073 of 2,866 people (37%)"),
        (Count(1073, 2866, 0.031), "about 1,070 of 2,866 (37%, ±3)"),
        (Count(12, 2866, 0.004), "about 12 of 2,866 (0.4%, ±0.4)"),
        (Count(1, 1, is_minimum=True), "at least 1 of 1 person (100%)"),
        (Count(50, 100, 0.1, True), "at least about 50 of 100 (50%, ±10)"),
        (Count(2, 9000), "2 of 9,000 people (<0.1%)"),
        (Count(997, 1000), "997 of 1,000 people (99.7%)"),
        (Count(0, 0), "0 of 0 people (0%)"),
    ],
)
def test_a_count_says_how_sure_it_is(count, worded):
    assert wording.share(count) == worded


@pytest.mark.parametrize("form", [form for form in OF_SUMMARIES if form != "json"])
def test_figures_come_first_and_a_quote_has_its_own_total_and_its_counterpart(compared, form, all_text):
    first, _, rest = all_text(render([compared], form)).partition("flimsy")
    assert "Prefer Zorb" in first and "41 of 59 people (69%)" in first
    assert "about 1,070 of 2,866 (37%, ±3)" in rest and "Blix" in rest and "5 of 102 people" in rest


def test_the_new_keys_are_saved_within_version_1(compared, tmp_path):
    path = tmp_path / "summary.json"
    path.write_text(saved.dumps([compared]), encoding="utf-8")
    keys = json.loads(path.read_bytes())
    assert keys["version"] == 1
    assert keys["figures"] == [
        {"label": "Prefer Zorb", "people": 41, "of": 59, "share": 41 / 59, "margin": 0, "is_minimum": False}
    ]
    assert saved.load(path) == [compared]


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"form": "how many", "aspect": "battery"}, "Counting criticism of Zorb, on battery."),
        ({"form": "yes or no"}, "Counting yes and no, where yes means criticism of Zorb."),
        ({"form": "both sides", "polarity": "neutral"}, "Looking for both praise and criticism of Zorb."),
        ({"top": 5, "excluded": "sound"}, "Looking for criticism of Zorb, other than sound: the top 5."),
        ({"topic": ""}, "Looking for criticism of whatever the documents are about."),
    ],
)
def test_the_form_of_the_question_is_said_back(answer, change, line):
    assert wording.understood(replace(answer.question, **change)) == line
