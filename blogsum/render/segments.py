"""Each point's share in each segment, for a terminal of 80 columns."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from string import ascii_uppercase
from typing import TypeVar

from rich.text import Text

from blogsum.render import outline, wording
from blogsum.render.lines import SIDE_COLOURS, Line, clipped, words
from blogsum.render.records import Counted, Tally
from blogsum.tally import InSegment

T = TypeVar("T")
WIDTH, MIN_LABEL = 80, 28
CELL = len(" 100▲")
MOST_TABLED_PERIODS = 12
_SIGNS = {"praise": "+", "criticism": "−", "wish": "*", "answer": " "}
_LEVELS = "·▁▂▃▄▅▆▇█"
_LETTERS = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]
_PEAK = len(" 10,000")


def differences(tally: Tally) -> Iterator[Line]:
    yield Line(words(f"Differences by {outline.field(tally)}", "bold"))
    found = outline.differences(tally)
    yield Line(Text(outline.MARKS_KEY if found else outline.NO_DIFFERENCES, "dim"))
    for segment, marked in found:
        yield Line(words(outline.named(segment, tally), "bold"), Text("  "))
        for row, own in marked:
            side = f"{wording.side_name(row.side, tally.question)} ", SIDE_COLOURS[row.side]
            mark = Text(f"    {outline.MARKS[own.difference]} ")
            yield Line(Text.assemble(side, outline.against_all(row, own)), mark)
            yield Line(words(wording.label(row), "dim"), Text(" " * len(mark)))
    yield Line()


def shares(tally: Tally) -> Iterator[Line]:
    if places := outline.timeline(tally):
        yield from _trend(tally, places)
    if not places or len(tally.segments) <= MOST_TABLED_PERIODS:
        yield from _table(tally)
    else:
        yield from (Line(Text("The other formats give each period's numbers.", "dim")), Line())


def _table(tally: Tally) -> Iterator[Line]:
    yield Line(words(f"Percent of the people in each {outline.field(tally)}", "bold"))
    yield Line(Text(_key(tally), "dim"))
    heads = [words(segment.name) for segment in tally.segments]
    sizes = [f"{segment.people:,}" for segment in tally.segments]
    cell = max(CELL, *(len(size) + 2 for size in sizes))
    widths = [max(head.cell_len + 2, cell) for head in heads]
    if sum(widths) > WIDTH - MIN_LABEL and max(widths) > max(cell, len(" 2024-01▲")):
        for letter, head in zip(_LETTERS, heads, strict=False):
            yield Line(head, Text(f"{letter:>4} ", "bold"))
        heads, widths = list(map(Text, _LETTERS)), [cell] * len(heads)
    room = WIDTH - MIN_LABEL
    for block in _blocks(range(len(widths)), len(widths) if sum(widths) <= room else room // max(widths)):
        label = WIDTH - sum(widths[at] for at in block)
        names = (" " * (widths[at] - heads[at].cell_len - 1) + f"{heads[at]} " for at in block)
        yield Line(Text("".join(names), "bold"), Text(" " * label))
        yield Line(Text("".join(f"{sizes[at]} ".rjust(widths[at]) for at in block), "dim"), _people(label))
        for row in outline.rows(tally):
            cells = (_cell(row.segments[at], widths[at]) for at in block)
            yield Line(Text.assemble(*cells), _label(row, label))
        yield Line()


def _cell(own: InSegment, width: int) -> tuple[str, str]:
    number = "<1" if 0 < own.share < 0.01 else f"{100 * own.share:.0f}"
    style = "bold" if own.difference else "" if own.people else "dim"
    return f"{number}{outline.MARKS[own.difference]:1}".rjust(width), style


def _trend(tally: Tally, places: Sequence[int | None]) -> Iterator[Line]:
    yield Line(words(f"Trend by {outline.field(tally)}", "bold"))
    yield Line(Text(f"Each line's scale ends at the share on its right. {outline.SMALL_PERIODS}", "dim"))
    yield Line(Text(_key(tally), "dim"))
    room, most = WIDTH - MIN_LABEL - _PEAK, max(tally.segments[at].people for at in places if at is not None)
    for block in _blocks(places, room):
        step = min(room // len(block), 8)
        label = WIDTH - _PEAK - step * len(block)
        yield Line(Text(_axis(tally, block, step), "dim"), Text(" " * label))
        sizes = [segment.people / (most or 1) for segment in tally.segments]
        yield Line(Text(_spark(sizes, block, step) + f"{most:,}".rjust(_PEAK), "dim"), _people(label))
        for row in outline.rows(tally):
            top = outline.peak(row, places)
            spark = _spark([own.share / (top or 1) for own in row.segments], block, step)
            body = Text.assemble((spark, SIDE_COLOURS[row.side]), f"{wording.percent(top)}%".rjust(_PEAK))
            yield Line(body, _label(row, label))
        yield Line()


def _spark(heights: Sequence[float], places: Sequence[int | None], step: int) -> str:
    top = len(_LEVELS) - 1
    levels = (" " if at is None else _LEVELS[min(ceil(top * heights[at]), top)] for at in places)
    return "".join((level * max(step - 1, 1)).ljust(step) for level in levels)


def _axis(tally: Tally, places: Sequence[int | None], step: int) -> str:
    """As many names as fit, each starting over its period."""
    axis = ""
    for column, at in enumerate(places):
        if at is not None and len(axis) <= column * step:
            named = axis.ljust(column * step) + tally.segments[at].name
            axis = f"{named} " if len(named) <= len(places) * step + _PEAK else axis
    return axis


def _blocks(columns: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few as will do, and of like sizes."""
    size = ceil(len(columns) / ceil(len(columns) / most))
    return [columns[first : first + size] for first in range(0, len(columns), size)]


def _label(row: Counted, width: int) -> Text:
    sign = Text(f"{'  ' * outline.is_facet(row)}{_SIGNS[row.side]} ", SIDE_COLOURS[row.side])
    return Text.assemble(sign, clipped(wording.label(row), width - len(sign) - 1), " ")


def _people(width: int) -> Text:
    return Text("people".ljust(width), "dim")


def _key(tally: Tally) -> str:
    sides = dict.fromkeys(point.side for point in tally.points if point.side != "answer")
    signs = ", ".join(f"{_SIGNS[side]} {wording.side_name(side, tally.question)}" for side in sides)
    return ((f"{signs}." if signs else "") + outline.caveat(tally)).strip()
