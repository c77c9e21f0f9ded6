"""The probability that an answer makes the same point as a sure one (taggers/point-encoder.md)."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.verdicts import Verdict
from blogsum.models.point_encoder import encode_points
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors, apart_from, logit, sigmoid, unit
from blogsum.text.words import Floats, Ints

FILE = "same_point.npz"
CONTEXT, CENTRING, WORDING = 0.25, 0.6, 0.1
"""How much a sentence takes from its neighbours, how much of what all share is removed, and how much
shared words add. These and the next only shape features, which the model then weighs."""
SHARPNESS, CEILING, OWN_PART, FEW = 10, 0.8, 0.7, 5
HANDFUL = 12
"""With this many seeds, the network counts as much as the cosine."""
ALIKE, PARAPHRASE, SPREAD = 0.72, 0.8, 0.04
"""The cosine at which two of a handful are as likely as not to make one point; and that for any two."""
PLAIN = 4
"""The place of that cosine among the features."""


@dataclass(frozen=True, eq=False)
class Pairs:
    """Features of each seed, of each answer, and of each seed with each answer."""

    of_seeds: Vectors
    of_answers: Vectors
    of_both: list[Vectors]
    evidence: Floats
    """For each answer, what bears on whether it is one."""


def same_point(pairs: Pairs) -> Vectors:
    """A row for each seed, by a network of one hidden layer.

    The network compares a pair with the other answers. Where those are a handful, or all say one thing, that
    tells nothing, and the pair's own cosine decides.
    """
    weights = _weights()
    of_answers = pairs.of_answers @ weights["answers"]
    found = np.empty(pairs.of_both[0].shape, np.float32)
    for at, of_seed in enumerate(pairs.of_seeds @ weights["seeds"] + weights["hidden_bias"]):
        hidden = (
            np.array([feature[at] for feature in pairs.of_both]).T @ weights["both"] + of_answers + of_seed
        )
        found[at] = sigmoid(np.maximum(hidden, 0) @ weights["output"] + weights["output_bias"])
    plainly = (pairs.of_both[PLAIN] - PARAPHRASE) / SPREAD
    trust = len(found) ** 2 / (len(found) ** 2 + HANDFUL**2)
    sure = sigmoid(pairs.of_answers[:, 0])
    blended = trust * found + (1 - trust) * sure * sigmoid((pairs.of_both[PLAIN] - ALIKE) / SPREAD)
    return np.maximum(blended, sure * sigmoid(plainly)).astype(np.float32)


def second_look(pairs: Pairs) -> Floats:
    """The probability that each is an answer, now that it is known what is said round it and by others."""
    weights = _weights()
    return sigmoid(pairs.evidence @ weights["answer"] + weights["answer_bias"])


@cache
def _weights() -> dict[str, Vectors]:
    with np.load(resource("models", FILE)) as stored:
        return dict(stored)


def describe_pairs(table: SentenceTable, relevance: Relevance, rows: Ints, seeds: Ints) -> Pairs:
    """`rows` are the answers in rising order, and `seeds` are places among them.

    Whether two sentences are close depends on how close the others are, so the seeds also serve as landmarks.
    """
    sure, verdicts = relevance.scores[rows].astype(np.float32), relevance.judgement.verdicts[rows]
    persons, alone = table.person_of[rows], verdicts[:, Verdict.ALONE]
    plain = apart_from(table.point_vectors(rows), encode_points([relevance.common_ground])[0])
    beside = _Beside(table, rows, sure)
    in_context = unit(plain + CONTEXT * (1.5 - alone[:, None]) * beside.total(plain))
    shared = sure[seeds] @ in_context[seeds] / (sure[seeds].sum() + FEW)
    vectors = unit(in_context - CENTRING * shared)
    wording = table.tfidf.cosines(rows[seeds], rows)
    likeness = vectors[seeds] @ vectors.T + WORDING * wording

    same_person = persons[seeds, None] == persons
    weights = (sure[seeds, None] * (seeds[:, None] != np.arange(len(rows)))).astype(np.float32)
    pull = np.exp(SHARPNESS * (np.minimum(likeness, CEILING) - 0.5)) * weights * np.where(same_person, 0.4, 1)
    density = pull.sum(axis=0)
    pull = (pull / (density + 0.3)).T.astype(np.float32)
    smoothed = unit(OWN_PART * vectors + pull @ vectors[seeds])
    smooth_likeness = smoothed[seeds] @ smoothed.T
    steps = pull / np.sqrt(pull[seeds].sum(axis=0) + 0.1)
    walked = unit(steps @ pull[seeds] + steps)
    usual = (likeness * weights).sum(axis=0) / (weights.sum(axis=0) + 1)
    spread = np.sqrt((((likeness - usual) ** 2 * weights).sum(axis=0) + 0.1) / (weights.sum(axis=0) + FEW))
    near = np.exp(5 * (np.minimum(smooth_likeness, 0.9) - 0.9)) * sure

    of_answers = np.column_stack(
        [
            logit(sure),
            logit(verdicts[:, [Verdict.PRAISE, Verdict.CRITICISM]].min(axis=1)),
            np.sort(likeness * weights, axis=0)[-FEW:].mean(axis=0),
            logit(verdicts[:, [Verdict.ALONE, Verdict.COMMON]]),
            np.log(table.lengths[rows]),
            np.log(density + 0.1),
            in_context @ shared,
        ]
    ).astype(np.float32)
    of_both = [
        likeness,
        smooth_likeness,
        smoothed[seeds] @ vectors.T,
        walked[seeds] @ walked.T,
        plain[seeds] @ plain.T,
        wording,
        (likeness - usual) / spread,
        (likeness - usual[seeds, None]) / spread[seeds, None],
        same_person,
        same_person * np.exp(-np.abs(rows[seeds, None] - rows) / 2),
        beside.total(near.T).T,
        np.log1p(np.array([np.bincount(persons, own)[persons] - own for own in near])),
    ]
    fewness = np.full(len(rows), FEW / (FEW + len(seeds)))
    judged = logit(relevance.parts["answers"][rows])
    evidence = np.column_stack(
        [judged, of_answers[:, 1:], pull @ sure[seeds], fewness, _surroundings(table, relevance, rows)]
    )
    return Pairs(
        of_answers[seeds, 2:], of_answers, [feature.astype(np.float32) for feature in of_both], evidence
    )


def _surroundings(table: SentenceTable, relevance: Relevance, rows: Ints) -> Floats:
    """How the topic is named round each answer, and what its neighbours and its document say on each side."""
    verdicts, side = relevance.judgement.verdicts, relevance.sides[rows[0]]
    own = relevance.parts["answers"]
    opposite = verdicts[:, Verdict.REASON_AGAINST if side > 0 else Verdict.REASON_FOR]
    bare = verdicts[:, Verdict.PRAISE if side > 0 else Verdict.CRITICISM] - own
    follows = np.diff(table.document_of, prepend=-1) == 0
    columns = [opposite, bare, np.full(len(table), side == 0)]
    for said in (own, opposite):
        elsewhere = (table.by_document(said)[table.document_of] - said) / table.sentence_counts[
            table.document_of
        ]
        columns += [elsewhere, np.roll(said, 1) * follows, np.roll(said * follows, -1)]
    return np.column_stack([relevance.judgement.cues[rows], *(column[rows] for column in columns)])


class _Beside:
    """The answers just before and after each one in its document, weighed by nearness and sureness."""

    def __init__(self, table: SentenceTable, rows: Ints, sure: Vectors) -> None:
        self._sure = sure[:, None]
        follows = np.diff(table.document_of[rows]) == 0
        self._nearness = (follows * np.exp((1 - np.diff(rows)) / 2)).astype(np.float32)[:, None]

    def total(self, values: Vectors) -> Vectors:
        weighed, total = values * self._sure, np.zeros_like(values)
        total[1:] += self._nearness * weighed[:-1]
        total[:-1] += self._nearness * weighed[1:]
        return total
