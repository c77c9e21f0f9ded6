"""What the grouping network is shown, and what it says (taggers/grouping.md)."""

from typing import NamedTuple

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.answers import Answers
from blogsum.consensus.judging import ASPECT_GROUPING_FILE, GROUPING_FILE
from blogsum.consensus.verdicts import Verdict
from blogsum.models.networks import on_threads, run_network
from blogsum.text.vectors import Vectors, logit, sigmoid, unit
from blogsum.text.words import Floats, Ints

MOST_POINTS = 48
"""On one side."""
AT_ONCE = 1600
CENTRING, FEW, UNLIKE, TWIN = 0.7, 5, 0.25, 0.9
"""These only shape the evidence, which the network then weighs."""


class Evidence(NamedTuple):
    likenesses: Vectors
    """Of each answer in the core to each answer: less what all share, as they are, and by their words."""
    links: Vectors
    """Likewise: how near they stand in one document, and whether they are by one person."""
    features: Vectors
    """What is known of each answer by itself, ending in its vector."""
    seeds: Vectors
    """For each draft of a point, a 1 under the answer that it starts from."""


class _Views(NamedTuple):
    """The vectors whose products are the likenesses."""

    centred: Vectors
    plain: Vectors
    words: Vectors


class Grouping(NamedTuple):
    fit: Floats
    """For each draft and answer, the probability that it makes that point, if it is an answer at all."""
    sure: Floats
    """The probability that it is one, given what is said round it and by others."""
    standing: Floats
    """For each draft, the probability that it stands for a point that no other stands for better."""
    quality: Floats
    """The F that its members are expected to have."""
    missed: Floats
    """Its people, as a multiple of what the probabilities add up to."""
    same: Floats
    """For two drafts, the probability that they are of one point."""


def group(answers: Answers) -> Grouping:
    """The answers outside the core change nothing for the others, so they join it a batch at a time."""
    shown, core = Showing(answers), answers.core
    file = ASPECT_GROUPING_FILE if answers.relevance.is_on_aspect else GROUPING_FILE

    def run(joining: np.ndarray) -> list[Vectors]:
        return run_network(file, *shown.evidence(joining))

    outside = np.arange(core, len(answers.rows))
    first, *others = on_threads(run, np.array_split(outside, len(outside) // AT_ONCE + 1), "Grouping")
    fit, sure = (sigmoid(np.hstack([first[at], *(own[at][..., core:] for own in others)])) for at in (0, 1))
    standing, quality, missed = first[2].T
    return Grouping(fit, sure, sigmoid(standing), sigmoid(quality), np.exp(missed), sigmoid(first[3]))


class Showing:
    """The evidence on the core, and on any other answers."""

    def __init__(self, answers: Answers) -> None:
        core, rows = np.arange(answers.core), answers.rows[: answers.core]
        self._answers, self._features = answers, _features(answers)
        sure = answers.relevance.scores[rows].astype(np.float32)
        plain = answers.plain(core)
        self._shared = CENTRING * sure @ plain / (sure.sum() + FEW)
        self._terms = answers.table.tfidf.shared_terms(rows, answers.rows)
        self._core = self._views(core, plain)
        self._in_core = np.stack([view @ view.T for view in self._core])
        self._in_core[:, core, core] = 1
        self._seeds = _seeds(self._in_core[0], answers.weights)

    def evidence(self, joining: np.ndarray) -> Evidence:
        core, views = self._answers.core, self._views(joining, self._answers.plain(joining))
        at = np.r_[:core, joining]
        likenesses = np.empty((len(views), core, len(at)), np.float32)
        likenesses[..., :core] = self._in_core
        for ours, theirs, likeness in zip(self._core, views, likenesses, strict=True):
            np.matmul(ours, theirs.T, out=likeness[:, core:])
        features = np.hstack([self._features[at], np.vstack([self._core.plain, views.plain])])
        links = _links(self._answers.table, self._answers.rows[at], core)
        return Evidence(likenesses, links, features, self._seeds)

    def _views(self, places: np.ndarray, plain: Vectors) -> _Views:
        rows = self._answers.rows[places]
        return _Views(unit(plain - self._shared), plain, self._answers.table.tfidf.dense(rows, self._terms))


def _links(table: SentenceTable, rows: Ints, core: int) -> Vectors:
    persons, documents = table.person_of[rows], table.document_of[rows]
    first, second = np.nonzero((persons[:core, None] == persons) & (rows[:core, None] != rows))
    nearness = (documents[first] == documents[second]) * np.abs(rows[first] - rows[second]) ** -1.5
    links = np.zeros((2, core, len(rows)), np.float32)
    links[:, first, second] = nearness, np.ones(len(first))
    return links


def _features(answers: Answers) -> Vectors:
    table, relevance, rows = answers.table, answers.relevance, answers.rows
    verdicts, own = relevance.judgement.verdicts, relevance.parts["answers"]
    opposite = verdicts[:, Verdict.REASON_AGAINST if answers.side > 0 else Verdict.REASON_FOR]
    follows, lengths = np.diff(table.document_of, prepend=-1) == 0, table.sentence_counts[table.document_of]
    around = [opposite]
    for said in (own, opposite):
        elsewhere = (table.by_document(said)[table.document_of] - said) / lengths
        around += [elsewhere, np.roll(said, 1) * follows, np.roll(said * follows, -1)]
    sides = verdicts[rows][:, [Verdict.PRAISE, Verdict.CRITICISM]]
    of_opinions = [
        logit(sides.min(axis=1)) / 2,
        sides.max(axis=1) - own[rows],
        logit(verdicts[rows][:, [Verdict.ALONE, Verdict.COMMON]]) / 2,
        relevance.judgement.is_close[rows],
        relevance.judgement.cues[rows],
        np.full((len(rows), 2), [1, answers.side == 0]),
        *(2 * one[rows] for one in around),
    ]
    of_any = [
        logit((relevance.judged if relevance.is_opinion else relevance.scores)[rows]),
        np.log(table.lengths[rows].clip(1)) - 3,
        np.log(lengths[rows]) / 2 - 1,
        np.arange(len(rows)) >= answers.core,
        relevance.parts["subject"][rows]
        if relevance.is_on_aspect
        else np.full(len(rows), relevance.is_narrow),
    ]
    return np.column_stack([*of_any, np.column_stack(of_opinions) * relevance.is_opinion]).astype(np.float32)


def _seeds(likeness: Vectors, weights: Floats) -> Vectors:
    """Each in turn brings the answers closest to some seed, which spreads them over all that is said."""
    count = len(likeness)
    weights = np.sqrt(weights[:count]).astype(np.float32)
    closest, is_free, chosen = np.full(count, UNLIKE, np.float32), np.ones(count, np.bool_), list[int]()
    while is_free.any() and len(chosen) < MOST_POINTS:
        gains = np.maximum(likeness, closest) @ weights
        chosen.append(best := int(np.where(is_free, gains, -1).argmax()))
        closest, is_free = np.maximum(closest, likeness[best]), is_free & (likeness[best] < TWIN)
    return np.eye(count, dtype=np.float32)[chosen]
