"""Aspects as bars for a terminal: criticism to the left of an axis, and praise to the right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from rich.console import Console, ConsoleOptions
from rich.text import Text

from blogsum.render.lines import COLOURS, clipped, words
from blogsum.render.records import Aspect

MAX_NAME_WIDTH = 18
_BLOCK, _AXIS = "▆", "│"
_AGAINST, _FOR = "criticise ", " praise"


class Chart:
    def __init__(self, aspects: Sequence[Aspect]) -> None:
        self._name_width = min(max(words(aspect.name).cell_len for aspect in aspects), MAX_NAME_WIDTH)
        self._most_against = max(aspect.criticism.people for aspect in aspects)
        self._most_for = max(aspect.praise.people for aspect in aspects)

    def row(self, aspect: Aspect | None, width: int) -> Text:
        """An aspect's name, bars and counts; for None, the legend. The two sides have one scale."""
        left_count, right_count = len(f" {self._most_against:,} "), len(f" {self._most_for:,}")
        bars = width - self._name_width - max(left_count, len(_AGAINST)) - len(_AXIS) - right_count
        scale = max(bars - 2, 1) / max(self._most_against + self._most_for, 1)  # Each bar is rounded up.
        axis = self._name_width + max(left_count + ceil(self._most_against * scale), len(_AGAINST))
        if aspect is None:
            return Text(f"{_AGAINST:>{axis}}{_AXIS}{_FOR}", "dim")
        against, praise = aspect.criticism.people, aspect.praise.people
        left, right = _BLOCK * ceil(against * scale), _BLOCK * ceil(praise * scale)
        return Text.assemble(
            clipped(aspect.name, self._name_width, "bold"),
            (f"{against:,} ".rjust(axis - self._name_width - len(left)), "" if against else "dim"),
            (left, COLOURS["negative"]),
            (_AXIS, "dim"),
            (right, COLOURS["positive"]),
            (f" {praise:,}", "" if praise else "dim"),
        )


@dataclass(frozen=True)
class ChartRow:
    """A row that fits whatever width it is given."""

    chart: Chart
    aspect: Aspect | None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        yield self.chart.row(self.aspect, options.max_width)
