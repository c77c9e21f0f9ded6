"""What the grouping network and the forecast learn from: the judge's answers, with their true points."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.answers import MOST_IN_CORE, Answers, answers_by_side
from blogsum.consensus.judging import CLOSELY_READ, judge_topic
from blogsum.consensus.relevance import Relevance
from blogsum.text.vectors import Vectors
from blogsum.text.words import Mask
from taggers.labelled import Collection, Kind, training_collections, written_reasons

SEED, OF_SEEN = 0, 0.3
"""The judge and the encoder do better on the topics that they learned from than on new ones. So only this
share of the draws from those are kept."""
WRITTEN = ("opposites", "products", "software", "companies")
SHARES_DRAWN = (1, 1, 0.9, 0.9, 0.8, 0.8, 0.8, 0.7, 0.7, 0.6, 0.5, 0.5, 0.4, 0.3, 0.2, 0.12)
"""Each side is seen with only some of its people."""
HANDFULS, THEMES, BLIND = 4, 3, 0.06
"""So many times it is seen with a handful of them, and with one theme, as for a question on an aspect. In
this share of draws the verdicts are hidden, as for a question of fact."""
STRAY = 0.02
"""The share of other sentences that are taken to be on the theme."""
LARGE, HURRIED, READ_IN_A_HURRY = 150, 0.35, 0.15
"""A side with so many answers stands in for a larger collection in this share of draws: most of it has only
the glance, and the core is a part of it."""


class Draw(NamedTuple):
    answers: Answers
    makes: Mask
    """For each true point, which rows of the people drawn make it. A lone reason is a point."""
    is_labelled: Mask
    """The rows of which `makes` can tell."""

    @property
    def people(self) -> Vectors:
        """Those of each true point, whether or not the judge found them."""
        return np.array([len(set(self.answers.table.person_of[own])) for own in self.makes], np.float32)


def draws_of(
    collection: Collection, random: np.random.Generator, is_real: bool = True, share: float = 1
) -> Iterator[Draw]:
    """Of a model-written collection only handfuls are drawn, since the encoder has learned from it.

    Only this share of the draws are kept.
    """
    table = SentenceTable(collection.documents)
    careful = judge_topic(table, collection.topic, CLOSELY_READ)
    pieces = sum(len(window.pieces) for window in careful.windows)
    hurried = judge_topic(table, collection.topic, int(READ_IN_A_HURRY * pieces))
    for column, side in enumerate("PNW"):
        points = true_points(collection, table, side)
        makes = np.array([*points.values()], np.bool_).reshape(-1, len(table))
        if np.count_nonzero(makes.sum(axis=1) > 1) < 2:
            continue
        is_answer: Mask = makes.sum(axis=0) > 0
        drawn = [(_handful(table, makes, random), "") for _ in range(HANDFULS if is_real else 2 * HANDFULS)]
        if is_real:
            drawn += [((random.random(table.people) < own)[table.person_of], "") for own in SHARES_DRAWN]
            drawn += islice(_on_themes(collection, points, random), THEMES)
        for is_drawn, theme in (own for own in drawn if random.random() < share):
            count = int((is_answer & is_drawn).sum())
            is_hurried = count > LARGE and random.random() < HURRIED
            core = int(count * random.uniform(0.5, 1)) if is_hurried else MOST_IN_CORE
            judgement = hurried if is_hurried else careful
            judged = judgement.verdicts[:, column]
            relevance = Relevance(
                judgement,
                {"answers": judged, "subject": np.ones(len(table))},
                judged * is_drawn,
                np.full(len(table), (1, -1, 0)[column], np.int32),
                collection.topic,
                f"{theme} of {collection.topic}" if theme else collection.topic,
                random.random() >= BLIND,
            )
            for answers in answers_by_side(table, relevance, min(core, MOST_IN_CORE)):
                if makes[:, answers.rows].any():
                    yield Draw(answers, (makes & is_drawn)[makes[:, is_drawn].any(axis=1)], is_drawn)


def _handful(table: SentenceTable, makes: Mask, random: np.random.Generator) -> Mask:
    """A few people: some by chance, and some who make one of a few points."""
    is_wanted = makes[random.integers(len(makes), size=random.integers(2, 6))].sum(axis=0) > 0
    chances = table.by_document(is_wanted).clip(0.1, 1)
    count = min(int(random.integers(2, 11)), len(chances))
    return np.isin(table.document_of, random.choice(len(chances), count, False, chances / chances.sum()))


def _on_themes(
    collection: Collection, points: dict[str, Mask], random: np.random.Generator
) -> Iterator[tuple[Mask, str]]:
    for theme in random.permutation(sorted(collection.themes)):
        if own := [points[code] for code in collection.themes[theme] if code in points]:
            yield (np.sum(own, axis=0) > 0) | (random.random(len(own[0])) < STRAY), theme


def true_points(collection: Collection, table: SentenceTable, side: str) -> dict[str, Mask]:
    given = [
        {
            f"{code[:2]}{person}" if code[1] == "+" else code.rstrip("~")
            for code in codes
            if code[0] == side and code[1] != "0"
        }
        for codes, person in zip(collection.codes(table), table.person_of, strict=True)
    ]
    return {name: np.array([name in own for own in given]) for name in sorted(set().union(*given))}


def all_draws(with_seen: bool) -> Iterator[Draw]:
    """From the topics that are new to the judge and the encoder, and if so wished from the others."""
    random = np.random.default_rng(SEED)
    for own in training_collections():
        if own.is_development or (with_seen and own.kind is not Kind.WRITTEN):
            yield from draws_of(own, random, share=1 if own.is_development else OF_SEEN)
    for own in written_reasons():
        if own.name.startswith(WRITTEN):
            yield from draws_of(own, random, is_real=False)
