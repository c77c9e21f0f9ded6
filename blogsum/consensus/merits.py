"""How well each sentence of a point would serve as its quote."""

from collections.abc import Iterator, Sequence
from heapq import nlargest

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.answers import HANDFUL
from blogsum.consensus.forecast import Forecaster, Prospect, Quoting
from blogsum.consensus.phrases import Phrases
from blogsum.consensus.points import Point
from blogsum.consensus.relevance import Relevance
from blogsum.consensus.verdicts import Verdict
from blogsum.method import DEFAULT_WORDS

# Tuned on development data. `python -m eval.tuning` searches from here.
SURE, SURE_SHARE, ALONE = 0.3, 0.67, 0.6
"""What a quote needs: to be this sure, outright and as a share of the surest, and this clear alone."""
SURE_OF_FEW = 0.5
"""Among a handful, or as the answer to a question of fact, it need only be likelier than not."""
WORTH, CLEAR, FIT, LENGTH = 0.55, 0.7, 0.55, 1.5
"""The powers in a quote's merit: of its point's worth, and its clarity, fit and length."""
BREVITY = 0.2
"""A quote that takes this share of the word limit is worth half."""
LIKELY_REPEAT = 0.65
"""A list of all points leaves out one that is this likely a repeat. To lose a true one is the worse error."""
WEIGHED_FOR_A_POINT, TRIED_FOR_A_POINT = 60, 3


def best_quotes(points: Sequence[Point], relevance: Relevance, table: SentenceTable) -> dict[Point, int]:
    """The row that says each best, for those that have one which can be quoted and is no likely repeat."""
    quotes, taken = {}, set[str]()
    for point, merits in merits_of(points, relevance, Phrases(table, relevance), DEFAULT_WORDS):
        if rows := [row for row in merits if table.texts[row] not in taken]:
            quotes[point] = max(rows, key=merits.__getitem__)
            taken.add(table.texts[quotes[point]])
    offered = [Quoting(*own) for own in quotes.items() if relevance.is_opinion]
    forecaster, prospects = Forecaster(offered), dict[Quoting, Prospect]()
    for own in offered:
        if own in prospects and prospects[own].repeat > LIKELY_REPEAT:
            del quotes[own.point]
        else:
            prospects |= forecaster.after(own)
    return quotes


def merits_of(
    points: Sequence[Point], relevance: Relevance, phrases: Phrases, max_words: int
) -> Iterator[tuple[Point, dict[int, float]]]:
    """The clearest few sentences of each point that has sure ones, the best first."""
    table, verdicts = relevance.judgement.sample.table, relevance.judgement.verdicts
    strictness = 1 if relevance.is_opinion else 0.5  # Facts and comparisons are judged by rougher means.
    surest = max((member.sure for point in points for member in point.sentences.values()), default=0)
    is_few = sum(len(point.members) for point in points) <= HANDFUL
    least = max(SURE, min(SURE_SHARE * surest, SURE_OF_FEW if is_few or relevance.is_fact else 1))
    least *= 1 if relevance.is_fact else strictness
    for point in points:
        fitness = {row: member.clarity**CLEAR * member.fit**FIT for row, member in point.sentences.items()}
        scale = point.worth**WORTH / max(fitness.values())
        own = {
            row: scale
            * fitness[row]
            / (1 + table.lengths[row] / (BREVITY * max_words))
            / (table.lengths[row] + 2) ** LENGTH
            for row, member in point.sentences.items()
            if member.sure >= least and verdicts[row, Verdict.ALONE] >= strictness * ALONE
        }
        clearest = nlargest(WEIGHED_FOR_A_POINT, own, key=own.__getitem__)
        if best := nlargest(TRIED_FOR_A_POINT, clearest, key=lambda row: own[row] * phrases.uncovered(row)):
            yield point, {row: own[row] for row in best}
