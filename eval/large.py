"""Counts in large collections: a labelled sample of a product's reviews, set among the rest of them.

python -m eval.large

The products are development topics, read from the clones that taggers/sources.py names.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, geometric_mean
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

import blogsum
from blogsum.consensus.answers import Answers
from blogsum.tally import CountedPoint
from blogsum.text.vectors import Vectors
from eval.counts import LARGEST, SIDES, matched
from eval.hurry import NO_LIMIT
from taggers.labelled import Collection, training_collections
from taggers.other_reviews import other_reviews

FEWEST_PEOPLE, VERBS = 10, {"P": "like", "N": "dislike"}

Product = tuple[Collection, Sequence[blogsum.Document]]


class Score(NamedTuple):
    """Of one true point, on the sample's people."""

    asked: str
    people_f: float
    count_over_true: float


def scores(sample: Collection, others: Sequence[blogsum.Document]) -> Iterator[Score]:
    """For the largest points of each side, and for the points on each aspect when it is asked about."""
    corpus = blogsum.Corpus([*sample.documents, *others])
    sampled, people = {own.id for own in sample.documents}, defaultdict(set)
    for document, spans in sample.spans.items():
        for code in {code.rstrip("~") for *_, codes in spans for code in codes} & sample.points.keys():
            people[code].add(document)

    def scored(asked: str, codes: list[str], points: Iterable[CountedPoint]) -> Iterator[Score]:
        true = [people[code] for code in codes]
        found = [{one.document.id for one in own.members} & sampled for own in points]
        found += [set()] * len(true)  # So that a point that was missed scores zero.
        for at, match, fit in matched(true, found):
            yield Score(asked, fit, max(len(found[match]), 1) / len(true[at]))

    tally = corpus.points(topic=sample.topic)
    for side, name in SIDES.items():
        codes = sorted((code for code in people if code[0] == side), key=lambda own: (-len(people[own]), own))
        yield from scored("all points", codes[:LARGEST], (own for own in tally if own.side == name))
        for aspect, on_it in sample.themes.items():
            if large := [code for code in codes if code in on_it and len(people[code]) >= FEWEST_PEOPLE]:
                question = f"Why do people {VERBS[side]} its {aspect}?"
                yield from scored("one aspect", large, corpus.points(topic=sample.topic, question=question))


def show(name: str, products: Sequence[Product]) -> None:
    found = [score for product in products for score in scores(*product)]
    for asked in dict.fromkeys(score.asked for score in found):
        _, fits, ratios = zip(*(score for score in found if score.asked == asked), strict=True)
        print(f"{name}, {asked}: people F {fmean(fits):.3f}; counts {geometric_mean(ratios):.2f} of the true")


def _fine_vectors(answers: Answers, places: np.ndarray) -> Vectors:
    return answers.table.point_vectors(answers.rows[places])


def main() -> None:
    samples = (own for own in training_collections() if own.is_development)
    products = [(own, others) for own in samples if (others := other_reviews(own))]
    print(f"{len(products)} products")
    show("The sample alone", [(own, []) for own, _ in products])
    show("Among the rest", products)
    with (
        patch("blogsum.consensus.judging.CLOSELY_READ", NO_LIMIT),
        patch("blogsum.consensus.matching.FINELY_ENCODED", NO_LIMIT),
        patch.object(Answers, "vectors", _fine_vectors),
    ):
        show("Among the rest, unhurried", products)


if __name__ == "__main__":
    main()
