"""Train the point encoder (taggers/point-encoder.md), after the judge's teacher.

python -m taggers.point_encoder
"""

import shutil
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np
import torch

from blogsum.models.point_encoder import ENCODER_FILE, TOKENIZER_FILE, numbered
from blogsum.text.resources import resource
from taggers.exporting import fix_ranges, save_onnx
from taggers.judge_teacher import load_lessons
from taggers.labelled import CACHE, Collection, training_collections, written_reasons
from taggers.point_batches import Batch, in_steps, labelled_passes, loss_of
from taggers.point_network import MINILM, PointEncoder
from taggers.point_teacher import TEACHERS, Teaching, answers_in, train_teacher
from taggers.training import DEVICE, fine_tune
from taggers.transformer import pretrained_file

SEED, RATE, TEXTS_A_STEP = 0, 2.5e-4, 520
PASSES, LABELLED_PASSES = 4, 5
RANGES_FROM = 1000
"""So many training sentences set the ranges of the int8 network."""
WEIGHTS = CACHE / "point_encoder.pt"


def for_teachers_and_pupil() -> tuple[list[Collection], list[Collection]]:
    real, written = training_collections(), [own for own in written_reasons() if not own.is_development]
    return (
        [own for own in real if not own.is_unseen] + written,
        [own for own in real if not own.is_development] + written,
    )


def train(teaching: Teaching, labelled: Sequence[Batch]) -> PointEncoder:
    torch.manual_seed(SEED)
    random, encoder = Random(SEED), PointEncoder().to(DEVICE)
    batches = [
        *map(teaching.taught, labelled),
        *(own for _ in range(PASSES) for own in teaching.one_pass(random)),
    ]
    random.shuffle(batches)
    fine_tune(encoder, in_steps(batches, TEXTS_A_STEP), partial(loss_of, encoder), RATE, WEIGHTS)
    return encoder


def export(encoder: PointEncoder, labelled: Sequence[Batch]) -> None:
    shutil.copyfile(pretrained_file(MINILM.model, "tokenizer.json"), resource("models", TOKENIZER_FILE))
    save_onnx(encoder.cpu(), (torch.ones(2, 9, dtype=torch.long),), [(0, 1)], ENCODER_FILE)
    texts = Random(SEED).sample([text for batch in labelled for text in batch.texts], RANGES_FROM)
    fix_ranges(ENCODER_FILE, (np.array([own], np.int64) for own in numbered(texts)))


def main() -> None:
    for_teachers, for_pupil = for_teachers_and_pupil()
    teachers = [train_teacher(own, for_teachers) for own in TEACHERS]
    labelled = labelled_passes(for_pupil, LABELLED_PASSES, Random(SEED))
    export(train(Teaching(teachers, labelled, answers_in(load_lessons())), labelled), labelled)


if __name__ == "__main__":
    main()
