"""Windows of about one length, stacked for training."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import DTypeLike
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from taggers.judge_examples import Example, examples_of, with_others
from taggers.labelled import Collection
from taggers.packing import UNSEEN
from taggers.training import DEVICE

PIECES_A_SENTENCE = 22


class Batch(NamedTuple):
    """The arrays have a row for each window, in few bytes."""

    pieces: np.ndarray
    marks: np.ndarray
    members: np.ndarray
    cues: np.ndarray
    targets: np.ndarray
    weights: np.ndarray
    texts: list[list[str]]
    topics: list[str]

    def inputs(self) -> tuple[Tensor, ...]:
        pieces, marks, members, cues = map(on_device, self[:4])
        return pieces.long(), marks.long(), members.float(), cues, (pieces == 0)[:, None, None] * UNSEEN

    def loss(self, logits: Tensor) -> Tensor:
        """For a sentence of the usual length."""
        targets, weights = on_device(self.targets), on_device(self.weights)
        total = binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")
        return total * PIECES_A_SENTENCE / self.pieces.size

    def only(self, windows: np.ndarray) -> "Batch":
        pieces, marks, members, cues, targets, weights = (own[windows] for own in self[:6])
        texts, topics = [self.texts[at] for at in windows], [self.topics[at] for at in windows]
        return Batch(pieces, marks, members, cues, targets, weights, texts, topics)


def on_device(array: np.ndarray) -> Tensor:
    return torch.from_numpy(array).to(DEVICE, non_blocking=True)


def batches_of(
    collections: Sequence[Collection],
    labelled: Sequence[Collection],
    pieces: int,
    shares: int,
    random: Random,
) -> list[Batch]:
    """Of about so many pieces. The collections are dealt into shares, and a process works on each."""
    mixes = list(with_others(random.sample(collections, len(collections)), labelled, random))
    with ProcessPoolExecutor() as pool:
        dealt = [mixes[share::shares] for share in range(shares)]
        found = pool.map(partial(_batches, pieces), dealt, [Random(random.random()) for _ in dealt])
        batches = [batch for own in found for batch in own]
    return random.sample(batches, len(batches))


def _batches(
    pieces: int, mixes: Sequence[tuple[Collection, list[Collection]]], random: Random
) -> list[Batch]:
    examples = [(one, own.topic) for own, others in mixes for one in examples_of(own, others, random)]
    parts: list[list[tuple[Example, str]]] = [[]]
    for example in sorted(examples, key=lambda own: len(own[0].window.pieces) * random.uniform(0.95, 1.05)):
        if len(parts[-1]) * len(example[0].window.pieces) > pieces:
            parts.append([])
        parts[-1].append(example)
    return [_batch(*zip(*part, strict=True)) for part in parts if part]


def _batch(examples: Sequence[Example], topics: Sequence[str]) -> Batch:
    windows = [own.window for own in examples]
    return Batch(
        _padded([own.pieces for own in windows], np.int32),
        _padded([own.marks for own in windows], np.int8),
        _padded([own.members for own in windows], np.bool_),
        _padded([own.cues for own in windows], np.float32),
        _padded([own.targets for own in examples], np.float32),
        _padded([own.weights for own in examples], np.float32),
        [own.texts for own in examples],
        list(topics),
    )


def _padded(arrays: Sequence[np.ndarray], kind: DTypeLike) -> np.ndarray:
    stacked = np.zeros((len(arrays), *np.max([own.shape for own in arrays], axis=0)), kind)
    for row, own in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, own.shape))] = own
    return stacked
