"""Score quotes against labelled points: precision, coverage, repeats, and the people listed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest

from blogsum.evaluation.citations import Citation

LARGEST_POINTS = 10
PEOPLE_MEASURES = ("people_precision", "people_recall", "people_f")


@dataclass(frozen=True, slots=True)
class Label:
    start: int
    end: int
    point: str


@dataclass(frozen=True, slots=True)
class Labels:
    """What the documents say on one side. Both mappings are by document id."""

    authors: Mapping[str, str]
    spans: Mapping[str, Sequence[Label]]

    def people(self) -> dict[str, set[str]]:
        """Those who make each point."""
        people = defaultdict(set)
        for document, labels in self.spans.items():
            for label in labels:
                people[label.point].add(self.authors[document])
        return people

    def points_in(self, quote: Citation) -> set[str]:
        """Those whose label overlaps the quote by half of the shorter of the two."""
        return {
            label.point
            for label in self.spans.get(quote.document, ())
            if 2 * (min(label.end, quote.end) - max(label.start, quote.start))
            >= min(label.end - label.start, quote.end - quote.start)
        }


def point_scores(quotes: Sequence[Citation | None], labels: Labels) -> dict[str, float]:
    """`None` is a quote that is in no document, and so a miss."""
    people = labels.people()
    quoted: list[str] = []
    listed = rightly_listed = 0
    for quote in filter(None, quotes):
        names = {labels.authors[document] for document in (quote.document, *quote.supporters)}
        listed += len(names)
        if made := labels.points_in(quote):
            point = _stands_for(made.difference(quoted) or made, names, people)
            quoted.append(point)
            rightly_listed += len(names & people[point])
    makers = sum(len(people[point]) for point in quoted)
    return {
        "precision": _share(len(quoted), len(quotes)),
        "coverage": _share(_largest(set(quoted), people), _largest(people, people)),
        "repeats": _share(len(quoted) - len(set(quoted)), len(quoted)),
        "people_precision": _share(rightly_listed, listed),
        "people_recall": _share(rightly_listed, makers),
        "people_f": _share(2 * rightly_listed, listed + makers),
    }


def _stands_for(points: set[str], names: set[str], people: Mapping[str, set[str]]) -> str:
    """A quote counts for one point: that of most of its listed people, then the largest, then by code."""
    return min(points, key=lambda point: (-len(names & people[point]), -len(people[point]), point))


def _largest(points: Iterable[str], people: Mapping[str, set[str]]) -> int:
    return sum(nlargest(LARGEST_POINTS, (len(people[point]) for point in points)))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
