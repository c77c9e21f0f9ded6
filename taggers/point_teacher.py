"""The point encoder's teachers, which are fifteen times its size, and the lessons that they give."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import torch
from torch import Tensor

from blogsum.models.point_encoder import ASKING, MIDPOINT, SPREAD
from blogsum.text.words import is_content, words
from taggers import judge_batches
from taggers.judge_teacher import ANSWERS
from taggers.labelled import CACHE, Collection
from taggers.point_batches import Batch, in_steps, labelled_passes, loss_of
from taggers.point_network import PointEncoder, Pretrained
from taggers.training import DEVICE, fine_tune

TEACHERS = (
    Pretrained(("intfloat/e5-large-v2", "f169b11e22de13617baa190a028a32f3493550b6"), 16),
    Pretrained(
        ("sentence-transformers/all-roberta-large-v1", "cf74d8acd4f198de950bf004b262e6accfed5d2c"),
        16,
        0,
        2,
        2,
    ),
)
SEED, PASSES, RATE, NEW_RATE, TEXTS_A_STEP = 0, 2, 3e-5, 1e-4, 170
ANSWER = 0.3
"""A sentence is in the lessons if the judge's teacher takes it to be this likely an answer."""
LESSON, SUBJECTS = 160, 16
"""The sentences and the subjects of one."""
COMMON_WORDS, WORDS_FROM = 4000, 100_000
"""So many of the commonest words in so many answers serve as subjects, beside the labelled ones."""


def train_teacher(pretrained: Pretrained, collections: Sequence[Collection]) -> PointEncoder:
    torch.manual_seed(SEED)
    batches = labelled_passes(collections, PASSES, Random(pretrained.model[0]))
    teacher = PointEncoder(pretrained).to(DEVICE)
    with torch.no_grad():  # All of E5's vectors point much the same way.
        teacher.centre.copy_(teacher.mean(*teacher.packed([own.texts[0] for own in batches[:500]])).mean(0))
    file = CACHE / f"{pretrained.model[0].partition('/')[2]}.pt"
    fine_tune(teacher, in_steps(batches, TEXTS_A_STEP), partial(loss_of, teacher), RATE, file, NEW_RATE)
    return teacher


def answers_in(lessons: Sequence[judge_batches.Batch]) -> list[list[str]]:
    """Those on each side of each topic."""
    found: dict[str, tuple[int, str]] = {}
    for lesson in lessons:
        sides = lesson.targets[..., ANSWERS]
        for window, row in np.argwhere(sides.max(axis=2) > ANSWER).tolist():
            found[lesson.texts[window][row]] = int(sides[window, row].argmax()), lesson.topics[window]
    grouped = defaultdict(list)
    for text, key in found.items():
        grouped[key].append(text)
    return [grouped[key] for key in sorted(grouped)]


class Teaching:
    """The teachers' vectors side by side, so that a cosine is the mean of theirs."""

    def __init__(
        self, teachers: Sequence[PointEncoder], labelled: Sequence[Batch], answers: Sequence[Sequence[str]]
    ) -> None:
        self.answers, said = answers, [text for own in answers for text in own]
        drawn = said[:: len(said) // WORDS_FROM + 1]
        common = Counter(word for text in drawn for word in words(text) if is_content(word))
        self.subjects = sorted(
            {ASKING + word for word, _ in common.most_common(COMMON_WORDS)}.union(
                *(own.subjects for own in labelled)
            )
        )
        texts = list(
            dict.fromkeys([*self.subjects, *said, *(text for own in labelled for text in own.texts)])
        )
        self.rows = {text: row for row, text in enumerate(texts)}
        self.vectors = torch.cat([own.encode(texts) for own in teachers], 1) / len(teachers) ** 0.5

    def taught(self, batch: Batch) -> Batch:
        vectors = self._vectors(batch.texts).float()
        return replace(batch, taught=vectors @ vectors.T)

    def one_pass(self, random: Random) -> Iterator[Batch]:
        """A batch is mostly of one topic, with subjects that some of it is on."""
        groups = random.sample(self.answers, len(self.answers))
        said = [text for own in groups for text in random.sample(own, len(own))]
        parts = [said[first : first + LESSON] for first in range(0, len(said) - LESSON, LESSON)]
        drawn, on_subjects = zip(*map(self._subjects_for, parts), strict=True)
        for texts, numbers, on_them in zip(parts, torch.stack(drawn).tolist(), on_subjects, strict=True):
            yield self.taught(Batch(texts, [self.subjects[at] for at in numbers], on_them))

    def _subjects_for(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        cosines = self.vectors[: len(self.subjects)] @ self._vectors(texts).T
        on_each = ((cosines.float() - MIDPOINT) / SPREAD).sigmoid()
        chances = on_each.amax(1) ** 4 + 1e-4
        drawn = (chances / torch.empty_like(chances).exponential_()).topk(SUBJECTS).indices
        return drawn, on_each[drawn]

    def _vectors(self, texts: Sequence[str]) -> Tensor:
        rows = judge_batches.on_device(np.array([self.rows[text] for text in texts]))
        return torch.index_select(self.vectors, 0, rows)
