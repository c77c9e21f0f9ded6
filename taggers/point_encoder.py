"""Train the point encoder (taggers/point-encoder.md).

python -m taggers.point_encoder
"""

import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from blogsum.analysis.table import SentenceTable
from blogsum.models.point_encoder import ASKING, ENCODER_FILE, MIDPOINT, SPREAD, TOKENIZER_FILE, numbered
from blogsum.text.resources import resource
from taggers.exporting import fix_ranges, save_onnx
from taggers.labelled import CACHE, Collection, training_collections, written_reasons
from taggers.point_network import PRETRAINED, PointEncoder
from taggers.point_teacher import Teacher
from taggers.training import fine_tune, stepping_back
from taggers.transformer import pretrained_file

STEP_BACK = 0.3
SEED, RATE, OPPOSITE_TIMES, QUESTION_TIMES = 0, 9e-5, 5, 2
TOGETHER, APART, PARTING = 0.85, 0.55, 30
"""The cosines asked of one point and of opposite ones, and the weight of that loss."""
ASKED = 2
"""The weight of the loss on subjects."""
TEMPERATURE, BATCH, FEWEST = 0.07, 80, 6
TEACHER_RATE, TAUGHT_RATE, TAUGHT_PASSES = 6e-5, 1.2e-4, 2
TAUGHT, LABELLED, SOFTER = 2.5, 0.3, 0.1
"""The weights of the teacher's cosines and of the labels, and the temperature for the former."""
RANGES_FROM = 1000
"""So many training sentences set the ranges of the int8 network."""
WEIGHTS, TEACHER_WEIGHTS = CACHE / "point_encoder.pt", CACHE / "point_teacher.pt"


@dataclass(frozen=True)
class Statement:
    """A sentence, the name of a point, or a subject."""

    text: str
    codes: frozenset[str]
    person: int = -1


@dataclass(frozen=True)
class Batch:
    statements: list[Statement]
    subjects: list[Statement]
    """Themes or plain questions, each with the codes of the sentences that are on it."""


def point_batches(collection: Collection, random: Random) -> Iterator[Batch]:
    """Each has reasons on one side, and the names of that side's points."""
    table = SentenceTable(collection.documents)
    codes = [{code.rstrip("~") for code in own} for own in collection.codes(table)]
    themes = [Statement(name, frozenset(own)) for name, own in collection.themes.items()]
    for side in "PNW":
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
            yield from (Batch(reasons[part::parts] + names, themes) for part in range(parts))


