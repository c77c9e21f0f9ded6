"""Whether the points under one theme belong together, on the larger development topics.

python -m eval.themes
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import blogsum
from blogsum.tally import CountedPoint
from taggers.labelled import Collection, training_collections

FEWEST_DOCUMENTS, MATCHING = 74, 0.3
"""A point stands for the labelled one that most of its members make, if this share of them do."""
SIDES = {"praise": "P", "criticism": "N"}


def labelled_as(point: CountedPoint, collection: Collection) -> str | None:
    made = Counter(
        name
        for member in point.members
        for start, end, codes in collection.spans.get(member.document.id, ())
        for code in codes
        if start < member.end and member.start < end
        if (name := code.rstrip("~")) in collection.points and name[0] == SIDES.get(point.side)
    )
    return next((name for name, times in made.most_common(1) if times >= MATCHING * len(point.members)), None)


def pairs(collection: Collection) -> Iterator[tuple[bool, bool]]:
    """For each two points on a side: whether we give them one theme, and whether the labels do."""
    tally = blogsum.points(collection.documents, topic=collection.topic)
    known = [(point, code) for point in tally if (code := labelled_as(point, collection))]
    for (first, one), (second, other) in combinations(known, 2):
        if first.side == second.side:
            are_akin = one == other or any({one, other} <= set(own) for own in collection.themes.values())
            yield first.theme is not None and first.theme == second.theme, are_akin


def main() -> None:
    larger = [own for own in training_collections() if len(own.documents) >= FEWEST_DOCUMENTS]
    chosen = [own for own in larger if own.is_development and own.themes]
    found = Counter(pair for own in chosen for pair in pairs(own))
    right, wrong, missed = found[True, True], found[True, False], found[False, True]
    precision, recall = right / (right + wrong), right / (right + missed)
    print(f"{len(chosen)} topics; precision {precision:.2f}; recall {recall:.2f}")


if __name__ == "__main__":
    main()
