import os
import random
import re
from pathlib import Path

import pytest
from rouge_metric.perl_cmd import ROUGE_WORDNET_DIR

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.stemming import PORTER, UNSTEMMED, choose_stemmer
from eval import perl_rouge
from eval.rouge_agreement import differences

# The script rounds precision and recall to five places, and then F again.
ROUNDING = 0.00002

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not perl_rouge.is_available(), reason="needs Perl with XML::Parser"
)


@pytest.fixture(params=["unstemmed", "porter", "wordnet"])
def largest_difference(request):
    def largest_difference(pairs):
        if request.param != "wordnet":
            return abs(differences(pairs, PORTER if request.param == "porter" else UNSTEMMED)).max()
        pairs = [(settled(summary), list(map(settled, references))) for summary, references in pairs]
        return abs(differences(pairs, choose_stemmer(wordnet=Path(ROUGE_WORDNET_DIR)), wordnet=True)).max()

    return largest_difference


def settled(text):
    """Without the words that are in two lists, whose stem in the script depends on the file system."""
    return re.sub("best|better|testes", "word", text, flags=re.IGNORECASE)


def test_real_summaries_score_as_in_the_script(data, largest_difference):
    cases = [case for members in load_sets([data / "summaries"]).values() for case in members]
    assert len(cases) >= 200
    assert largest_difference(perl_rouge.extracts(cases, len(cases))) < ROUNDING


def test_awkward_text_scores_as_in_the_script(largest_difference):
    words = """The café’s well-lit -- $20 3.5% don't İstanbul K a_b yyy Yelled flying agreed agreement agree
        professional profession hopping hoped hope geology geological sensibly sensible went go mice mouse
        CONTROLLING control operationally operate""".split()  # noqa: SIM905 - easier to read as prose
    chance = random.Random(0)

    def text():
        return "lamp " + "".join(word + chance.choice(" \n\t\xa0") for word in chance.choices(words, k=25))

    pairs = [(text(), [text() for _ in range(1 + number % 3)]) for number in range(40)]
    assert largest_difference([*pairs, ("", ["a lamp"]), ("lamp", ["lamp"])]) < ROUNDING
