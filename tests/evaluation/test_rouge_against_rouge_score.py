import random

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.stemming import PORTER, UNSTEMMED
from eval.perl_rouge import extracts
from eval.rouge_agreement import differences_from_rouge_score

ROUNDING = 1e-12
STEMMERS_APART = 0.001


def test_made_up_text_scores_the_same_where_the_stems_are_the_same():
    words = ["The", "café’s", "well-lit", "$20", "3.5%", "a_b", "lamp", "LAMPS", "glowed", "glowing", "--"]
    chance = random.Random(0)

    def text():
        return "lamp " + "".join(word + chance.choice(" \n\t\xa0") for word in chance.choices(words, k=25))

    pairs = [*((text(), [text()]) for _ in range(40)), ("", ["a lamp"]), ("lamp", ["lamp"])]
    for stemmer in (UNSTEMMED, PORTER):
        assert abs(differences_from_rouge_score(pairs, stemmer)).max() < ROUNDING


def test_the_stemmers_differ_as_documented():
    # To the script, "professional" is "profess" like "professes"; to NLTK, "dying" is "die".
    pairs = [("so professional", ["so professes"]), ("battery dying", ["battery die"])]
    assert differences_from_rouge_score(pairs, PORTER).tolist() == [[1, 1, 1], [-1, -1, -1]]


def test_real_summaries_differ_only_by_their_stems(data):
    cases = [case for members in load_sets([data / "summaries"]).values() for case in members]
    assert len(cases) >= 200
    pairs = extracts(cases, len(cases))
    assert abs(differences_from_rouge_score(pairs, UNSTEMMED)).max() < ROUNDING
    assert abs(differences_from_rouge_score(pairs, PORTER)).mean() < STEMMERS_APART
