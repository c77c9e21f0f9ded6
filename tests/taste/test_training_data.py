import numpy as np
import pytest

from blogsum.models.parser import parse
from eval import aste
from taggers.tree_lstm_examples import (
    GRADES,
    parse_trees,
    part_examples,
    sentence_example,
    treebank_phrases,
    unlabelled_sentences,
)
from taggers.treebank import read_tree, read_trees

TREE = read_tree("(1 (2 (2 The) (2 soup)) (1 (1 (2 is) (2 not)) (3 good)))")


def test_a_tree_gives_its_tokens_and_spans():
    tree = read_tree("(3 (2 -LRB-) (4 1\xa01\\/2))")
    assert tree.tokens == ("(", "1\xa01/2")
    assert tree.spans == ((0, 1, 2), (1, 2, 4), (0, 2, 3))
    assert tree.label == 3


def test_a_node_takes_the_label_of_its_subtree_or_none():
    phrases = treebank_phrases([TREE])
    known, unknown = (
        sentence_example(doc, phrases) for doc in parse(["The soup is not good", "Tea is good"])
    )
    np.testing.assert_allclose(known.labels, [GRADES[grade] for grade in (2, 2, 1, 2, 3)])
    np.testing.assert_allclose(unknown.labels.sum(axis=1), [0, 0, 1])


def test_a_head_with_some_of_its_dependents_is_a_tree_of_its_own():
    parts = list(part_examples(TREE, parse_trees([TREE])[0]))
    assert [(part.words, part.heads.tolist()) for part in parts] == [
        (["is", "not"], [0, 0]),
        (["is", "not", "good"], [0, 0, 0]),
    ]
    np.testing.assert_allclose(parts[1].labels, [GRADES[1], [0, 0, 0], [0, 0, 0]])


@pytest.mark.usefixtures("data")
def test_the_teachers_see_no_sentence_that_is_scored():
    scored = aste.held_out("dev") | aste.held_out("test")
    scored |= {aste.letters("".join(tree.tokens)) for tree in read_trees("test")}
    taught = set(map(aste.letters, unlabelled_sentences()))
    assert len(taught) > 5000
    assert not taught & scored
