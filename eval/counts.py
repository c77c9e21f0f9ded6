"""Whether counts are true: shares on all the Alexa reviews against a labelled sample, and intervals.

python -m eval.counts
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from unittest.mock import patch

import numpy as np
from scipy.optimize import linear_sum_assignment

import blogsum
from blogsum.analysis.focus import find_focus
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.sampling import draw
from blogsum.counts import estimate
from blogsum.evaluation.collection import Side, read_collection
from blogsum.tally import CountedPoint, Theme
from eval.data import DATA

LARGEST, TOLERANCE, TRIALS, DRAWN_SENTENCES = 6, 0.25, 100, 1200
SIDES: dict[Side, str] = {"P": "praise", "N": "criticism"}


def _key(text: str) -> str:
    return "".join(filter(str.isalpha, text))[:40]


def matched(true: Sequence[set[str]], found: Sequence[set[str]]) -> Iterator[tuple[int, int, float]]:
    """Pairs the groups of people one to one: the place of each, and their F."""
    fits = np.array([[2 * len(a & b) / (len(a) + len(b)) for b in found] for a in true])
    return ((at, match, fits[at, match]) for at, match in zip(*linear_sum_assignment(-fits), strict=True))


def shares(tally: blogsum.Tally) -> None:
    """A labelled point is matched to the point or theme whose people in the sample are most like its own."""
    labelled = read_collection(DATA / "points" / "posts" / "alexa.json")
    keys = {document.id: _key(document.text) for document in labelled.documents}
    sampled, near = set(keys.values()), 0
    for side, name in SIDES.items():
        people = labelled.labels_of(side).people()
        largest = sorted(people, key=lambda code: -len(people[code]))[:LARGEST]
        points = [point for point in tally if point.side == name]
        groups: list[tuple[CountedPoint | Theme, list[CountedPoint]]] = [(own, [own]) for own in points]
        groups += [
            (t, [own for own in points if own.theme == t.name]) for t in tally.themes if t.side == name
        ]
        ours = [{_key(one.document.text) for p in own for one in p.members} & sampled for _, own in groups]
        theirs = [{keys[person] for person in people[code]} for code in largest]
        for at, match, fit in matched(theirs, ours):
            true = estimate(len(people[largest[at]]), len(keys), 1e9, 10**9)
            found, (first, *_) = groups[match]
            is_near = abs(found.count.share - true.share) <= max(TOLERANCE * true.share, true.margin)
            near += is_near
            print(f"{'ok ' if is_near else 'OFF'} {true.share:.1%} {labelled.points[largest[at]]}")
            shown = found.name if isinstance(found, Theme) else first.quote.text
            print(f"    {found.count.share:.1%} {shown} (people F {fit:.2f})")
    print(f"{near} of {2 * LARGEST} shares are within a quarter, or within the sample's interval.")


def intervals(documents: Sequence[blogsum.Document], tally: blogsum.Tally) -> None:
    """Each trial renames the people, and so draws others. Their points are those of the full count."""
    held = []
    for trial in range(TRIALS):
        table = SentenceTable(replace(own, author=f"{trial} {own.id}") for own in documents)
        with patch("blogsum.consensus.sampling.MOST_SENTENCES", DRAWN_SENTENCES):
            sample = draw(table, find_focus(table, tally.topic))
        rows = {table.sentences[row].document.id: row for row in np.flatnonzero(sample.rows).tolist()}
        for point in tally.points[: 2 * LARGEST]:
            count = sample.count(rows[own.document.id] for own in point.members if own.document.id in rows)
            held.append(abs(count.share - point.people / count.of) <= count.margin)
    print(f"The 95% intervals held the full count in {fmean(held):.1%} of {len(held):,} draws.")


def main() -> None:
    documents = blogsum.read(DATA / "inputs" / "tables" / "amazon_alexa.tsv")
    tally = blogsum.points(documents, topic="Alexa")
    shares(tally)
    intervals(documents, tally)


if __name__ == "__main__":
    main()
