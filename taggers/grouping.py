"""Train the small networks that group answers into points (taggers/grouping.md).

python -m taggers.grouping

They learn from topics that neither the judge nor the point encoder has seen.
"""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from blogsum.analysis.table import SentenceTable
from blogsum.consensus import weighing
from blogsum.consensus.answers import Answers, answers_by_side
from blogsum.consensus.founding import Novelty, found_points
from blogsum.consensus.judging import Judge
from blogsum.consensus.membership import describe_members
from blogsum.consensus.points import as_quotes
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.same_point import Pairs, describe_pairs
from blogsum.consensus.second_look import describe_answers
from blogsum.consensus.weighing import Grid
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors
from blogsum.text.words import Ints, Mask
from taggers.labelled import Collection, training_collections

SEED, NETWORKS, PASSES = 0, 3, 10
HIDDEN, PENALTIES = (
    {"pair": 24, "answer": 6, "new": 8, "member": 24},
    {"pair": 0.5, "answer": 3, "new": 3, "member": 0.3},
)
CELLS_A_DRAW, POINTS_A_DRAW, TRIED_FOR_A_POINT = 4000, 20, 20
SHARES_DRAWN = (1, 0.4, 0.1, 0.1, *[0.04] * 3)
"""Each side is also seen with only some of its people."""


@dataclass(frozen=True)
class Draw:
    answers: Answers
    pairs: Pairs
    is_answer: Mask
    makes: Vectors
    """For each answer, a 1 under each shared point that it makes."""


class Examples(NamedTuple):
    features: Vectors
    targets: Mask


def draws(collection: Collection, random: np.random.Generator) -> Iterator[Draw]:
    table = SentenceTable(collection.documents)
    judgement = Judge(table)(collection.topic)
    for column, side in enumerate("PNW"):
        is_answer, makes = collection.reasons(table, side)
        judged, sides = judgement.verdicts[:, column], np.full(len(table), (1, -1, 0)[column], np.int32)
        parts = {"answers": judged, "subject": np.ones(len(table))}
        whole = Relevance(judgement, parts, judged, sides, collection.topic, collection.topic, True)
        for share in SHARES_DRAWN:
            is_drawn = (random.random(table.people) < share)[table.person_of]
            for answers in answers_by_side(table, replace(whole, scores=judged * is_drawn)):
                yield Draw(answers, describe_pairs(answers), is_answer[answers.rows], makes[answers.rows])


def _cells(grid: Grid, usable: Mask, targets: Mask, random: np.random.Generator) -> Examples:
    row, column = random.permutation(np.argwhere(usable))[:CELLS_A_DRAW].T
    both = [feature[row, column] for feature in grid.of_both]
    features = np.column_stack([grid.of_rows[row], grid.of_columns[column], *both]).astype(np.float32)
    return Examples(features, targets[row, column])


def pair_examples(draw: Draw, random: np.random.Generator) -> Iterator[Examples]:
    """Those whose seed is a true answer. A seed that makes several points stands for one of them, by lot."""
    seeds, core = draw.answers.seeds, draw.answers.core
    usable = draw.is_answer[seeds, None] & (seeds[:, None] != core)
    lots = draw.makes[seeds] * random.random(draw.makes[seeds].shape)
    one_each = (lots == lots.max(axis=1, keepdims=True, initial=0)) & (lots > 0)
    yield _cells(draw.pairs.grid, usable, one_each @ draw.makes[core].T > 0, random)


def answer_examples(draw: Draw, random: np.random.Generator) -> Iterator[Examples]:
    is_answer = draw.is_answer[None, draw.answers.core]
    grid = describe_answers(draw.answers, draw.pairs)
    yield _cells(grid, np.ones_like(is_answer), is_answer, random)


def new_examples(draw: Draw, random: np.random.Generator) -> Iterator[Examples]:
    """Points are founded by the pairs alone. At each step, the likeliest seeds are the examples."""
    answers, (sure, clarity) = draw.answers, as_quotes(draw.answers, draw.pairs)
    novelty, makes = Novelty(answers, draw.pairs, sure), draw.makes[answers.seeds] > 0
    is_made = np.zeros(makes.shape[1], np.bool_)
    for _ in range(min(POINTS_A_DRAW, len(makes) // 3)):
        worth = (
            clarity[answers.seeds] * novelty.people * novelty.by_pairs() * random.uniform(0.5, 1, len(makes))
        )
        if novelty.founders:
            is_tried = (worth > np.sort(worth)[-TRIED_FOR_A_POINT:][0]) & draw.is_answer[answers.seeds]
            is_new = ((makes & ~is_made).sum(axis=1) > 0) | (makes.sum(axis=1) == 0)
            yield _cells(novelty.grid(), is_tried[None], is_new[None], random)
        novelty.founders.append(at := int(worth.argmax()))
        is_made |= _best_fits(draw, answers.seeds[[at]], draw.pairs.same[[at]])[0]


def _best_fits(draw: Draw, founders: Ints, paired: Vectors) -> Mask:
    """A point that was found stands for the true one, of those that its founder makes, that it fits best."""
    fits = draw.makes[founders] * (paired**2 @ draw.makes[draw.answers.core])
    is_best: Mask = (fits == fits.max(axis=1, keepdims=True, initial=0)) & (fits > 0)
    return is_best


def member_examples(draw: Draw, random: np.random.Generator) -> Iterator[Examples]:
    answers = draw.answers
    sure, clarity = as_quotes(answers, draw.pairs)
    founders, paired, *_ = found_points(answers, draw.pairs, sure, clarity)
    is_best = _best_fits(draw, founders, paired)
    usable = draw.is_answer[founders, None] & (answers.wordings[founders, None] != answers.wordings)
    yield _cells(
        describe_members(answers, founders, paired, sure), usable, is_best @ draw.makes.T > 0, random
    )


def train(name: str, found: Iterable[Examples]) -> dict[str, Vectors]:
    """A few networks are saved as one wide one, whose logit is their mean."""
    features, targets = map(np.concatenate, zip(*found, strict=True))
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-3
    networks = [
        MLPClassifier(
            (HIDDEN[name],),
            alpha=PENALTIES[name],
            batch_size=min(1024, len(targets) // 100),
            learning_rate_init=0.004,
            max_iter=PASSES,
            random_state=seed,
        ).fit((features - mean) / spread, targets)
        for seed in range(SEED, SEED + NETWORKS)
    ]
    hidden = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    parts = (
        hidden,
        np.hstack([network.intercepts_[0] for network in networks]) - mean @ hidden,
        np.hstack([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        np.mean([network.intercepts_[1] for network in networks]),
    )
    return {f"{name}_{number}": np.asarray(part, np.float32) for number, part in enumerate(parts)}


def train_all(found: Sequence[Draw]) -> None:
    """Each network is saved at once, since the examples of the next depend on it."""
    random, weights = np.random.default_rng(SEED), dict[str, Vectors]()
    makers = {
        "pair": pair_examples,
        "answer": answer_examples,
        "new": new_examples,
        "member": member_examples,
    }
    for name, make in makers.items():
        weights |= train(name, (examples for draw in found for examples in make(draw, random)))
        np.savez(resource("models", weighing.FILE), allow_pickle=False, **weights)
        weighing.load_weights.cache_clear()


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)  # Few passes are meant.
    random = np.random.default_rng(SEED)
    train_all([draw for own in training_collections() if own.is_development for draw in draws(own, random)])


if __name__ == "__main__":
    main()
