"""Score the suggestion rules on SemEval-2019 task 9 A: `python -m eval.suggestion [train|trial|test]...`."""

import csv
import sys

from blogsum.models.parser import parse
from blogsum.tagging.cues import STRONG
from blogsum.tagging.suggestion import MIN_STRENGTH, suggestion_strength
from eval.data import DATA
from eval.tagger_scores import Scores, print_table, score

FILES = {
    "train": ("V1.4_Training.csv", "utf-8"),
    "trial": ("SubtaskA_Trial_Test_Labeled.csv", "latin-1"),
    "test": ("SubtaskA_EvaluationData_labeled.csv", "utf-8"),
}


def examples(split: str) -> list[tuple[str, bool]]:
    name, encoding = FILES[split]
    with (DATA / "training/suggestions" / name).open(encoding=encoding, newline="") as file:
        # The training file wraps each sentence in a second pair of quotes.
        return [(text.strip('" '), label == "1") for _, text, label in csv.reader(file) if label != "label"]


def measure(split: str) -> dict[str, Scores]:
    texts, gold = zip(*examples(split), strict=True)
    strengths = [suggestion_strength(tree) for tree in parse(texts)]
    return {
        "tagged": score(gold, (strength >= MIN_STRENGTH for strength in strengths)),
        f"strength {STRONG} or more": score(gold, (strength >= STRONG for strength in strengths)),
    }


if __name__ == "__main__":
    for name in sys.argv[1:] or FILES:
        print_table(f"Suggestion, {name}", measure(name))
