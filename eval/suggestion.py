"""Score the suggestion tagger on SemEval-2019 task 9 A: `python -m eval.suggestion [train|trial|test]...`."""

import csv
import sys
from statistics import harmonic_mean

from blogsum.consensus.suggestions import suggestions_in
from eval.data import DATA
from eval.tagger_scores import Scores, print_table, score

FILES = {
    "train": ("V1.4_Training.csv", "utf-8"),
    "trial": ("SubtaskA_Trial_Test_Labeled.csv", "latin-1"),
    "test": ("SubtaskA_EvaluationData_labeled.csv", "utf-8"),
}
BATCH = 200
TEST_SHARE = 0.1
"""The share of suggestions in the test split, and about that in real text."""


def examples(split: str) -> list[tuple[str, bool]]:
    name, encoding = FILES[split]
    with (DATA / "training/suggestions" / name).open(encoding=encoding, newline="") as file:
        # The training file wraps each sentence in a second pair of quotes.
        return [(text.strip('" '), label == "1") for _, text, label in csv.reader(file) if label != "label"]


def at_test_share(scores: Scores, share: float) -> Scores:
    """The scores with the other sentences weighted so that suggestions are as rare as in the test split."""
    weight = (share / (1 - share)) / (TEST_SHARE / (1 - TEST_SHARE))
    precision = scores.precision / (scores.precision + weight * (1 - scores.precision))
    return Scores(precision, scores.recall, harmonic_mean((precision, scores.recall)))


def measure(split: str) -> dict[str, Scores]:
    texts, gold = zip(*examples(split), strict=True)
    # So few at a time that the close reader has room for all.
    batches = (texts[first : first + BATCH] for first in range(0, len(texts), BATCH))
    tagged = score(gold, (bool(found) for batch in batches for found in suggestions_in(batch)))
    return {
        "tagged": tagged,
        f"tagged, were {TEST_SHARE:.0%} suggestions": at_test_share(tagged, sum(gold) / len(gold)),
    }


if __name__ == "__main__":
    for name in sys.argv[1:] or FILES:
        print_table(f"Suggestion, {name}", measure(name))
