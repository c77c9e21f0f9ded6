"""Aspects as bars, as JSON and as CSV."""

from collections.abc import Iterator

from rich.text import Text

from blogsum.counts import Count
from blogsum.render import origins, saved, wording
from blogsum.render.chart import Chart
from blogsum.render.destination import Result
from blogsum.render.formats import AspectsFormat
from blogsum.render.lines import COLOURS, SIGNS, Line, Page, credited, words
from blogsum.render.records import Aspect, Side, Survey
from blogsum.render.spreadsheets import Row, Sheet
from blogsum.text.printable import one_line

FORMAT = "blogsum-aspects"
VERSION = 1
CHART_WIDTH = 58
"""With its indent, a printed chart fits a terminal of 60 columns."""
_QUOTED = [f"{side}_{part}" for side in wording.SIDE_NAMES.values() for part in ("quote", "author", "source")]
_COLUMNS = ["aspect", "synonyms", "people", "praise", "criticism", *_QUOTED, "is_minimum"]


def render(survey: Survey, form: AspectsFormat) -> Result:
    match form:
        case AspectsFormat.TEXT:
            return Page(list(_lines(survey)))
        case AspectsFormat.JSON:
            return saved.document(FORMAT, VERSION, saved.keys_of(survey))
        case AspectsFormat.CSV:
            return [Sheet("Aspects", _COLUMNS, list(map(_row, survey.aspects)))]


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
        count = f"  {wording.out_of(Count(aspect.people, survey.people, is_minimum=aspect.is_minimum))}"
        also = f" · also {one_line(', '.join(aspect.synonyms))}" if aspect.synonyms else ""
        yield Line(Text.assemble(words(aspect.name, "bold"), (count + also, "dim")))
        for sentiment, side in aspect.sides.items():
            for best in side.quotes[:1]:
                yield Line(credited(best), Text(f"  {SIGNS[sentiment]} ", COLOURS[sentiment]))
        yield Line()
    yield Line(words(survey.read, "dim"))


def _row(aspect: Aspect) -> Row:
    names = [aspect.name, ", ".join(aspect.synonyms)]
    counts = [aspect.people, aspect.praise.people, aspect.criticism.people]
    cells = [*names, *counts, *_best(aspect.praise), *_best(aspect.criticism), aspect.is_minimum]
    return dict(zip(_COLUMNS, cells, strict=True))


def _best(side: Side) -> list[str]:
    if not side.quotes:
        return ["", "", ""]
    best = side.quotes[0]
    return [best.text, best.document.author or "", origins.whereabouts(best.document)]
