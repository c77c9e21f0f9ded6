"""Score the attributive heuristics on 400 model-labelled pairs from EWT: `python -m eval.attributive`."""

import csv
from pathlib import Path

from blogsum.models.parser import parse
from blogsum.tagging.attributive import DESCRIBED, HEURISTICS, attributive_relations
from eval.tagger_scores import Scores, print_table, score
from taggers import ewt

LABELS = Path(__file__).with_name("attributive_labels.tsv")


def measure() -> dict[str, Scores]:
    texts = ewt.sentences()
    pairs = list(csv.DictReader(LABELS.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    gold = [pair["attributive"] == "1" for pair in pairs]
    fired = [
        {relation.name for relation in attributive_relations(tree, pair["topic"])}
        for pair, tree in zip(pairs, parse([texts[pair["sentence"]] for pair in pairs]), strict=True)
    ]
    rows = {f"{name} alone": score(gold, (name in names for names in fired)) for name in HEURISTICS}
    return rows | {
        "the three heuristics": score(gold, (bool(names - {DESCRIBED}) for names in fired)),
        "with our fourth rule": score(gold, map(bool, fired)),
        "tagging every pair": score(gold, [True] * len(gold)),
    }


if __name__ == "__main__":
    print_table("Attributive", measure())
