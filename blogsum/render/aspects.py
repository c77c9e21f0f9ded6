"""Aspects in the format of one's choice, and as bars for a terminal."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich.text import Text

from blogsum.counts import Count
from blogsum.render import saved, sheets, wording
from blogsum.render.destination import Result
from blogsum.render.formats import Format
from blogsum.render.lines import COLOURS, SIGNS, Line, Page, clipped, credited, words
from blogsum.render.records import Aspect, Survey
from blogsum.render.spreadsheets import as_workbook
from blogsum.text.printable import one_line

FORMAT = "blogsum-aspects"
VERSION = 1
CHART_WIDTH, MAX_NAME_WIDTH = 58, 18
"""With its indent, a printed chart fits a terminal of 60 columns."""
_AGAINST = "criticise "


def render(survey: Survey, form: Format) -> Result:
    if form is Format.TEXT:
        return Page(list(_lines(survey)))
    if form is Format.JSON:
        return saved.document(FORMAT, VERSION, saved.keys_of(survey))
    tables = sheets.of_survey(survey)
    return as_workbook(tables) if form is Format.XLSX else tables


def chart(aspects: Sequence[Aspect]) -> Iterator[Text]:
    """A legend, then a row for each: criticism left of an axis and praise right of it, on one scale."""
    names = min(max(words(aspect.name).cell_len for aspect in aspects), MAX_NAME_WIDTH)
    most_against = max(aspect.criticism.people for aspect in aspects)
    most_for = max(aspect.praise.people for aspect in aspects)
    left_count = len(f" {most_against:,} ")
    bars = CHART_WIDTH - names - max(left_count, len(_AGAINST)) - len(f"│ {most_for:,}")
    scale = (bars - 2) / max(most_against + most_for, 1)  # Each bar is rounded up.
    left_side = max(left_count + ceil(most_against * scale), len(_AGAINST))
    yield Text(f"{_AGAINST:>{names + left_side}}│ praise", "dim")
    for aspect in aspects:
        against, praise = aspect.criticism.people, aspect.praise.people
        left, right = "▆" * ceil(against * scale), "▆" * ceil(praise * scale)
        yield Text.assemble(
            clipped(aspect.name, names, "bold"),
            (f"{against:,} ".rjust(left_side - len(left)), "" if against else "dim"),
            (left, COLOURS["negative"]),
            ("│", "dim"),
            (right, COLOURS["positive"]),
            (f" {praise:,}", "" if praise else "dim"),
        )


def _lines(survey: Survey) -> Iterator[Line]:
    yield from (Line(words(wording.aspects_title(survey.topic), "bold underline")), Line())
    if survey.aspects:
        yield from (Line(row, Text("  ")) for row in chart(survey.aspects))
    else:
        yield Line(Text(wording.NO_ASPECTS))
    yield from (Line(Text(caveat, "dim")) for caveat in wording.caveats(survey.aspects))
    yield Line()
    for aspect in survey.aspects:
        count = f"  {wording.out_of(Count(aspect.people, survey.people, is_minimum=aspect.is_minimum))}"
        also = f" · also {one_line(', '.join(aspect.synonyms))}" if aspect.synonyms else ""
        yield Line(Text.assemble(words(aspect.name, "bold"), (count + also, "dim")))
        for sentiment, side in aspect.sides.items():
            for best in side.quotes[:1]:
                yield Line(credited(best), Text(f"  {SIGNS[sentiment]} ", COLOURS[sentiment]))
        yield Line()
    yield Line(words(survey.read, "dim"))
