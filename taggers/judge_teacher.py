"""Train the judge's teacher, and have it write the lessons that the shipped networks learn from.

python -m taggers.judge_teacher
"""

import pickle
from collections.abc import Sequence
from random import Random

import numpy as np
import torch

from blogsum.consensus.verdicts import Verdict
from taggers.judge_batches import Batch, batches_of
from taggers.judge_network import Reader, prune_pieces
from taggers.labelled import CACHE, Collection, debates, training_collections
from taggers.training import DEVICE, fine_tune, in_bfloat16
from taggers.unlabelled import unlabelled_collections

PRETRAINED = ("cross-encoder/nli-deberta-v3-large", "bab4bc7178836f731dcfd18c06ca9def0a137712")
SEED, PASSES, RATE, NEW_RATE = 0, 2, 2.5e-5, 3e-4
PIECES_A_STEP, PIECES_A_LESSON = 8000, 24_000
LABELLED_SHARES, LESSON_SHARES = 6, 15
RARE, RARE_TIMES = ("written-listed", "written-flat", "written-diary"), 4
"""Lists of pros and cons, flat reports and ambiguous names are few, so a pass reads them this often."""
LABELLED_TIMES = 2
"""So often the labelled text is among the lessons, worded and mixed anew."""
WORTH_A_LESSON, KEPT_IF_EMPTY = 0.1, 0.35
"""Of the windows in which nothing is this likely to be an answer, a pass reads only this share."""
WEIGHTS, LESSONS = CACHE / "judge_teacher.pt", CACHE / "lessons.pickle"
ANSWERS = slice(Verdict.PRAISE)


def _with_rare(collections: Sequence[Collection]) -> list[Collection]:
    return [own for own in collections for _ in range(RARE_TIMES if own.name.startswith(RARE) else 1)]


def labelled_batches(labelled: Sequence[Collection], claims: Sequence[Collection]) -> list[Batch]:
    random = Random(SEED)
    seen, argued = ([own for own in found if not own.is_unseen] for found in (labelled, claims))
    return [
        batch
        for _ in range(PASSES)
        for batch in batches_of(_with_rare(seen + argued), seen, PIECES_A_STEP, LABELLED_SHARES, random)
    ]


def lesson_batches(
    labelled: Sequence[Collection], claims: Sequence[Collection], unlabelled: Sequence[Collection]
) -> list[Batch]:
    seen, argued = ([own for own in found if not own.is_development] for found in (labelled, claims))
    collections = [*LABELLED_TIMES * _with_rare(seen + argued), *unlabelled]
    return batches_of(collections, seen, PIECES_A_LESSON, LESSON_SHARES, Random(SEED))


def train(batches: Sequence[Batch]) -> Reader:
    torch.manual_seed(SEED)
    teacher = Reader(prune_pieces(), PRETRAINED).to(DEVICE)
    fine_tune(teacher, batches, lambda own: own.loss(teacher(*own.inputs())), RATE, WEIGHTS, NEW_RATE)
    return teacher


def lesson(teacher: Reader, batch: Batch) -> Batch:
    """With the teacher's verdicts for its targets."""
    with torch.no_grad(), in_bfloat16(teacher):
        logits = teacher(*batch.inputs())
    is_sentence = batch.members.any(axis=2, keepdims=True)
    verdicts = logits.sigmoid().cpu().numpy() * is_sentence
    weights = np.ones_like(verdicts)
    weights[..., [Verdict.PRAISE, Verdict.CRITICISM]] = 0.5
    weights[..., Verdict.ALONE] = verdicts[..., : Verdict.ALONE].max(axis=2)
    weights[..., Verdict.COMMON] = verdicts[..., : Verdict.ADVICE].max(axis=2) / 2
    return batch._replace(targets=verdicts, weights=weights * is_sentence)


def load_lessons() -> list[Batch]:
    lessons: list[Batch] = pickle.loads(LESSONS.read_bytes())
    return lessons


def passes_over(lessons: Sequence[Batch], passes: int) -> list[tuple[int, np.ndarray]]:
    """For each step, the number of a lesson and the windows to read of it."""
    random = np.random.default_rng(SEED)
    is_rich = [own.targets[..., ANSWERS].max(axis=(1, 2)) > WORTH_A_LESSON for own in lessons]
    return [
        (at, windows)
        for _ in range(passes)
        for at in random.permutation(len(lessons)).tolist()
        if len(windows := np.flatnonzero(is_rich[at] | (random.random(len(is_rich[at])) < KEPT_IF_EMPTY))) > 1
    ]


def main() -> None:
    labelled, claims = training_collections(), debates()
    first = labelled_batches(labelled, claims)
    later = lesson_batches(labelled, claims, list(unlabelled_collections(labelled, Random(SEED))))
    teacher = train(first)
    LESSONS.write_bytes(pickle.dumps([lesson(teacher, batch) for batch in later]))


if __name__ == "__main__":
    main()
