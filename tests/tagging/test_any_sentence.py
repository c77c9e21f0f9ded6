"""What holds of every tagger, whatever the sentence or the shape of its tree."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blogsum.tagging.attributive import attributive_relations
from blogsum.tagging.clauses import clause_relations
from blogsum.tagging.compared import preferences
from blogsum.tagging.comparison import comparison_relations
from blogsum.tagging.preference import preference

CUES = (
    "tea coffee I you we it is be was not n't no as than then rather instead of better more less worse "
    "but and while because if should would 'd could must need please do let 's wish hope want worth "
    "why how about to over from prefer beats compared unlike a the add try tip doubt so , . ? : - ( ) / é 😀"
)


def check(tree):
    relations = [
        *attributive_relations(tree, "tea"),
        *clause_relations(tree),
        *comparison_relations(tree),
    ]
    assert all(0 <= relation.start < relation.end <= len(tree.text) for relation in relations)
    assert -1 <= preference(tree, "tea", "coffee") == -preference(tree, "coffee", "tea") <= 1
    assert all(each.winner and each.loser and 0 < each.confidence <= 1 for each in preferences(tree))
    return relations


@settings(max_examples=400)
@given(st.lists(st.sampled_from(CUES.split()), max_size=12).map(" ".join) | st.text(max_size=20))
@example("")
@example("  ")
def test_results_are_in_range(parsed, text):
    check(parsed(text))


@pytest.mark.parametrize("shape", ["deep", "wide"])
def test_a_huge_tree(built, shape):
    rows = []
    for start in range(0, 3500, 7):
        head = max(start - 5, 2) if shape == "deep" else 2
        rows += [
            ("tea", "NN", "NOUN", "nsubj", start + 2),
            ("should", "MD", "AUX", "aux", start + 2),
            ("taste", "VB", "VERB", "conj" if start else "ROOT", head),
            ("better", "JJR", "ADJ", "acomp", start + 2),
            ("than", "IN", "ADP", "prep", start + 3),
            ("coffee", "NN", "NOUN", "pobj", start + 4),
            ("but", "CC", "CCONJ", "cc", start + 2),
        ]
    assert {"attributive", "comparison"} <= {relation.category for relation in check(built(rows))}