def question_batch(collection: Collection, random: Random) -> Batch:
    """Half of it answers one of the plain questions, and half is drawn from the rest."""
    table = SentenceTable(collection.documents)
    said = [
        Statement(text, frozenset(code[:2] for code in own if code[0] == "Q"))
        for text, own in zip(table.texts, collection.codes(table), strict=True)
    ]
    random.shuffle(said)
    answers, others = ([own for own in said if bool(own.codes) is wanted] for wanted in (True, False))
    questions = [Statement(text, frozenset({code})) for code, text in collection.questions.items()]
    return Batch(answers[: BATCH // 2] + others[: BATCH // 2], questions)


def _same(first: Sequence[Statement], second: Sequence[Statement]) -> Tensor:
    return torch.tensor([[bool(a.codes & b.codes) for b in second] for a in first])


def contrastive_loss(statements: Sequence[Statement], cosines: Tensor) -> Tensor:
    """Khosla et al. 2020, with positives and negatives from other people only."""
    others = torch.tensor([[a.person != b.person for b in statements] for a in statements])
    same = _same(statements, statements) & others
    logits = (cosines / TEMPERATURE).masked_fill(~others, -1e4)
    return -((logits.log_softmax(1) * same).sum(1) / same.sum(1).clamp(min=1)).sum() / BATCH


def taught_loss(vectors: dict[str, Tensor], statements: Sequence[Statement], cosines: Tensor) -> Tensor:
    """Also to order each sentence's neighbours as the teacher's vectors do (Hinton et al. 2015)."""
    theirs = torch.stack([vectors[own.text] for own in statements]).float()
    ours, wanted = (
        (own / SOFTER - 1e4 * torch.eye(len(own))).log_softmax(1) for own in (cosines, theirs @ theirs.T)
    )
    apart = functional.kl_div(ours, wanted, reduction="sum", log_target=True) / BATCH
    return TAUGHT * apart + LABELLED * contrastive_loss(statements, cosines)


def parting_loss(statements: Sequence[Statement], cosines: Tensor) -> Tensor:
    """The contrastive loss only orders the sentences, and leaves "too loud" close to "too quiet"."""
    same = _same(statements, statements)
    near, far = (TOGETHER - cosines[same]).relu(), (cosines[~same] - APART).relu()
    return PARTING * (near.square().sum() + far.square().sum()) / same.sum()


PairLoss = Callable[[Sequence[Statement], Tensor], Tensor]
Step = tuple[Batch, PairLoss]


def loss_of(encoder: PointEncoder, step: Step) -> Tensor:
    batch, pair_loss = step
    said = batch.statements
    found = encoder.encode([*(own.text for own in said), *(ASKING + own.text for own in batch.subjects)])
    with torch.autocast("cpu", enabled=False):
        vectors, subjects = found[: len(said)], found[len(said) :]
        loss = pair_loss(said, vectors @ vectors.T)
        if batch.subjects:
            logits = (subjects @ vectors.T - MIDPOINT) / SPREAD
            on_it = _same(batch.subjects, said).float()
            loss += ASKED * functional.binary_cross_entropy_with_logits(logits, on_it) * len(said) / BATCH
    return loss


def train_teacher(batches: Sequence[Batch]) -> Teacher:
    def loss_of(batch: Batch) -> Tensor:
        vectors = teacher([own.text for own in batch.statements])
        with torch.autocast("cpu", enabled=False):
            return contrastive_loss(batch.statements, vectors @ vectors.T)

    teacher = Teacher()
    fine_tune(teacher, batches, loss_of, TEACHER_RATE, TEACHER_WEIGHTS)
    return teacher


def vectors_by(teacher: Teacher, batches: Sequence[Batch]) -> dict[str, Tensor]:
    texts = sorted({own.text for batch in batches for own in batch.statements})
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        found = [teacher(texts[first : first + BATCH]).half() for first in range(0, len(texts), BATCH)]
    return dict(zip(texts, torch.cat(found), strict=True))


def _batches(collections: Sequence[Collection], random: Random) -> list[Batch]:
    batches = [batch for own in collections for batch in point_batches(own, random)]
    return random.sample(batches, len(batches))


def one_pass(collections: Sequence[Collection], loss: PairLoss, asked: int, random: Random) -> list[Step]:
    """`asked` is the number of batches for the plain questions of a collection."""
    steps: list[Step] = [(batch, loss) for batch in _batches(collections, random)]
    steps += [
        (question_batch(own, random), contrastive_loss) for own in asked * [*collections] if own.questions
    ]
    return random.sample(steps, len(steps))


def train(encoder: PointEncoder) -> None:
    random = Random(SEED)
    real, written = (
        [own for own in found if not own.is_development]
        for found in (training_collections(), written_reasons())
    )
    steps = one_pass(real + written, contrastive_loss, QUESTION_TIMES, random)
    fine_tune(encoder, steps, partial(loss_of, encoder), RATE, WEIGHTS)
    vectors = vectors_by(train_teacher(_batches(real, random)), _batches(real + written, random))
    teach(encoder, real, written, partial(taught_loss, vectors), random)


def teach(
    encoder: PointEncoder, real: list[Collection], written: list[Collection], loss: PairLoss, random: Random
) -> None:
    steps = [step for _ in range(TAUGHT_PASSES) for step in one_pass(real + written, loss, 1, random)]
    fine_tune(encoder, steps, partial(loss_of, encoder), TAUGHT_RATE, WEIGHTS)
    opposites = OPPOSITE_TIMES * [own for own in written if own.name.startswith("opposites")]
    mixed: list[Step] = [(batch, parting_loss) for own in opposites for batch in point_batches(own, random)]
    mixed += random.sample(steps, len(mixed))
    random.shuffle(mixed)
    with stepping_back(encoder, STEP_BACK):
        fine_tune(encoder, mixed, partial(loss_of, encoder), RATE / 2, WEIGHTS)


def calibrate() -> None:
    random = Random(SEED)
    batches = _batches([own for own in training_collections() if not own.is_development], random)
    texts = random.sample([own.text for batch in batches for own in batch.statements], RANGES_FROM)
    fix_ranges(ENCODER_FILE, (np.array([own], np.int64) for own in numbered(texts)))


def main() -> None:
    shutil.copyfile(pretrained_file(PRETRAINED, "tokenizer.json"), resource("models", TOKENIZER_FILE))
    torch.manual_seed(SEED)
    encoder = PointEncoder()
    train(encoder)
    save_onnx(encoder, (torch.ones(2, 9, dtype=torch.long),), [(0, 1)], ENCODER_FILE)


if __name__ == "__main__":
    main()
    calibrate()
