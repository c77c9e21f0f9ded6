"""Results as tables. Beside that of the points stands one with a row for each person and point."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from blogsum.counts import Count
from blogsum.render import origins, outline, wording
from blogsum.render.records import Answer, Aspect, Counted, Passage, Point, Question, Survey, Tally
from blogsum.render.spreadsheets import Row, Share, Sheet, Tables

_COUNT = ("people", "of", "share", "margin", "is_minimum", "count")
_ORIGIN = ("author", "source", "location", "id", "url", "title", "date")
_POINT = ("point", "side", "quote", *_COUNT, *_ORIGIN[:3])
_PERSON = ("point", "side", "quote", "sentence", *_ORIGIN, "start", "end")
_OWN_COLUMNS = {"question", "theme", *_PERSON}
_DIFFERENCES = {1: "higher", -1: "lower", 0: None}
_ESTIMATED_SIZES = "The counts and the sizes of the segments are estimates from a sample."
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,8})(?:\.\d{1,6})?", re.ASCII)
"""One that a spreadsheet can show as it was written, unlike "007" or a long order number."""
_QUOTED = [f"{side}_{part}" for side in wording.SIDE_NAMES.values() for part in ("quote", "author", "source")]
_ASPECT = ("aspect", "synonyms", "people", "praise", "criticism", *_QUOTED, "is_minimum")


def of_tally(tally: Tally, unplaced: bool = False) -> Tables:
    themes = {(theme.label, theme.side): theme.people for theme in tally.themes}
    points = [
        {
            **_point(point, tally.question),
            "theme": point.theme,
            "theme_people": themes.get((point.theme or "", point.side)),
            **_segments(point, tally),
        }
        for point in tally.points
    ]
    people = [row for point in tally.points for row in _members(point, tally.question, theme=point.theme)]
    people += map(_person, tally.unplaced if unplaced else ())
    by_theme = [
        {
            "theme": theme.label,
            "side": wording.side_name(theme.side, tally.question),
            **_count(theme),
            **_segments(theme, tally),
        }
        for theme in tally.themes
    ]
    about = [wording.title(tally), wording.scope(tally), wording.in_no_point(tally), tally.read]
    about += (f"{own.label}: {wording.share(own)}" for own in tally.figures)
    if tally.segments and outline.is_estimated(tally):
        about.append(_ESTIMATED_SIZES)
    sheets = [
        Sheet("Points", [*_POINT, "theme", "theme_people"], points),
        Sheet("People", ["theme", *_PERSON], people),
        Sheet("Themes", ["theme", "side", *_COUNT], by_theme),
    ]
    return Tables(sheets, [*about, *tally.skipped, *tally.notices])


def of_answers(answers: Sequence[Answer]) -> Tables:
    points: list[Row] = []
    people: list[Row] = []
    about = []
    for answer in answers:
        asked = answer.question.text
        points += ({"question": asked, "heading": own.label, **_count(own)} for own in answer.figures)
        for point, quote in zip(answer.points, answer.quotes, strict=True):
            other = quote.counterpart
            compared = {"counterpart": other.label, **_count(other, "counterpart_")} if other else {}
            points.append(
                {"question": asked, "heading": quote.heading, **_point(point, answer.question), **compared}
            )
            people += _members(point, answer.question, question=asked)
        about += [asked, wording.understood(answer.question), wording.settings(answer), *answer.notices]
    about += dict.fromkeys(line for answer in answers for line in (answer.read, *answer.skipped))
    sheets = [
        Sheet("Points", ["question", "heading", *_POINT], points),
        Sheet("People", ["question", *_PERSON], people),
    ]
    return Tables(sheets, about)


def of_survey(survey: Survey) -> Tables:
    sheet = Sheet("Aspects", _ASPECT, list(map(_aspect, survey.aspects)))
    return Tables([sheet], [survey.read, *wording.caveats(survey.aspects)])


def _aspect(aspect: Aspect) -> Row:
    row = {"aspect": aspect.name, "synonyms": ", ".join(aspect.synonyms), "people": aspect.people}
    for sentiment, side in aspect.sides.items():
        name = wording.SIDE_NAMES[sentiment]
        row[name] = side.people
        for best in side.quotes[:1]:
            row[f"{name}_quote"], row[f"{name}_author"] = best.text, best.document.author
            row[f"{name}_source"] = origins.whereabouts(best.document)
    return {**row, "is_minimum": aspect.is_minimum}


def _count(count: Count, prefix: str = "") -> Row:
    shares = (Share(round(share, 4)) for share in (count.share, count.margin))
    cells = (count.people, count.of, *shares, count.is_minimum, wording.share(count))
    return {prefix + column: cell for column, cell in zip(_COUNT, cells, strict=True)}


def _named(point: Point, asked: Question | None) -> Row:
    return {"point": point.number, "side": wording.side_name(point.side, asked), "quote": point.label}


def _point(point: Point, asked: Question | None) -> Row:
    origin = point.members[0].document
    return {**_named(point, asked), **_count(point), **{name: getattr(origin, name) for name in _ORIGIN[:3]}}


def _segments(row: Counted, tally: Tally) -> Row:
    """One measure after another, so that the shares stand side by side for a chart."""
    counts = [
        {**_count(own), "difference": _DIFFERENCES[own.difference], "of_is_estimate": True}
        for own in row.segments
    ]
    measures = ["share", "difference", "people", "of"]
    if outline.is_estimated(tally):
        measures += ["margin", "of_is_estimate"]
    return {
        f"{segment.name}: {measure}": count[measure]
        for measure in measures
        for segment, count in zip(tally.segments, counts, strict=True)
    }


def _members(point: Point, asked: Question | None, **more: object) -> Iterator[Row]:
    return ({**more, **_named(point, asked), **_person(member)} for member in point.members)


def _person(passage: Passage) -> Row:
    origin = passage.document
    own = {"sentence": passage.text, "start": passage.start, "end": passage.end}
    fields = {  # A rating must be a number to be sorted or averaged.
        f"{name} (field)" if name in _OWN_COLUMNS else name: Decimal(value)
        if _NUMBER.fullmatch(value)
        else value
        for name, value in origin.fields.items()
    }
    return {**own, **{name: getattr(origin, name) for name in _ORIGIN}, **fields}
