import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.models.parser import parse
from blogsum.taste.levels import levels
from blogsum.taste.network import (
    BATCH_SIZE,
    CELL_FILE,
    NEGATIVE,
    NEUTRAL,
    POSITIVE,
    load_network,
    node_sentiments,
)
from blogsum.text.resources import resource

WORDS = ["not", "good", "awful", "the", "lid", "is", "but", "too", "zzyzxq", "."]
sentences = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@st.composite
def trees(draw):
    order = draw(st.permutations(range(draw(st.integers(1, 12)))))
    heads = np.empty(len(order), dtype=np.int64)
    for place, node in enumerate(order):
        heads[node] = order[draw(st.integers(0, max(place - 1, 0)))]
    return heads


@given(st.lists(trees(), min_size=1, max_size=4))
def test_levels_hold_each_node_once_and_just_below_its_head(forest):
    heads = []
    for tree in forest:
        heads += (tree + len(heads)).tolist()
    steps = levels(forest)
    assert sorted(node for level in steps for node in level.nodes) == list(range(len(heads)))
    for level, above in zip(steps, [*steps[1:], steps[-1]], strict=True):
        assert above.nodes[level.parents].tolist() == [heads[node] for node in level.nodes]


@given(st.lists(sentences, max_size=5))
def test_a_sentence_gets_the_same_probabilities_in_any_batch(batch):
    parses = parse(batch)
    for doc, together in zip(parses, node_sentiments(parses), strict=True):
        assert together.shape == (len(doc), 3)
        np.testing.assert_array_equal(together, node_sentiments([doc])[0])
        np.testing.assert_allclose(together.sum(axis=1), 1, atol=1e-5)


def test_sentences_past_one_batch_keep_their_order():
    parses = parse(["Lovely.", "It is an awful mess."]) * BATCH_SIZE
    results = node_sentiments(parses[1:])
    assert [len(rows) for rows in results] == [len(doc) for doc in parses[1:]]
    np.testing.assert_array_equal(results[0], results[-1])


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The kettle is excellent.", POSITIVE),
        ("The kettle is not good.", NEGATIVE),
        ("The kettle is not bad at all.", POSITIVE),
        ("The kettle is too loud.", NEGATIVE),
        ("The kettle stopped working.", NEGATIVE),
        ("The battery died.", NEGATIVE),
        ("No complaints.", POSITIVE),
        ("The kettle is on the table.", NEUTRAL),
    ],
)
def test_the_root_composes_its_words(analyse, sentence, expected):
    doc, sentiments = analyse(sentence)
    assert sentiments[doc[:].root.i].argmax() == expected


def test_a_words_score_is_that_of_a_tree_of_one_node(analyse):
    words = ["superb", "flimsy", "table"]
    alone = [analyse(word)[1][0] for word in words]
    expected = [row[POSITIVE] - row[NEGATIVE] for row in alone]
    assert load_network().word_scores(words) == pytest.approx(expected, abs=1e-5)


def test_huge_trees_give_probabilities(huge):
    np.testing.assert_allclose(node_sentiments([huge])[0].sum(axis=1), 1, atol=1e-5)


def test_the_export_names_no_source_file():
    assert b"tree_lstm_cell" not in resource("models", CELL_FILE).read_bytes()
