"""Quality floors on the development data, a little under the figures in the model cards."""

import pytest

from eval import attributive, clauses, comparison, preference, suggestion
from eval.tagger_scores import score
from taggers.comparatives import camera, jindal_liu

pytestmark = pytest.mark.usefixtures("data")


def test_attributive_heuristics_beat_their_baseline():
    rows = attributive.measure()
    assert rows["with our fourth rule"].f > rows["the three heuristics"].f > rows["heuristic 1 alone"].f > 0.6


def test_clauses():
    assert clauses.measure("dev")["mean"].f >= 0.77


def test_comparison():
    assert comparison.shipped(camera("dev")).f >= 0.88


def test_preference():
    judged = [sentence for question in preference.questions("development") for sentence in question]
    assert score((each.first_wins for each in judged), (each.preference > 0 for each in judged)).f >= 0.74


def test_suggestion():
    assert suggestion.measure("trial")["tagged"].f >= 0.8


def test_jindal_and_lius_annotation_lines_are_not_read_as_sentences():
    examples = jindal_liu()
    assert len(examples) == 7980
    assert sum(example.is_comparison for example in examples) == 799
    assert not [text for text, _ in examples if text.startswith(("1_", "2_", "3_", "<cs", "</cs"))]
