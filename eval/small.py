"""Answers from small collections of short reviews, each of one sentence and one point.

python -m eval.small
"""

from random import Random
from statistics import fmean

import blogsum
from blogsum.evaluation.methods import cite
from blogsum.evaluation.points import Label, Labels, point_scores
from taggers.labelled import Collection, written_reasons

SIZES, MEASURES = (8, 30), ("coverage", "repeats", "people_f")


def scores(collection: Collection, size: int) -> dict[str, float]:
    drawn = Random(collection.name).sample(collection.documents, min(size, len(collection.documents)))
    spans = {own.id: [Label(0, len(own.text), collection.spans[own.id][0][2][0])] for own in drawn}
    question = f"Why do people {'like' if 'P1' in collection.points else 'dislike'} it?"
    quotes = blogsum.summarize(drawn, topic=collection.topic, question=question).quotes
    return point_scores(list(map(cite, quotes)), Labels({name: name for name in spans}, spans))


def main() -> None:
    collections = [own for own in written_reasons() if own.is_set_aside]
    for size in SIZES:
        found = [scores(own, size) for own in collections]
        means = (f"{name} {fmean(own[name] for own in found):.2f}" for name in MEASURES)
        print(f"{size} reviews on each of {len(found)} topics", *means, sep="; ")


if __name__ == "__main__":
    main()
