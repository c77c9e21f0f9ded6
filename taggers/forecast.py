"""Train the network that forecasts what a quote would add (taggers/forecast.md), after the grouping network.

python -m taggers.forecast
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import onnx
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from blogsum.consensus.forecast import LEADING, Quoting, Showing
from blogsum.consensus.judging import FORECAST_FILE
from blogsum.consensus.merits import merits_of
from blogsum.consensus.phrases import Phrases
from blogsum.consensus.points import points_among
from blogsum.method import DEFAULT_WORDS
from blogsum.text.resources import resource
from blogsum.text.words import Floats
from taggers.draws import Draw, all_draws
from taggers.exporting import as_onnx
from taggers.forecast_network import Forecast

SEED, STEPS, AT_ONCE, RATE, WEIGHT_DECAY = 0, 6000, 4, 4e-3, 0.2
ANSWERS, NOISE, MOST_QUOTES = 2, 0.8, 22
"""So many answers are made from each draw, by the offers' merits with this much noise in their logs."""
SIZE, SAME = 8, 3
"""Weights in the loss."""


class Example(NamedTuple):
    evidence: tuple[Tensor, ...]
    truth: Tensor
    """For each offer, after each quote: a `Prospect`, and how much that counts."""
    same: Tensor
    """Whether each offer shares a point with each quote."""


def examples_of(draw: Draw, random: np.random.Generator) -> Iterator[Example]:
    relevance = draw.answers.relevance
    phrases = Phrases(draw.answers.table, relevance)
    merits = {
        Quoting(point, row): merit * phrases.uncovered(row)
        for point, own in merits_of(list(points_among(draw.answers)), relevance, phrases, DEFAULT_WORDS)
        for row, merit in own.items()
    }
    if len({own.point for own in merits}) < 2:
        return
    offered, gains = list(merits), np.array([*merits.values()])
    shown, makes = Showing(offered), draw.makes[:, [own.row for own in offered]].T.astype(np.float32)
    for _ in range(ANSWERS):
        quoted, truth = _answer(draw, offered, gains * random.lognormal(0, NOISE, len(gains)))
        truth[..., -1] *= (gains[:, None] / gains.max()) ** 0.25
        same = torch.from_numpy(makes @ makes[quoted].T).clamp(max=1)
        yield Example(tuple(map(torch.from_numpy, shown.evidence(quoted))), torch.from_numpy(truth), same)


def _answer(draw: Draw, offered: Sequence[Quoting], gains: Floats) -> tuple[list[int], np.ndarray]:
    """The quotes in their order, and `Example.truth`, in which an offer counts while it is still open.

    A quote stands for one of its points: a new one if it has any, and that which most of its people make.
    """
    makes, people = draw.makes[:, [own.row for own in offered]].T, draw.people
    sizes = people / np.sort(people)[-LEADING:].sum()
    claims = makes * (np.array([draw.makes[:, own.point.members].sum(axis=1) for own in offered]) + sizes)
    is_open, hits, quoted, truth = np.ones(len(offered), np.bool_), makes.any(axis=1), list[int](), []
    while is_open.any() and len(quoted) < MOST_QUOTES:
        quoted.append(best := int(np.where(is_open, gains, -1).argmax()))
        is_open = is_open & [
            own.point is not offered[best].point and own.row != offered[best].row for own in offered
        ]
        if claims[best].any():
            claims[:, claims[best].argmax()] = 0
        truth.append(np.column_stack([hits, ~claims.any(axis=1), sizes[claims.argmax(axis=1)], is_open]))
    return quoted, np.stack(truth, axis=1).astype(np.float32)


def loss_of(network: Forecast, example: Example) -> Tensor:
    stages = example.same.shape[1]
    own, quoted, pairs = example.evidence
    guesses, same = network.guesses(own, quoted, pairs, torch.ones(stages, stages).tril())
    (hit, repeat, size), (is_hit, is_repeat, true_size, weights) = guesses.unbind(2), example.truth.unbind(2)
    loss = (
        _entropy(hit, is_hit, weights)
        + _entropy(repeat, is_repeat, weights * is_hit)
        + SIZE * ((size.exp() - true_size * size) * weights * (1 - is_repeat)).sum()
        + SAME * _entropy(same, example.same, weights)
    )
    return loss / (weights.sum() + 20)


def _entropy(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")


def train(examples: Sequence[Example]) -> Forecast:
    torch.manual_seed(SEED)
    random, (own, _, pairs) = np.random.default_rng(SEED), examples[0].evidence
    network = Forecast(own.shape[-1], pairs.shape[-1])
    optimizer = torch.optim.AdamW(network.parameters(), RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, STEPS, pct_start=0.05)
    for _ in range(STEPS):
        for at in random.integers(len(examples), size=AT_ONCE):
            torch.autograd.backward(loss_of(network, examples[at]))
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return network


def export(network: Forecast, examples: Sequence[Example]) -> None:
    """The exporter fixes any two lengths that are equal in its example."""
    evidence = next(own.evidence for own in examples if len({1, *own.same.shape}) == 3)
    inputs = tuple(part[None] for part in evidence)
    onnx.save(as_onnx(network, inputs, [(1,), (1,), (1, 2)]), resource("models", FORECAST_FILE))


def main() -> None:
    random = np.random.default_rng(SEED)
    draws = (draw for draw in all_draws(with_seen=False) if draw.answers.relevance.is_opinion)
    examples = [example for draw in draws for example in examples_of(draw, random)]
    export(train(examples), examples)


if __name__ == "__main__":
    main()
