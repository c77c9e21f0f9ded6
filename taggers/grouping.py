"""Train the network that groups answers into points (taggers/grouping.md).

python -m taggers.grouping
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

import numpy as np
import onnx
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from blogsum.consensus.grouping import Evidence, Showing
from blogsum.consensus.judging import ASPECT_GROUPING_FILE, GROUPING_FILE
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors
from blogsum.text.words import Mask
from taggers.aspect_draws import aspect_draws
from taggers.draws import Draw, all_draws
from taggers.exporting import as_onnx
from taggers.grouping_network import Grouper, Guess
from taggers.labelled import training_collections

SEED, STEPS, AT_ONCE, RATE, WEIGHT_DECAY = 2, 24_000, 2, 3e-3, 0.12
ASPECT_STEPS, ASPECT_RATE, MOVED = 1200, 6e-4, 0.35
"""For aspects it is trained further, and keeps this share of the change. With all of it, a broad
aspect such as "management" becomes one point."""
FEW, MANY = 6, 300
"""An example is drawn by the root of its number of answers, taken to lie between these."""
ANCHOR, RUNNER_UP = 0.5, 0.4
"""What a point gains as a draft's target if its seed makes it, without which all drafts drift to the largest
points; and how well a point must suit a draft, against the one that suits it best, to be matched to it."""
UNMATCHED, EARLIER_ROUNDS, OVERLAP, STANDING, SAME = 0.3, 0.3, 1.4, 0.7, 1.5
"""Weights in the loss."""


class Example(NamedTuple):
    evidence: Evidence
    labelled: np.ndarray
    """The places there of the answers whose points are known. The fields below are of those alone."""
    makes: Vectors
    """For each true point, a 1 under each answer that makes it. A lone reason is a point."""
    people: Vectors
    """Those of each true point, whether or not the judge found them."""
    persons: np.ndarray
    is_answer: Mask


class Targets(NamedTuple):
    """For each draft."""

    point: Tensor
    is_matched: Tensor
    fit: Tensor
    """The F of its members."""
    hit: Tensor
    """Whether its likeliest sentences make the point."""
    suits: Tensor
    """How well each true point suits it."""


def targets_of(makes: Tensor, truth: Tensor, seeds: Tensor) -> Targets:
    """Drafts are matched one to one with the true points. The rest take whichever suits them best."""
    sizes, sharp = truth.sum(1), makes**2 / makes.amax(1, keepdim=True).clamp(min=1e-3)
    fits = 2 * sharp @ truth.T / (sharp.sum(1, keepdim=True) + sizes + 1e-3)
    suits = fits + ANCHOR * seeds @ truth[:, : seeds.shape[1]].T
    drafts, points = map(torch.from_numpy, linear_sum_assignment(suits * sizes**0.25, maximize=True))
    is_close = suits[drafts, points] > RUNNER_UP * suits.amax(1)[drafts]
    point, is_matched = suits.argmax(1), torch.zeros(len(makes))
    point[drafts[is_close]], is_matched[drafts[is_close]] = points[is_close], 1
    hit = ((4 * (makes + 1e-6).log()).softmax(1) * truth[point]).sum(1).clamp(max=1)
    return Targets(point, is_matched, fits[range(len(point)), point], hit, suits)


def loss_of(guess: Guess, example: Example) -> Tensor:
    known, seeds = example.labelled[example.labelled < len(guess.sure)], example.evidence.seeds
    guess, seeds = (
        guess._replace(fit=guess.fit[:, known], sure=guess.sure[known]),
        seeds[:, known[known < seeds.shape[1]]],
    )
    seen, makes = len(known), guess.fit.sigmoid() * guess.sure.sigmoid()
    truth, is_answer = (
        torch.from_numpy(example.makes[:, :seen]),
        torch.from_numpy(example.is_answer[:seen]).float(),
    )
    point, is_matched, fit, hit, suits = targets_of(makes.detach(), truth, torch.from_numpy(seeds))
    weights = (UNMATCHED + is_matched * (1 - UNMATCHED)) * (4 * suits[range(len(point)), point]).clamp(max=1)
    members, stake = truth[point], makes.detach().sum(1).clamp(min=0.3) ** 0.5
    overlaps = 2 * (makes * members).sum(1) / ((makes**2).sum(1) + members.sum(1) + 0.1)
    of_points = (12 * suits).softmax(1)
    of_two = (hit * stake)[:, None] * hit * stake * (1 - torch.eye(len(hit))) / (hit * stake + 1e-3).sum()
    loss = (
        _entropy(guess.fit, members, is_answer * weights[:, None])
        + _entropy(guess.sure, is_answer)
        + STANDING * _entropy(guess.of_drafts[:, :2], torch.stack([hit * is_matched, fit], 1), stake[:, None])
        + SAME * _entropy(guess.same, (of_points @ of_points.T).clamp(max=1), of_two)
        - OVERLAP * (is_matched * members.sum(1) * overlaps).sum()
    )
    if seen == len(example.persons):
        persons = torch.from_numpy(example.persons).long().expand_as(makes)
        found = torch.zeros(len(makes), int(persons.max()) + 1).scatter_reduce(
            1, persons, makes.detach(), "amax"
        )
        error = (
            guess.of_drafts[:, 2] + ((found.sum(1) + 1e-3) / torch.from_numpy(example.people)[point]).log()
        )
        loss = loss + (error.abs() * weights * hit * stake).sum() / 2
    return loss / (is_answer.sum() + 10).sqrt()


def _entropy(logits: Tensor, targets: Tensor, weights: Tensor | None = None) -> Tensor:
    return binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")


def total_loss(network: Grouper, example: Example) -> Tensor:
    *earlier, last = network.guesses(*map(torch.from_numpy, example.evidence))
    return loss_of(last, example) + EARLIER_ROUNDS * sum(loss_of(guess, example) for guess in earlier)


def train(network: Grouper, examples: Sequence[Example], steps: int, rate: float) -> None:
    random = np.random.default_rng(SEED)
    optimizer = torch.optim.AdamW(
        network.parameters(), rate, (0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, rate, steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    chances = np.clip([len(example.persons) for example in examples], FEW, MANY) ** 0.5
    for _ in range(steps):
        for at in random.choice(len(examples), AT_ONCE, p=chances / chances.sum()):
            torch.autograd.backward(total_loss(network, examples[at]))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()


def export(network: Grouper, examples: Sequence[Example], file: str) -> None:
    """The exporter fixes any two lengths that are equal in its example."""
    evidence = next(
        own.evidence for own in examples if len({*own.evidence.seeds.shape, len(own.evidence.features)}) == 3
    )
    inputs = tuple(torch.from_numpy(part)[None] for part in evidence)
    onnx.save(as_onnx(network, inputs, [(2, 3), (2, 3), (1,), (1, 2)]), resource("models", file))


def example_of(draw: Draw) -> Example:
    answers, places = draw.answers, np.flatnonzero(draw.is_labelled[draw.answers.rows])
    rows, joining = answers.rows[places], places[places >= answers.core]
    makes = draw.makes[:, rows]
    is_found = makes.any(axis=1)
    return Example(
        Showing(answers).evidence(joining),
        np.r_[places[places < answers.core], answers.core + np.arange(len(joining))],
        makes[is_found].astype(np.float32),
        draw.people[is_found],
        answers.table.person_of[rows],
        makes.sum(axis=0) > 0,
    )


def for_aspects(general: Grouper, examples: Sequence[Example]) -> Grouper:
    network = deepcopy(general).train()
    train(network, examples, ASPECT_STEPS, ASPECT_RATE)
    for own, before in zip(network.parameters(), general.parameters(), strict=True):
        own.detach().lerp_(before.detach(), 1 - MOVED)
    return network


def main() -> None:
    examples = [*map(example_of, all_draws(with_seen=True))]
    torch.manual_seed(SEED)
    network = Grouper(examples[0].evidence.features.shape[1])
    train(network, examples, STEPS, RATE)
    export(network, examples, GROUPING_FILE)
    draws = (draw for own in training_collections() if own.is_development for draw in aspect_draws(own))
    examples = [*map(example_of, draws)]
    export(for_aspects(network, examples), examples, ASPECT_GROUPING_FILE)


if __name__ == "__main__":
    main()
