import numpy as np
import pytest

from blogsum.tagging.comparison import comparison_relations
from blogsum.tagging.comparison_features import patterns
from blogsum.tagging.linear import LinearModel
from blogsum.tagging.words import words_of
from taggers.comparison import Case, mine_rules, train


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Dunkin Donuts' coffee tasted better than Starbucks", "preference"),
        ("Rust compiles more slowly than Go.", "preference"),
        ("I prefer tea to coffee.", "preference"),
        ("Vim is superior to Emacs.", "preference"),
        ("The new kettle is as loud as the old one.", "analogy"),
        ("It has the same speaker as the Echo.", "analogy"),
        ("Unlike Go, Rust has generics.", "contrast"),
    ],
)
def test_comparisons(parsed, text, name):
    assert [(r.category, r.name) for r in comparison_relations(parsed(text))] == [("comparison", name)]


@pytest.mark.parametrize(
    "text",
    ["The soup was cold.", "I like the garden.", "We left after lunch.", "Call me as soon as you land."],
)
def test_no_comparison(parsed, text):
    assert comparison_relations(parsed(text)) == []


def test_the_relation_covers_the_comparing_clause(parsed):
    text = "We stayed on because the annex is quieter than the main house."
    [relation] = comparison_relations(parsed(text))
    assert text[relation.start : relation.end] == "because the annex is quieter than the main house"


def test_patterns_hold_the_keyword_and_keep_their_order(built):
    words = words_of(
        built(
            [
                ("is", "VBZ", "AUX", "ROOT", 0),
                ("better", "JJR", "ADJ", "acomp", 0),
                ("than", "IN", "ADP", "prep", 1),
            ]
        )
    )
    assert set(patterns(words, words[1])) == {
        "better/JJR",
        "VBZ better/JJR",
        "better/JJR IN",
        "VBZ better/JJR IN",
    }


def test_a_rule_is_frequent_and_confident():
    yes = [Case(frozenset({"rule=sure", "rule=even", "word=x"}), True)] * 5
    no = [Case(frozenset({"rule=even", "rule=never"}), False)] * 5
    assert mine_rules([*yes, *no, Case(frozenset({"rule=rare"}), True)]) == {"rule=sure", "rule=never"}


@pytest.mark.parametrize("refit", [False, True])
def test_a_trained_model_survives_saving(tmp_path, refit):
    training = [Case(frozenset({"word=café"}), True), Case(frozenset({"word=tea"}), False)] * 200
    trained = train(training, refit=refit)
    trained.save(tmp_path / "model.npz")
    loaded = LinearModel.load(tmp_path / "model.npz")
    assert loaded.scores(["word=café", "unknown"])[0] > 0 > loaded.scores(["word=tea"])[0]
    assert np.allclose(loaded.scores(["word=tea", "word=tea"]), trained.scores(["word=tea"]), atol=0.01)
