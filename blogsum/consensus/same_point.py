"""The probability that an answer makes the same point as a sure one (taggers/grouping.md)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from blogsum.consensus.answers import FEW, HANDFUL, Answers, by_others
from blogsum.consensus.weighing import Grid, weigh
from blogsum.text.vectors import Vectors, sigmoid, unit

WORDING, SHARPNESS, CEILING, OWN_PART, NEIGHBOURS = 0.1, 10, 0.8, 0.7, 16
"""These only shape features, which the network then weighs."""
ALIKE, PARAPHRASE, SPREAD = 0.66, 0.78, 0.04
"""The cosine at which two of a handful are as likely as not to make one point; and that for any two."""


@dataclass(frozen=True, eq=False)
class Pairs:
    answers: Answers
    grid: Grid
    """A row for each seed, and a column for each answer in the core."""
    cosines: Vectors

    @cached_property
    def same(self) -> Vectors:
        """The probability that the answer is one, and makes the seed's point."""
        answers, wordings = self.answers, self.answers.wordings
        weighed: Vectors = with_cosine(
            answers, weigh("pair", self.grid), self.cosines, answers.sure[answers.core]
        )
        weighed[wordings[answers.seeds, None] == wordings[answers.core]] = 1
        return weighed


def trust_in_networks(answers: Answers) -> float:
    return len(answers.seeds) ** 2 / (len(answers.seeds) ** 2 + HANDFUL**2)


def with_cosine(answers: Answers, weighed: Vectors, cosines: Vectors, sure: Vectors) -> Vectors:
    """A network compares a pair with the other answers. Where those are a handful, or all say one thing,
    that tells nothing, and the pair's own cosine decides.
    """
    trust = trust_in_networks(answers)
    blended = trust * weighed + (1 - trust) * sure * sigmoid((cosines - ALIKE) / SPREAD)
    return np.asarray(np.maximum(blended, sure * sigmoid((cosines - PARAPHRASE) / SPREAD)), np.float32)


def describe_pairs(answers: Answers) -> Pairs:
    """Whether two sentences are close depends on how close others are, so the seeds are also landmarks."""
    core, seeds = answers.core, np.searchsorted(answers.core, answers.seeds)
    rows, sure, persons = answers.rows[core], answers.sure[core], answers.persons[core]
    vectors, plain = answers.vectors[core], answers.plain[core]
    wording = answers.table.tfidf.cosines(rows[seeds], rows)
    likeness = vectors[seeds] @ vectors.T + WORDING * wording

    same_person = persons[seeds, None] == persons
    weights = (sure[seeds, None] * (seeds[:, None] != np.arange(len(rows)))).astype(np.float32)
    pull = np.exp(SHARPNESS * (np.minimum(likeness, CEILING) - 0.5)) * weights * np.where(same_person, 0.4, 1)
    density = pull.sum(axis=0)
    pull = (pull / (density + 0.3)).T.astype(np.float32)
    smoothed = unit(OWN_PART * vectors + pull @ vectors[seeds])
    smooth_likeness = smoothed[seeds] @ smoothed.T
    usual = (likeness * weights).sum(axis=0) / (weights.sum(axis=0) + 1)
    spread = np.sqrt((((likeness - usual) ** 2 * weights).sum(axis=0) + 0.1) / (weights.sum(axis=0) + FEW))
    near = np.exp(5 * (np.minimum(smooth_likeness, 0.9) - 0.9)) * sure
    near_in_all = np.zeros((len(answers.rows), len(seeds)), np.float32)
    near_in_all[core] = near.T

    closest = np.sort(likeness * weights, axis=0)[-FEW:].mean(axis=0)
    of_answers = np.column_stack([answers.features[core], closest, np.log(density + 0.1), pull @ sure[seeds]])
    of_all = np.tile([np.log(sure.sum() + 1), answers.sameness], (len(seeds), 1))
    cosines = plain[seeds] @ plain.T
    of_both = [
        likeness,
        smooth_likeness,
        smoothed[seeds] @ vectors.T,
        *_walks(pull, seeds),
        cosines,
        wording,
        (likeness - usual) / spread,
        (likeness - usual[seeds, None]) / spread[seeds, None],
        same_person,
        same_person * np.exp(-np.abs(rows[seeds, None] - rows) / 2),
        answers.beside(near_in_all)[core].T,
        np.log1p(by_others(near, persons)),
    ]
    # The neighbours of a sentence that makes two points are unlike each other.
    neighbours = (likeness >= np.sort(likeness, axis=1)[:, -min(NEIGHBOURS, len(rows)), None]).astype(
        np.float32
    )
    agreement = ((neighbours @ vectors) ** 2).sum(axis=1) / neighbours.sum(axis=1) ** 2
    of_seeds = np.column_stack(
        [
            of_answers[seeds, 3:],
            agreement,
            (likeness * neighbours).sum(axis=1) / neighbours.sum(axis=1),
            of_all,
        ]
    )
    return Pairs(answers, Grid(of_seeds.astype(np.float32), of_answers.astype(np.float32), of_both), cosines)


def _walks(pull: Vectors, seeds: np.ndarray) -> list[Vectors]:
    """How alike the ends of random walks from the two are. Long walks find broad points."""
    scale, found = np.sqrt(pull[seeds].sum(axis=0) + 0.1), []
    ends, step = pull @ pull[seeds] + pull, pull[seeds] @ pull[seeds]
    for _ in range(3):
        walked = unit(ends / scale)
        found.append(walked[seeds] @ walked.T)
        ends, step = ends @ step, step @ step
    return found
