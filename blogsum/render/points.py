"""Points in the format of one's choice, and as bars for a terminal."""

from collections.abc import Iterator
from math import ceil

from rich.text import Text

from blogsum.render import outline, saved, segments, sheets, wording
from blogsum.render.destination import Result
from blogsum.render.formats import Format
from blogsum.render.lines import SIDE_COLOURS, Line, Page, credited, words
from blogsum.render.records import Counted, Point, Tally
from blogsum.render.spreadsheets import as_workbook
from blogsum.render.text import figure_lines

FORMAT = "blogsum-points"
VERSION = 1
BAR = 24
_SIDE_WIDTH = len("criticism ")


def render(tally: Tally, form: Format, members: bool = False, unplaced: bool = False) -> Result:
    """`members` lists everyone in each point, and `unplaced` everyone in none."""
    if form is Format.TEXT:
        return Page(list(_lines(tally, members, unplaced)))
    if form is Format.JSON:
        return saved.document(FORMAT, VERSION, saved.keys_of(tally))
    if form is Format.HTML:
        from blogsum.render.html import tally_document  # Only a page needs Jinja.

        return tally_document(tally, members, unplaced)
    tables = sheets.of_tally(tally, unplaced)
    return as_workbook(tables) if form is Format.XLSX else tables


def bar(row: Counted, tally: Tally) -> list[Line]:
    """A theme or a point, on the scale of the whole tally: its side, bar and count, then its quote."""
    most = max(own.people for own in (*tally.themes, tally.points[0])) or 1
    is_point, colour = isinstance(row, Point), SIDE_COLOURS[row.side]
    drawn = Text.assemble(
        (wording.side_name(row.side, tally.question).ljust(_SIDE_WIDTH), colour),
        (("▆" if is_point else "█") * ceil(BAR * row.people / most), colour),
        (f" {wording.share(row)}", "" if outline.is_facet(row) else "bold"),
    )
    indent = _indent(tally)
    if not isinstance(row, Point):
        return [Line(words(wording.label(row), "bold")), Line(drawn, indent)]
    number = Text(f"{row.number}. ".rjust(len(indent)), "dim")
    return [Line(drawn, number), Line(credited(row.members[0]), indent)]


def _indent(tally: Tally) -> Text:
    return Text(" " * len(f"  {len(tally.points)}. "))


def _lines(tally: Tally, members: bool, unplaced: bool) -> Iterator[Line]:
    yield Line(words(wording.title(tally), "bold underline"))
    yield from (Line(words(wording.scope(tally), "dim")), Line())
    yield from figure_lines(tally.figures)
    bullet = Text.assemble(_indent(tally), ("• ", "dim"))
    if not tally.points:
        yield from (Line(Text(wording.NO_POINTS)), Line())
    elif tally.by:
        yield from segments.differences(tally)
    for group in outline.groups(tally):
        for row in group:
            yield from bar(row, tally)
            if members and isinstance(row, Point):
                yield from (Line(credited(member), bullet) for member in row.members[1:])
        yield Line()
    if tally.points and tally.by:
        yield from segments.shares(tally)
    yield Line(Text(wording.in_no_point(tally), "bold"))
    yield from (Line(credited(passage), bullet) for passage in (tally.unplaced if unplaced else ()))
    yield Line(words(tally.read, "dim"))
