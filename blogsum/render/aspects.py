"""Aspects as bars, as JSON and as CSV."""

import csv
import io
from collections.abc import Iterator
from dataclasses import asdict

from rich.text import Text

from blogsum.render import wording
from blogsum.render.chart import Chart
from blogsum.render.formats import AspectsFormat
from blogsum.render.lines import COLOURS, SIGNS, Line, Page, linked, marked, words
from blogsum.render.records import Side, Survey
from blogsum.text.printable import as_cell, as_json, one_line

FORMAT = "blogsum-aspects"
VERSION = 1
CHART_WIDTH = 58
"""With its indent, a printed chart fits a terminal of 60 columns."""
_SIDE_COLUMNS = ("quote", "author", "source")


def render(survey: Survey, form: AspectsFormat) -> Page | str:
    match form:
        case AspectsFormat.TEXT:
            return Page(list(_lines(survey)))
        case AspectsFormat.JSON:
            return as_json({"format": FORMAT, "version": VERSION, **asdict(survey)}, indent=2) + "\n"
        case AspectsFormat.CSV:
            return _table(survey)


def _lines(survey: Survey) -> Iterator[Line]:
    yield from (Line(words(wording.aspects_title(survey.topic), "bold underline")), Line())
    if survey.aspects:
        chart = Chart(survey.aspects)
        yield from (Line(chart.row(aspect, CHART_WIDTH), Text("  ")) for aspect in (None, *survey.aspects))
    else:
        yield Line(Text(wording.NO_ASPECTS))
    yield from (Line(Text(caveat, "dim")) for caveat in wording.caveats(survey.aspects))
    yield Line()
    for aspect in survey.aspects:
        count = f"  {wording.share(aspect.people, survey.people, aspect.is_minimum)}"
        also = f" · also {one_line(', '.join(aspect.synonyms))}" if aspect.synonyms else ""
        yield Line(Text.assemble(words(aspect.name, "bold"), (count + also, "dim")))
        for lean, side in aspect.sides.items():
            for best in side.quotes[:1]:
                credit = linked(f"({wording.credit(best.document)})", best.document, "dim")
                body = Text.assemble(marked(best.text, best.triplets), " ", credit)
                yield Line(body, Text(f"  {SIGNS[lean]} ", COLOURS[lean]))
        yield Line()
    yield Line(words(survey.read, "dim"))


def _table(survey: Survey) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    sides = wording.SIDE_NAMES.values()
    quoted = [f"{side}_{column}" for side in sides for column in _SIDE_COLUMNS]
    writer.writerow(["aspect", "synonyms", "people", *sides, *quoted, "is_minimum"])
    for aspect in survey.aspects:
        names = [aspect.name, ", ".join(aspect.synonyms)]
        counts = [aspect.people, aspect.praise.people, aspect.criticism.people]
        quotes = [*_best(aspect.praise), *_best(aspect.criticism)]
        writer.writerow([*map(as_cell, names), *counts, *map(as_cell, quotes), aspect.is_minimum])
    return table.getvalue()


def _best(side: Side) -> list[str]:
    if not side.quotes:
        return [""] * len(_SIDE_COLUMNS)
    best = side.quotes[0]
    return [best.text, best.document.author or "", wording.whereabouts(best.document)]
