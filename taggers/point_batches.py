"""Sentences to be compared with each other and with subjects, and the loss on their vectors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from blogsum.analysis.table import SentenceTable
from blogsum.models.point_encoder import ASKING, MIDPOINT, SPREAD
from taggers.judge_batches import on_device
from taggers.labelled import Collection
from taggers.packing import UNSEEN
from taggers.point_network import PointEncoder
from taggers.training import DEVICE

TEMPERATURE, BATCH, FEWEST = 0.07, 80, 6
OPPOSITE_TIMES, QUESTION_TIMES = 3, 2
"""The batches that a pass has of each set of opposite complaints, and of a collection's plain questions."""
TOGETHER, APART, PARTING = 0.85, 0.55, 30
"""The cosines asked of one point and of opposite ones, and the weight of that loss."""
ASKED = 2
"""The weight of the loss on subjects."""
TAUGHT, LABELLED, SOFTER = 2.5, 0.3, 0.1
"""The weights of the teachers' cosines and of the labels beside them, and the temperature for the former."""


@dataclass(frozen=True)
class Statement:
    """A sentence, the name of a point, or a subject."""

    text: str
    codes: frozenset[str]
    person: int = -1


@dataclass(frozen=True, eq=False)
class Batch:
    texts: list[str]
    subjects: list[str]
    """Themes or plain questions, marked as such."""
    on_subjects: Tensor
    same: Tensor | None = None
    """By the labels, which pairs share a point."""
    others: Tensor | None = None
    """Which are by different people."""
    has_opposites: bool = False
    taught: Tensor | None = None
    """The teachers' cosines."""


def _labelled(said: Sequence[Statement], subjects: Sequence[Statement], has_opposites: bool = False) -> Batch:
    def same(first: Sequence[Statement]) -> Tensor:
        return on_device(np.array([[not a.codes.isdisjoint(b.codes) for b in said] for a in first], np.bool_))

    persons = np.array([own.person for own in said])
    texts, asked = [own.text for own in said], [ASKING + own.text for own in subjects]
    return Batch(
        texts,
        asked,
        same(subjects).float(),
        same(said),
        on_device(persons[:, None] != persons),
        has_opposites,
    )


def _point_batches(collection: Collection, table: SentenceTable, random: Random) -> Iterator[Batch]:
    """Each has reasons on one side, and the names of that side's points."""
    codes = [{code.rstrip("~") for code in own} for own in collection.codes(table)]
    themes = [Statement(name, frozenset(own)) for name, own in collection.themes.items()]
    has_opposites = collection.name.startswith("opposites")
    for side in "PNW" * (OPPOSITE_TIMES if has_opposites else 1):
        reasons = [
            Statement(text, frozenset(own & collection.points.keys()), person)
            for text, found, person in zip(table.texts, codes, table.person_of, strict=True)
            if (own := {code for code in found if code[0] == side and code[1] != "0"})
        ]
        names = [
            Statement(name, frozenset({code})) for code, name in collection.points.items() if code[0] == side
        ]
        if len(reasons) >= FEWEST and names:
            random.shuffle(reasons)
            parts = -(-len(reasons) // BATCH)
            yield from (_labelled(reasons[at::parts] + names, themes, has_opposites) for at in range(parts))


def _question_batch(collection: Collection, table: SentenceTable, random: Random) -> Batch:
    """Half of it answers one of the plain questions, and half is drawn from the rest."""
    said = [
        Statement(text, frozenset(code[:2] for code in own if code[0] == "Q"))
        for text, own in zip(table.texts, collection.codes(table), strict=True)
    ]
    random.shuffle(said)
    answers, others = ([own for own in said if bool(own.codes) is wanted] for wanted in (True, False))
    questions = [Statement(text, frozenset({code})) for code, text in collection.questions.items()]
    return _labelled(answers[: BATCH // 2] + others[: BATCH // 2], questions)


def labelled_passes(collections: Sequence[Collection], passes: int, random: Random) -> list[Batch]:
    found: list[list[Batch]] = [[] for _ in range(passes)]
    for own in collections:
        table = SentenceTable(own.documents)
        for batches in found:
            batches += _point_batches(own, table, random)
            batches += (_question_batch(own, table, random) for _ in range(QUESTION_TIMES) if own.questions)
    return [batch for batches in found for batch in random.sample(batches, len(batches))]


def in_steps(batches: Sequence[Batch], texts: int) -> list[list[Batch]]:
    steps: list[list[Batch]] = [[]]
    for batch in batches:
        if sum(len(own.texts) for own in steps[-1]) >= texts:
            steps.append([])
        steps[-1].append(batch)
    return steps


def loss_of(encoder: PointEncoder, step: Sequence[Batch]) -> Tensor:
    groups = [texts for batch in step for texts in (batch.texts, batch.subjects)]
    found = encoder(*encoder.packed([text for own in groups for text in own])).split(list(map(len, groups)))
    with torch.autocast(DEVICE, enabled=False):
        total = torch.stack(list(map(_loss, step, found[::2], found[1::2]))).sum()
    return total / sum(len(batch.texts) for batch in step)


def _loss(batch: Batch, vectors: Tensor, subjects: Tensor) -> Tensor:
    cosines, losses = vectors @ vectors.T, []
    if batch.subjects:
        logits = (subjects @ vectors.T - MIDPOINT) / SPREAD
        losses.append(
            ASKED * functional.binary_cross_entropy_with_logits(logits, batch.on_subjects) * len(vectors)
        )
    if batch.taught is not None:
        losses.append(TAUGHT * _taught_loss(batch.taught, cosines))
    if batch.same is not None and batch.others is not None:
        weight = 1 if batch.taught is None else LABELLED
        losses.append(weight * _contrastive_loss(batch.same, batch.others, cosines))
        if batch.has_opposites:
            losses.append(PARTING * _parting_loss(batch.same, cosines) * len(vectors))
    return torch.stack(losses).sum()


def _contrastive_loss(same: Tensor, others: Tensor, cosines: Tensor) -> Tensor:
    """Khosla et al. 2020, with positives and negatives from other people only."""
    logits, same = (cosines / TEMPERATURE).masked_fill(~others, UNSEEN), same & others
    return -((logits.log_softmax(1) * same).sum(1) / same.sum(1).clamp(min=1)).sum()


def _taught_loss(taught: Tensor, cosines: Tensor) -> Tensor:
    """To order each sentence's neighbours as the teachers do (Hinton et al. 2015)."""
    itself = UNSEEN * torch.eye(len(cosines), device=DEVICE)
    ours, wanted = ((own / SOFTER + itself).log_softmax(1) for own in (cosines, taught))
    return functional.kl_div(ours, wanted, reduction="sum", log_target=True)


def _parting_loss(same: Tensor, cosines: Tensor) -> Tensor:
    """The contrastive loss only orders the sentences, and leaves "too loud" close to "too quiet"."""
    return torch.where(same, TOGETHER - cosines, cosines - APART).relu().square().sum() / same.sum()
