"""Score the clause tagger on GUM, by sentence: `python -m eval.clauses [dev|test]`."""

import sys
from statistics import mean

from blogsum.models.parser import parse
from blogsum.tagging.clauses import CATEGORIES, clause_relations
from eval.tagger_scores import Scores, print_table, score
from taggers import gum


def measure(split: str) -> dict[str, Scores]:
    sentences = gum.sentences(split)
    gold = [{CATEGORIES[link.name] for link in sentence.links} for sentence in sentences]
    trees = parse([sentence.text for sentence in sentences])
    tagged = [{relation.category for relation in clause_relations(tree)} for tree in trees]
    rows = {
        category.value: score((category in each for each in gold), (category in each for each in tagged))
        for category in dict.fromkeys(CATEGORIES.values())
    }
    return rows | {"mean": Scores(*map(mean, zip(*rows.values(), strict=True)))}


if __name__ == "__main__":
    split = sys.argv[1] if len(sys.argv) > 1 else "test"
    print_table(f"GUM {split}", measure(split))
