import pytest

from blogsum.taste.triplets import Triplet
from eval import taste
from eval.aste import read_case
from eval.triplet_scores import gleus, match, overlaps, same_by_substring


def test_word_numbers_become_character_spans():
    case = read_case("The green tea is vile .####[([1, 2], [4], 'NEG')]")
    assert case.triplets == (Triplet("green tea", "negative", "vile", (4, 13), (17, 21)),)


def test_an_empty_term_matches_nothing():
    assert overlaps("the red cake", "Cake") and overlaps("cake", "red cake")
    assert not overlaps("", "cake")


def test_each_label_is_matched_once_and_as_many_as_can_be():
    score, pairs = match([["tea", "green tea", "green tea"]], [["green tea", "tea pot"]], overlaps)
    assert sorted(pairs) == [("green tea", "green tea"), ("tea", "tea pot")]
    assert (score.precision, score.recall, score.f) == pytest.approx((2 / 3, 1, 0.8))


def test_gleu_ignores_determiners_and_charges_for_other_words():
    assert gleus([("the cake", "cake"), ("red cake", "cake")]) == pytest.approx([1, 1 / 3])


@pytest.mark.usefixtures("data")
def test_quality_floors_on_the_development_splits():
    assert taste.treebank_accuracy("dev") >= 0.86
    for name, floor in {"14res": 0.62, "14lap": 0.5}.items():
        assert taste.refined_match(taste.scored_cases("v1", name, "dev"), same_by_substring)[0].f >= floor
