"""Train the model of whether two answers make one point (taggers/point-encoder.md).

python -m taggers.same_point

It learns from topics that neither the judge nor the point encoder has seen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge, Judgement
from blogsum.consensus.points import answers_by_side
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.same_point import FILE, describe_pairs
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors
from blogsum.text.words import Floats, Mask
from taggers.labelled import Collection, training_collections

SEED, HIDDEN, NETWORKS, PASSES, PENALTY = 0, 24, 3, 8, 0.5
PAIRS_A_DRAW = 1500
SHARES_DRAWN = (1, 1, 0.5, 0.2, *[0.1] * 3, *[0.04] * 12)
"""Each side is also seen with only some of its people."""


class Draw(NamedTuple):
    pairs: list[Vectors]
    """Features of pairs whose seed is a true answer: the seed's, the other's, and those of both."""
    same: Mask
    seeds: Floats
    answers: Mask


def examples(
    collection: Collection, table: SentenceTable, judgement: Judgement, random: np.random.Generator
) -> Iterator[Draw]:
    for column, side in enumerate("PNW"):
        is_answer, makes = collection.reasons(table, side)
        judged, sides = judgement.verdicts[:, column], np.full(len(table), (1, -1, 0)[column], np.int32)
        whole = Relevance(judgement, {"answers": judged}, judged, sides, collection.topic, True, False)
        for share in SHARES_DRAWN:
            is_drawn = (random.random(table.people) < share)[table.person_of]
            relevance = replace(whole, scores=whole.scores * is_drawn)
            for rows, seeds in answers_by_side(table, relevance):
                pairs = describe_pairs(table, relevance, rows, seeds)
                usable = is_answer[rows[seeds], None] & (seeds[:, None] != np.arange(len(rows)))
                first, second = random.permutation(np.argwhere(usable))[:PAIRS_A_DRAW].T
                both = np.column_stack([feature[first, second] for feature in pairs.of_both])
                same = (makes[rows[seeds[first]]] * makes[rows[second]]).sum(axis=1) > 0
                features = [pairs.of_seeds[first], pairs.of_answers[second], both]
                yield Draw(features, same, pairs.evidence[seeds], is_answer[rows[seeds]])


def train(found: Sequence[Draw]) -> None:
    """A few networks are saved as one wide one, whose logit is their mean."""
    features = np.concatenate([np.hstack(draw.pairs) for draw in found])
    same = np.concatenate([draw.same for draw in found])
    mean, spread = features.mean(axis=0), features.std(axis=0)
    networks = [
        MLPClassifier(
            (HIDDEN,),
            alpha=PENALTY,
            batch_size=1024,
            learning_rate_init=0.004,
            max_iter=PASSES,
            random_state=seed,
        ).fit((features - mean) / spread, same)
        for seed in range(SEED, SEED + NETWORKS)
    ]
    hidden = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    seeds, answers, both = np.split(hidden, np.cumsum([part.shape[1] for part in found[0].pairs[:2]]))
    own = np.concatenate([draw.seeds for draw in found])
    scaled = (own - own.mean(axis=0)) / own.std(axis=0)
    look = LogisticRegression(C=0.03).fit(scaled, np.concatenate([draw.answers for draw in found]))
    answer = look.coef_[0] / own.std(axis=0)
    np.savez(
        resource("models", FILE),
        answer=answer,
        answer_bias=look.intercept_[0] - own.mean(axis=0) @ answer,
        seeds=seeds,
        answers=answers,
        both=both,
        hidden_bias=np.hstack([network.intercepts_[0] for network in networks]) - mean @ hidden,
        output=np.hstack([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        output_bias=np.mean([network.intercepts_[1] for network in networks]),
    )


def main() -> None:
    random, found = np.random.default_rng(SEED), []
    for collection in (own for own in training_collections() if own.is_development):
        table = SentenceTable(collection.documents)
        found += list(examples(collection, table, Judge(table)(collection.topic), random))
    train(found)


if __name__ == "__main__":
    main()
