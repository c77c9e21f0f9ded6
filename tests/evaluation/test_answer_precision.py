import pytest

from blogsum.evaluation.precision import answer_precision, hits


def test_case_and_punctuation_do_not_matter():
    assert hits(["IT DOESN’T FOLD!"], ["it does n't fold ."]) == [True]


def test_the_shorter_text_must_be_half_of_the_longer():
    assert hits(["abcd"], ["abcd efgh"]) == hits(["abcd efgh"], ["efgh"]) == [True]
    assert hits(["abcd"], ["abcd efghi"]) == hits(["..."], ["!"]) == [False]


def test_a_relevant_sentence_is_used_once():
    assert hits(["Too loud."] * 3, ["Too loud.", "Too loud!"]) == [True, True, False]


def test_words_are_counted_and_a_short_summary_gains_nothing():
    quotes = ["The hinge broke.", "It came on a rainy day, late."]
    assert answer_precision(quotes, quotes[:1], max_words=10) == 3 / 10
    assert answer_precision(quotes[:1], quotes[:1], max_words=10) == pytest.approx(3 / 7)
    assert answer_precision([], quotes, max_words=10) == 0
