"""The ranker's polarity and stance models, each scored on the products or topics that it did not see.

python -m eval.ranker
"""

from collections import defaultdict

import numpy as np
from sklearn.metrics import roc_auc_score

from blogsum.meaning.polarity import NEGATIVE, POSITIVE, Polarity
from blogsum.meaning.stance import agreement, attitude
from blogsum.text.subjectivity import load_lexicon
from blogsum.text.words import Floats
from eval.folds import FOLDS, examples, weights_without

TOP = 10


def scores(labels: Floats, against: Floats, favouring: Floats) -> list[float]:
    """The area under the ROC curve between the two sides, and the precision of each side's surest few."""
    sided = labels != 0
    surest = [labels[np.argsort(-side)[:TOP]] == sign for side, sign in ((favouring, 1), (against, -1))]
    return [
        roc_auc_score(labels[sided], (favouring - against)[sided]),
        *(float(hits.mean()) for hits in surest),
    ]


def main() -> None:
    found = defaultdict(list)
    for number, group in enumerate(examples().products):
        polarity = Polarity(group.table, weights_without(number % FOLDS))
        for name, feeling in {
            "Polarity by words": polarity.by_words[group.rows],
            "Polarity by vectors": polarity.by_vectors(group.rows),
            "Polarity by parses": polarity.by_parses(
                group.rows, load_lexicon().subjectivity(group.table.words)
            ),
        }.items():
            found[name].append(scores(group.labels, feeling[:, NEGATIVE], feeling[:, POSITIVE]))
    for number, group in enumerate(examples().topics):
        agrees = agreement(Polarity(group.table, weights_without(number % FOLDS)), group.rows, group.name)
        found["Stance"].append(scores(group.labels * attitude(group.name), 1 - agrees, agrees))
    print(f"| Model | Area under the curve | Top {TOP} for | Top {TOP} against |\n|---|---|---|---|")
    for name, rows in found.items():
        print(f"| {name} | " + " | ".join(f"{mean:.3f}" for mean in np.mean(rows, axis=0)) + " |")


if __name__ == "__main__":
    main()
