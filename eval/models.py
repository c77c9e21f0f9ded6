"""The figures in the cards of the judge and the point encoder.

python -m eval.models
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

import numpy as np
from sklearn.metrics import average_precision_score

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge
from blogsum.models.encoder import encode
from eval.data import DATA
from taggers.labelled import Collection, load_collection

FEWEST_ANSWERS = 25


def scores(collection: Collection) -> Iterator[tuple[str, float]]:
    table = SentenceTable(collection.documents)
    judgement = Judge(table)(collection.topic)
    judged = {"judge": judgement.verdicts, "glance alone": judgement.glance.verdicts()}
    for column, side in enumerate("PNW"):
        is_answer, makes = collection.reasons(table, side)
        if len(rows := np.flatnonzero(is_answer & judgement.sample.rows)) < FEWEST_ANSWERS:
            continue
        for name, verdicts in judged.items():
            yield name, average_precision_score(is_answer, verdicts[:, column])
        others = table.person_of[rows, None] < table.person_of[rows]
        same = (makes[rows] @ makes[rows].T > 0)[others]
        for name, vectors in (
            ("point encoder", table.point_vectors(rows)),
            ("rough vectors", judgement.glance.vectors(rows)),
            ("MiniLM-L6", encode([table.texts[row] for row in rows])),
        ):
            yield name, average_precision_score(same, (vectors @ vectors.T)[others])


def main() -> None:
    for folder in ("posts", "search"):
        found = defaultdict(list)
        for file in sorted((DATA / "points" / folder).glob("*.json")):
            for name, score in scores(load_collection(file)):
                found[name].append(score)
        print(folder, *(f"{name} {fmean(own):.3f}" for name, own in found.items()), sep="; ")


if __name__ == "__main__":
    main()
