from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.errors import BlogsumError
from blogsum.evaluation.porter import stem
from blogsum.evaluation.rouge import Score, rouge
from blogsum.evaluation.stemming import UNSTEMMED, choose_stemmer

texts = st.lists(st.sampled_from(["lamp", "lamps", "is", "very", "dim", "not"]), min_size=2).map(" ".join)


def test_counts_are_pooled_over_the_references():
    # Two of the summary's three pairs are in the first reference, and none in the second.
    score = rouge("a b c d", ["a b c", "w x y z w x y"]).rouge_2
    assert (score.precision, score.recall) == (2 / 6, 2 / 8)


def test_su4_skips_at_most_four_words_and_leaves_out_the_last_unigram():
    # The summary's units are "a" and "a z".
    assert rouge("a z", ["a 1 2 3 4 z"]).rouge_su4.precision == 1
    assert rouge("a z", ["a 1 2 3 4 5 z"]).rouge_su4.precision == 0.5
    assert rouge("a z", ["z b"]).rouge_su4.precision == 0


def test_a_repeated_pair_counts_as_often_as_the_reference_has_it():
    assert rouge("too loud too loud too loud", ["too loud"]).rouge_2.precision == 1 / 5


def test_the_summary_is_cut_and_the_reference_is_not():
    assert rouge("a b c d", ["a b c d"], max_words=2).rouge_2 == Score(1, 1 / 3, 0.5)


def test_an_empty_summary_scores_nothing():
    assert astuple(rouge("", ["The lamp is dim."])) == ((0, 0, 0), (0, 0, 0))


@pytest.mark.parametrize(
    "references", [["Лампа очень яркая"], ["Zorb очень яркая лампа"], [" . "], [], "text"]
)
def test_references_that_rouge_cannot_read_are_refused(references):
    with pytest.raises(BlogsumError, match="ROUGE"):
        rouge("Лампа очень яркая", references)


def test_stemming_can_be_turned_off():
    assert rouge("lamps glowing", ["lamp glows"]).rouge_2.f == 1
    assert rouge("lamps glowing", ["lamp glows"], stemmer=UNSTEMMED).rouge_2.f == 0


def test_the_stemmer_is_the_scripts_and_not_porters():
    assert [stem(word) for word in ("professional", "agreement", "was")] == ["profess", "agreem", "was"]


def test_irregular_forms_come_from_the_users_lists(tmp_path):
    with pytest.raises(BlogsumError, match=r"no \.exc file"):
        choose_stemmer(wordnet=tmp_path)
    (tmp_path / "verb.exc").write_text("went go\n")
    assert rouge("it went dark", ["it go dark"], stemmer=choose_stemmer(wordnet=tmp_path)).rouge_2.f == 1


@given(texts, texts)
def test_precision_is_recall_the_other_way_round(first, second):
    assert rouge(first, [first]).rouge_su4 == Score(1, 1, 1)
    assert 0 <= rouge(first, [second]).rouge_su4.precision == rouge(second, [first]).rouge_su4.recall <= 1
