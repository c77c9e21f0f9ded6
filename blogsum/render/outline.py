"""The order in which every format shows a tally: by theme, by difference, and through time."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar

from blogsum.counts import Count
from blogsum.render import wording
from blogsum.render.records import Counted, Point, Tally
from blogsum.tally import InSegment, Segment
from blogsum.text.conditions import folded

C = TypeVar("C", bound=Count)
MARKS = {1: "▲", -1: "▼", 0: ""}
MARKS_KEY = "▲ and ▼ mark a share that differs from everyone else's by too much for chance."
NO_DIFFERENCES = "No difference is too large for chance."
FEW_PEOPLE = 10
"""A share of fewer sets no scale: one person in a quiet month would flatten the rest."""
SMALL_PERIODS = f"Periods of under {FEW_PEOPLE} people may run off the scale."


def largest(counts: Iterable[C]) -> list[C]:
    return sorted(counts, key=lambda count: -count.share)


def groups(tally: Tally) -> list[list[Counted]]:
    """Each theme followed by its points, and each other point alone. The largest come first."""
    of_themes = {(theme.label, theme.side): [theme] for theme in tally.themes}
    found = list(of_themes.values())
    for point in tally.points:
        if group := of_themes.get((point.theme or "", point.side)):
            group.append(point)
        else:
            found.append([point])
    return sorted(found, key=lambda group: -group[0].people)


def rows(tally: Tally) -> list[Counted]:
    return [row for group in groups(tally) for row in group]


def is_facet(row: Counted) -> bool:
    return isinstance(row, Point) and row.theme is not None


def differences(tally: Tally) -> list[tuple[Segment, list[tuple[Counted, InSegment]]]]:
    """The segments that have any, each with its own: from the furthest above to the furthest below."""
    every, found = rows(tally), []
    for at, segment in enumerate(tally.segments):
        if marked := [(row, row.segments[at]) for row in every if row.segments[at].difference]:
            found.append((segment, sorted(marked, key=lambda pair: pair[0].share - pair[1].share)))
    return found


def against_all(row: Counted, own: InSegment) -> str:
    return f"{wording.share(own)}, against {wording.percent(row.share)}% of all"


def field(tally: Tally) -> str:
    """Without the words that its values were grouped by."""
    by = tally.by or ""
    name, _, listed = by.rpartition("=")
    return name if name and (not listed or any(own.name in listed for own in tally.segments[:1])) else by


def named(segment: Segment, tally: Tally) -> str:
    """As in "rating: 1"."""
    return f"{field(tally)}: {segment.name}"


def is_estimated(tally: Tally) -> bool:
    return any(point.margin for point in tally.points)


def caveat(tally: Tally) -> str:
    """For where a share is shown without its count."""
    estimates = " The numbers are estimates from a sample." if is_estimated(tally) else ""
    return estimates + (" Each is a minimum." if any(own.is_minimum for own in tally.points) else "")


def timeline(tally: Tally) -> list[int | None]:
    """The places of the segments that are periods, with one None wherever some are passed over."""
    places: list[int | None] = []
    last = None
    for at, segment in enumerate(tally.segments if folded(field(tally)) in ("date", "month", "year") else ()):
        with suppress(ValueError):  # Such as "(not given)".
            turn = _turn(segment.name)
            places += [at] if last is None or turn == last + 1 else [None, at]
            last = turn
    return places if len(places) > 1 else []


def peak(row: Counted, places: Sequence[int | None]) -> float:
    """The share that the top of a trend stands for."""
    periods = [row.segments[at] for at in places if at is not None]
    sizeable = max((own.share for own in periods if own.of >= FEW_PEOPLE), default=0)
    return sizeable or max(own.share for own in periods)


def highest(counted: Iterable[Counted]) -> float:
    """The share that the deepest shade stands for."""
    return max((own.share for row in counted for own in row.segments if own.of >= FEW_PEOPLE), default=0) or 1


def _turn(period: str) -> int:
    """A number that is one higher for the next day, month or year."""
    day = date.fromisoformat(f"{period}-01-01"[:10])
    return {4: day.year, 7: 12 * day.year + day.month}.get(len(period), day.toordinal())
