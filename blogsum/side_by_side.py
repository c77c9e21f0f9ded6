"""Two things, each with documents of its own: what is said of each, point by point."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from blogsum.analysis.candidate import Taggers
from blogsum.analysis.owners import filed_under, written_about
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge
from blogsum.consensus.merits import best_quotes
from blogsum.consensus.points import Point
from blogsum.consensus.selection import choose_quotes
from blogsum.counts import Figure
from blogsum.method import Method
from blogsum.paper.schema import Schema, schema_for
from blogsum.pipeline import answer, find_points, quote_of
from blogsum.question import Form, Question, QuestionType
from blogsum.results import Quote, Summary
from blogsum.tagging.relations import Category
from blogsum.text.sentiment import Sentiment

OUTRIGHT = 0.3
"""The share of the words for sentences that compare the two, unless the question says which is better."""
SAME_POINT = 0.9
"""The cosine from which a point on one of them is a point on the other."""


def split_between(table: SentenceTable, objects: tuple[str, str]) -> list[Judge]:
    """A judge of each one's documents. Empty unless both have some."""
    owners, scale = written_about(table, objects), table.population / max(table.people, 1)
    judges = []
    for is_own in (owners > 0, owners < 0) if (owners > 0).any() and (owners < 0).any() else ():
        documents = [table.documents[at] for at in np.flatnonzero(is_own)]
        population = round(len(set(table.author_of[is_own].tolist())) * scale) if scale > 1 else None
        judges.append(Judge(SentenceTable(documents, population, table.is_partial)))
    return judges


def compare(
    judge: Judge, halves: Sequence[Judge], taggers: Taggers, schema: Schema, max_words: int
) -> Summary:
    question = taggers.question
    assert question.objects
    is_filed = {-1, 1} <= set(filed_under(judge.table, question.objects).tolist())
    room = max_words if question.polarity.sign or not is_filed else max(round(OUTRIGHT * max_words), 1)
    summary = answer(judge, taggers, Method.CONSENSUS, schema, room)
    outright = [quote for quote in summary.quotes if Category.COMPARISON in quote.relations]
    if not is_filed and summary.quotes and (question.polarity.sign or summary.words > max_words / 2):
        return summary
    left = max_words - sum(len(quote.text.split()) for quote in outright)
    each = list(_of_each(halves, taggers, left))
    if not each:
        return replace(summary, max_words=max_words)
    return replace(summary, quotes=(*outright, *each), max_words=max_words, notices=(), remarks=())


def _of_each(halves: Sequence[Judge], taggers: Taggers, words: int) -> Iterator[Quote]:
    question = taggers.question
    assert question.objects
    asked = [
        Taggers(half.table, _on_one(question, name, sign), taggers.lexicon, taggers.without)
        for half, name, sign in zip(halves, question.objects, (1, -1), strict=True)
    ]
    found = list(map(find_points, halves, asked))
    for at, (own, findings) in enumerate(zip(asked, found, strict=True)):
        if findings is None:
            continue
        room, other = words // (len(found) - at), found[1 - at]
        selection, made = choose_quotes(
            schema_for(own.question), findings.points, findings.relevance, own, max(room, 1)
        )
        words -= selection.length
        theirs = best_quotes(other.points, other.relevance, other.sample.table) if other else {}
        for candidate, slot in selection.taken.items():
            quote = quote_of(findings.sample, candidate, slot, made[candidate])
            side = "praise" if made[candidate].side > 0 else "criticism"
            same = _same_point(made[candidate], theirs)
            counterpart = (
                Figure(question.objects[1 - at], other.sample.count(same)) if other and same else None
            )
            yield replace(quote, heading=f"{own.question.topic}: {side}", counterpart=counterpart)


def _on_one(question: Question, name: str, sign: int) -> Question:
    """Reasons to prefer the first are praise of it, and criticism of the second."""
    side = Sentiment.of(sign * question.polarity.sign)
    kind, form = (QuestionType.REASON, Form.POINTS) if side.sign else (QuestionType.OPEN, Form.BOTH_SIDES)
    return replace(question, topic=name, type=kind, polarity=side, objects=None, form=form)


def _same_point(own: Point, theirs: Iterable[Point]) -> list[int]:
    """The members of the closest point on that side, if it is close enough."""
    points = [point for point in theirs if point.side == own.side and point.centre @ own.centre >= SAME_POINT]
    return max(points, key=lambda point: point.centre @ own.centre).members if points else []
