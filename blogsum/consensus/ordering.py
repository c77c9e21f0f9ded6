"""Related points stand together, the most widely made first."""

from collections import Counter
from collections.abc import Sequence

from blogsum.paper.schema import Slot
from blogsum.paper.selection import Pick
from blogsum.text.words import Floats

RELATED = 0.2
"""The probability of making one point from which two quotes share a theme."""


def themes(taken: Sequence[int], same: Floats) -> dict[int, int]:
    """Each quote joins the theme of the closest earlier one, or else starts its own."""
    found: dict[int, int] = {}
    for at in taken:
        closeness = {other: (same[at, other] + same[other, at]) / 2 for other in found}
        closest = max(closeness, key=closeness.__getitem__, default=at)
        found[at] = found[closest] if closeness.get(closest, 0) >= RELATED else at
    return found


def reading_order(picks: Sequence[Pick], people: Sequence[int]) -> list[int]:
    """The places of the picks, which come in the schema's order, once their support is known."""
    slots = [pick.slot for pick in picks]
    widest = Counter[tuple[Slot | None, int]]()
    for pick, count in zip(picks, people, strict=True):
        widest |= Counter({(pick.slot, pick.theme): count})

    def place(at: int) -> tuple[int, ...]:
        pick = picks[at]
        return slots.index(pick.slot), -widest[pick.slot, pick.theme], pick.theme, -people[at]

    return sorted(range(len(picks)), key=place)
