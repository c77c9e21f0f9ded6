"""Score which object wins, on CompSent-19: `python -m eval.preference [development|held-out]`.

The object pairs, in alphabetical order, go to the two parts in turn. The rules were written by
reading the development part only.
"""

import re
import sys
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from blogsum.evaluation.cases import load_cases
from blogsum.models.parser import parse
from blogsum.tagging.preference import preference
from eval.data import DATA
from eval.tagger_scores import print_table, score

PARTS = ("development", "held-out")
CONFIDENT = 0.7
TOP = 5


class Judged(NamedTuple):
    text: str
    preference: float
    first_wins: bool


def questions(part: str) -> Iterator[list[Judged]]:
    """The sentences of each question, "Why do people prefer A to B?"."""
    loaded = load_cases(DATA / "answers/comparison.jsonl")
    cases = {re.findall(r"prefer (.+) to (.+)\?", case.question)[0]: case for case in loaded}
    pairs = sorted({tuple(sorted(map(str.lower, objects))) for objects in cases})[PARTS.index(part) :: 2]
    for objects, case in cases.items():
        if tuple(sorted(map(str.lower, objects))) in pairs:
            texts = [document.text for document in case.documents]
            yield [
                Judged(text, preference(tree, *objects), text in case.relevant)
                for text, tree in zip(texts, parse(texts), strict=True)
            ]


def report(part: str) -> None:
    by_question = list(questions(part))
    judged = [sentence for sentences in by_question for sentence in sentences]
    gold = [sentence.first_wins for sentence in judged]
    rows = {
        "any confidence": score(gold, (sentence.preference > 0 for sentence in judged)),
        f"confidence {CONFIDENT} or more": score(
            gold, (sentence.preference >= CONFIDENT for sentence in judged)
        ),
    }
    print_table(f"Which object wins, {part}: {len(by_question)} questions", rows)
    tops = (sorted(sentences, key=lambda sentence: -sentence.preference)[:TOP] for sentences in by_question)
    print(f"Precision of each question's top {TOP}: {mean(s.first_wins for top in tops for s in top):.3f}\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        report(name)
