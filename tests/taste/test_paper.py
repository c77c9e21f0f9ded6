import numpy as np

from blogsum.taste.paper import findings, paper_triplets
from blogsum.taste.triplets import TripletRules

PLAIN = [0.1, 0.8, 0.1]


def described(doc, rows, **options):
    return [
        (f.target.text, f.sentiment, f.highest_node.text, " ".join(t.text for t in f.sentiment_search))
        for f in findings(doc, np.array(rows), **options)
    ]


def test_the_papers_own_example(tree):
    doc = tree(
        [
            ("The", "DET", "det", 1),
            ("sushi", "NOUN", "nsubj", 2),
            ("was", "AUX", "ROOT", 2),
            ("pretty", "ADV", "advmod", 4),
            ("good", "ADJ", "acomp", 2),
        ]
    )
    rows = [PLAIN, PLAIN, [0, 0.2, 0.8], [0, 0.4, 0.6], [0, 0.1, 0.9]]
    assert described(doc, rows) == [("The sushi", "positive", "good", "was pretty good")]


def test_a_triplet_shows_the_gaps_in_its_term_and_spans_all_of_it(tree):
    doc = tree(
        [
            ("Soup", "NOUN", "nsubj", 1),
            ("was", "AUX", "ROOT", 1),
            ("really", "ADV", "advmod", 3),
            ("great", "ADJ", "acomp", 1),
        ]
    )
    rows = np.array([PLAIN, [0, 0.2, 0.8], PLAIN, [0, 0.1, 0.9]])
    (searched,) = paper_triplets(doc, rows, TripletRules.SENTIMENT_SEARCH)
    assert (searched.opinion, searched.target_span, searched.opinion_span) == ("was … great", (0, 4), (5, 21))
    (highest,) = paper_triplets(doc, rows, TripletRules.HIGHEST_NODE)
    assert (highest.opinion, highest.opinion_span) == ("great", (16, 21))


def test_a_noun_with_no_verb_keeps_its_own_sentiment(tree):
    doc = tree([("Good", "ADJ", "amod", 1), ("food", "NOUN", "ROOT", 1)])
    assert described(doc, [[0, 0.1, 0.9], [0, 0.3, 0.7]]) == [("Good food", "positive", "Good", "Good food")]


def test_a_target_inherits_from_its_closest_verb_and_pronouns_are_optional(tree):
    doc = tree(
        [
            ("I", "PRON", "nsubj", 1),
            ("smiled", "VERB", "ROOT", 1),
            ("though", "SCONJ", "mark", 4),
            ("soup", "NOUN", "nsubj", 4),
            ("stank", "VERB", "advcl", 1),
        ]
    )
    rows = [PLAIN, [0.1, 0.2, 0.7], PLAIN, PLAIN, [0.9, 0.1, 0]]
    soup = ("soup", "negative", "stank", "stank")
    assert described(doc, rows) == [soup]
    assert described(doc, rows, pronouns=True) == [("I", "positive", "smiled", "smiled"), soup]


def test_a_very_deep_tree_is_searched_to_its_end(tree):
    size = 3000
    chain = [("very", "ADV", "advmod", i - 1) for i in range(2, size)]
    doc = tree([("tea", "NOUN", "nsubj", 1), ("is", "AUX", "ROOT", 1), *chain])
    sentiments = np.zeros((size, 3))
    sentiments[:, 2] = np.linspace(0.5, 1, size)
    (finding,) = findings(doc, sentiments)
    assert finding.highest_node.i == size - 1
    assert len(finding.sentiment_search) == size
