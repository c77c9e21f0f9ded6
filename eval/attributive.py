"""Score the attributive heuristics on 400 model-labelled pairs from EWT: `python -m eval.attributive`."""

import csv
import re
from pathlib import Path

from blogsum.models.parser import parse
from blogsum.tagging.attributive import HEURISTICS, attributive_relations
from eval.data import DATA
from eval.tagger_scores import Scores, print_table, score

LABELS = Path(__file__).with_name("attributive_labels.tsv")
_SENTENCE = re.compile(r"^# sent_id = (.+)\n(?:#.*\n)*?# text = (.+)", re.MULTILINE)


def ewt_sentences() -> dict[str, str]:
    """The weblog and review sentences, by id."""
    paths = sorted((DATA / "training/ewt").glob("*.conllu"))
    return dict(pair for path in paths for pair in _SENTENCE.findall(path.read_text(encoding="utf-8")))


def measure() -> dict[str, Scores]:
    texts = ewt_sentences()
    pairs = list(csv.DictReader(LABELS.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    gold = [pair["attributive"] == "1" for pair in pairs]
    fired = [
        {relation.name for relation in attributive_relations(tree, pair["topic"])}
        for pair, tree in zip(pairs, parse([texts[pair["sentence"]] for pair in pairs]), strict=True)
    ]
    rows = {f"{name} alone": score(gold, (name in names for names in fired)) for name in HEURISTICS}
    return rows | {"all three": score(gold, map(bool, fired)), "tag every pair": score(gold, [True] * len(gold))}


if __name__ == "__main__":
    print_table("Attributive", measure())
