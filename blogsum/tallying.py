"""From the documents to every point that people make, counted in all and in each segment."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from blogsum.analysis.candidate import Taggers
from blogsum.analysis.segments import segments_of
from blogsum.consensus.judging import Judge
from blogsum.consensus.merits import best_quotes
from blogsum.consensus.points import Point
from blogsum.consensus.sampling import Sample
from blogsum.consensus.themes import find_themes
from blogsum.counts import beyond_chance, chance_of
from blogsum.pipeline import Findings, figures_of, find_points, notices_on
from blogsum.question import Question, QuestionType
from blogsum.tally import CountedPoint, InSegment, Segment, Side, Tally, Theme
from blogsum.text.sentiment import Sentiment

FEW_PEOPLE = 30
"""Among more, what only one person says is no point."""


def every_side(topic: str) -> list[Question]:
    return [
        Question("", topic, QuestionType.REASON, Sentiment.NEGATIVE),
        Question("", topic, QuestionType.REASON, Sentiment.POSITIVE),
        Question("", topic, QuestionType.SUGGESTION, advice=False),
    ]


def tally(judge: Judge, asked: Sequence[Taggers], by: str | None) -> Tally:
    """The questions are on one topic."""
    table, first = judge.table, asked[0].question
    names, segment_of = segments_of(table.documents, by) if by else ([], [])
    findings = [found for taggers in asked if (found := find_points(judge, taggers))]
    notices = notices_on(table, first, findings[0] if findings else None)
    sample = findings[0].sample if findings else Sample.of_all(table)
    sides, quotes = _listed(findings, asked)
    themes: dict[Point, str] = {}
    for side in dict.fromkeys(sides.values()):
        themes |= find_themes(table, [point for point in sides if sides[point] is side], first.topic)
    of_themes: dict[tuple[str, Side], frozenset[int]] = {}
    for point, name in themes.items():
        key = name, sides[point]
        of_themes[key] = of_themes.get(key, frozenset()).union(point.sentences)
    segments = _Segments(
        sample, names, segment_of, [*(frozenset(own.sentences) for own in sides), *of_themes.values()]
    )
    points = [
        CountedPoint(
            side,
            sample.count(point.members),
            tuple(table.sentences[row] for row in [quotes[point], *point.besides(table, quotes[point])]),
            themes.get(point),
            segments.count(frozenset(point.sentences)),
        )
        for point, side in sides.items()
    ]
    unplaced = _unplaced(sample, findings, sides)
    placed = sample.count(row for point in sides for row in point.members)
    return Tally(
        first.topic,
        first if first.text else None,
        tuple(points),
        tuple(Theme(*key, sample.count(rows), segments.count(rows)) for key, rows in of_themes.items()),
        sample.count(()).of,
        by,
        segments.sizes,
        replace(placed, people=placed.of - placed.people, is_minimum=False),
        tuple(table.sentences[row] for row in unplaced),
        notices,
        figures_of(first, findings[0]) if findings else (),
    )


def _listed(
    findings: Sequence[Findings], asked: Sequence[Taggers]
) -> tuple[dict[Point, Side], dict[Point, int]]:
    """The points worth listing, the largest first: the side of each, and the row of its best quote."""
    sides, quotes = dict[Point, Side](), dict[Point, int]()
    for found, taggers in zip(findings, asked, strict=False):
        fewest = 1 if taggers.table.people <= FEW_PEOPLE else 2
        shared = [point for point in found.points if len(point.members) >= fewest]
        own = best_quotes(shared, found.relevance, taggers.table)
        largest = sorted(own, key=lambda point: -len(point.members))[: taggers.question.top]
        sides |= {point: _side(point, taggers.question) for point in largest}
        quotes |= own
    return dict(sorted(sides.items(), key=lambda entry: -len(entry[0].members))), quotes


def _side(point: Point, question: Question) -> Side:
    if question.type is QuestionType.SUGGESTION:
        return Side.WISH
    return {1: Side.PRAISE, -1: Side.CRITICISM, 0: Side.ANSWER}[point.side]


def _unplaced(sample: Sample, findings: Sequence[Findings], points: Iterable[Point]) -> list[int]:
    table = sample.table
    scores = sum((found.relevance.scores for found in findings), np.zeros(len(table)))
    placed = table.person_of[[row for point in points for row in point.members]]
    rows = np.flatnonzero(sample.is_drawn[table.person_of] & ~np.isin(table.person_of, placed))
    return table.one_for_each_person(rows[np.argsort(-scores[rows], kind="stable")].astype(np.int32))


class _Segments:
    """A person is in each segment that holds a document of theirs, and makes a point where they wrote it."""

    def __init__(
        self, sample: Sample, names: list[str], segment_of: list[str], counted: list[frozenset[int]]
    ) -> None:
        table, places = sample.table, {name: place for place, name in enumerate(names)}
        self._sample, self._place_of = sample, np.array([places[name] for name in segment_of], np.intp)
        everyone = np.arange(table.people)
        self._people = [np.isin(everyone, table.author_of[self._place_of == at]) for at in places.values()]
        self.sizes = tuple(
            Segment(name, sample.count((), own).of) for name, own in zip(names, self._people, strict=True)
        )
        self._tests = {rows: self._tested(rows) for rows in counted}
        self._bar = beyond_chance([chance for rows in counted for _, chance, _ in self._tests[rows]])

    def count(self, rows: frozenset[int]) -> tuple[InSegment, ...]:
        return tuple(
            InSegment(**vars(self._sample.count(own, people)), difference=sign * (chance <= self._bar))
            for (own, chance, sign), people in zip(self._tests[rows], self._people, strict=True)
        )

    def _tested(self, rows: frozenset[int]) -> list[tuple[list[int], float, int]]:
        """For each segment: its rows, the chance of such a difference from the rest, and its sign."""
        table, is_drawn, found = self._sample.table, self._sample.is_drawn, []
        listed = np.array(sorted(rows), np.intp)
        for at, people in enumerate(self._people):
            own = listed[self._place_of[table.document_of[listed]] == at]
            inside, outside = (
                len(set(table.person_of[own])),
                len(set(table.person_of[listed[~people[table.person_of[listed]]]])),
            )
            group, everyone = int((people & is_drawn).sum()), int(is_drawn.sum())
            sign = 1 if inside * (everyone - group) > outside * group else -1
            found.append((own.tolist(), chance_of(inside, group, inside + outside, everyone), sign))
        return found
