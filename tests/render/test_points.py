import csv
import io
import json
from dataclasses import replace

import lxml.html
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from blogsum import BlogsumError
from blogsum.render import destination, html, outline, segments
from blogsum.render.formats import OF_POINTS, Format
from blogsum.render.lines import Page
from blogsum.render.points import render
from blogsum.render.spreadsheets import MAX_COLUMNS, Sheet, Tables, as_csv, as_workbook
from blogsum.tally import InSegment, Segment
from tests.render.tallies import zorb_tally


def divided(tally, by, sizes, people=1):
    own = tuple(InSegment(min(people, size), size) for size in sizes.values())
    return replace(
        tally,
        by=by,
        segments=tuple(Segment(*pair) for pair in sizes.items()),
        points=tuple(replace(point, segments=own) for point in tally.points),
        themes=tuple(replace(theme, segments=own) for theme in tally.themes),
    )


def test_text_leads_with_the_differences_and_sets_a_theme_over_its_points(counted):
    assert render(counted, Format.TEXT).plain.splitlines() == [
        "What people say of Zorb",
        "Looking for criticism, praise and wishes about Zorb. No topic was given, so “Zorb” was taken.",
        "",
        "Differences by model",
        outline.MARKS_KEY,
        "  model: Mini",
        "    ▲ criticism 3 of 40 people (8%), against 3% of all",
        "      1. The hinge broke.",
        "  model: Maxi",
        "    ▼ criticism 0 of 60 people (0%), against 3% of all",
        "      1. The hinge broke.",
        "",
        "Theme: build",
        f"     criticism {'█' * 24} 4 of 100 people (4%)",
        f"  1. criticism {'▆' * 18} 3 of 100 people (3%)",
        "     The hinge broke. (a.csv, row 2)",
        f"  3. criticism {'▆' * 6} 1 of 100 people (1%)",
        "     The base wobbles. (a.csv, row 7)",
        "",
        f"  2. praise    {'▆' * 12} 2 of 100 people (2%)",
        "     The light is lovely. (a.csv, row 5)",
        "",
        "Percent of the people in each model",
        "− criticism, + praise.",
        f"{'':68} Mini  Maxi",
        f"{'people':68}   40    60",
        f"{'− Theme: build':68}    8     2",
        f"{'  − 1. The hinge broke.':68}    8▲    0▼",
        f"{'  − 3. The base wobbles.':68}    0     2",
        f"{'+ 2. The light is lovely.':68}    2     2",
        "",
        "In no point: 94 of 100 people (94%)",
        "Read 100 documents.",
    ]


@pytest.mark.parametrize(("members", "unplaced"), [(True, False), (False, True)])
def test_people_are_listed_on_request(counted, members, unplaced):
    text = render(counted, Format.TEXT, members, unplaced).plain
    assert ("• My hinge squeaks. (a.csv, row 4)" in text, "• It came on Monday." in text) == (
        members,
        unplaced,
    )


def test_a_claim_has_arguments_for_and_against_and_minimums_bound_the_rest(counted, answer):
    points = tuple(replace(point, is_minimum=True) for point in counted.points)
    argued = replace(counted, question=replace(answer.question, claim="Lamps are good"), points=points)
    text = render(argued, Format.TEXT).plain
    assert "1. against" in text and "2. for" in text and "criticism" not in text
    assert "at least 3 of 100" in text and "In no point: at most 94 of 100" in text


@pytest.mark.parametrize("form", OF_POINTS)
def test_no_points_is_a_result(counted, form, all_text):
    empty = replace(counted, points=(), themes=(), topic="")
    assert "94" in all_text(render(empty, form))


@given(
    st.dictionaries(st.text("ab 猫", min_size=1, max_size=70), st.integers(1, 10**6), min_size=1, max_size=32)
)
def test_any_segments_fit_80_columns(counted, sizes):
    lines = Page(list(segments.shares(divided(counted, "model", sizes)))).plain.splitlines()
    table = lines[next(at for at, line in enumerate(lines) if line.startswith("people")) - 1 :]
    assert max(map(cell_len, table)) <= 80
    shown = [size for line in table if line.startswith("people") for size in line.split()[1:]]
    assert shown == [f"{size:,}" for size in sizes.values()]


@pytest.mark.parametrize("months", [2, 12, 40, 200])
def test_a_trend_fits_80_columns_and_names_its_start(counted, months):
    sizes = {f"{2001 + at // 12}-{at % 12 + 1:02}": 20 for at in range(months)}
    _, _, _, *lines = Page(list(segments.shares(divided(counted, "Month", sizes)))).plain.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[0].index("2001-01") == lines[1].index("█")
    assert any("Percent of" in line for line in lines) == (months <= 12)


def test_a_trend_shows_gaps_and_is_scaled_by_its_larger_periods(counted):
    tally = divided(
        counted, "month", {"2024-11": 20, "2024-12": 1, "2025-01": 40, "2025-06": 20, "(not given)": 9}
    )
    assert outline.timeline(tally) == [0, 1, 2, None, 3]
    [line, _] = (own for own in render(tally, Format.TEXT).plain.splitlines() if "+ 2." in own)
    assert line.split()[-5:] == ["█" * 7, "█" * 7, "▄" * 7, "█" * 7, "5%"]
    columns = lxml.html.fromstring(html.tally_document(tally)).xpath("//*[@class='columns']")[0]
    assert [own.get("style") for own in columns] == [
        "--share: 1.0",
        "--share: 1",
        "--share: 0.5",
        None,
        "--share: 1.0",
    ]
    assert not outline.timeline(replace(tally, by="model"))


def test_the_page_opens_with_a_title_and_a_chart_and_stands_alone(counted):
    source = html.tally_document(counted)
    page = lxml.html.fromstring(source)
    title, _, chart = page.find(".//section")
    assert title.text == page.findtext(".//title") == "What people say of Zorb"
    assert chart.xpath(".//*[@class='bar']/@style") == [f"--share: {own}" for own in (1.0, 0.667, 0.333)]
    assert [cell.text for cell in page.xpath("//td[@class='marked']")] == ["8▲", "0▼"]
    assert {address[1:] for address in page.xpath("//a/@href")} == set(page.xpath("//@id"))
    assert not page.xpath("//*[@src] | //link | //script") and "url(" not in source
    assert "My hinge squeaks." in source and "It came on Monday." in source


def test_a_page_lists_everyone_on_request(counted):
    crowded = replace(counted, unplaced=counted.unplaced * 60)
    assert "and 10 others" in html.tally_document(crowded)
    assert html.tally_document(crowded, unplaced=True).count("It came on Monday.") == 60


def test_a_notebook_shows_a_tally():
    fragment = lxml.html.fromstring(zorb_tally()._repr_html_())
    assert fragment.findtext(".//h1") == "What people say of Zorb"
    assert all(name.startswith("blogsum-") for name in fragment.xpath("//@id"))


def test_json_has_every_count_and_sentence_but_no_other_column(counted):
    source = render(counted, Format.JSON)
    keys = json.loads(source)
    hinge = keys["points"][0]
    assert (keys["format"], keys["version"], keys["in_no_point"]["share"]) == ("blogsum-points", 1, 0.94)
    assert (hinge["people"], hinge["share"], hinge["theme"], len(hinge["members"])) == (3, 0.03, "build", 3)
    assert [own["difference"] for own in hinge["segments"]] == [1, -1]
    assert "007" not in source


def test_a_workbook_leads_back_to_the_source_rows(counted):
    book = openpyxl.load_workbook(io.BytesIO(render(counted, Format.XLSX, unplaced=True)))
    points, people, themes, _ = (
        [dict(zip(next(sheet.values), row, strict=True)) for row in sheet.values][1:] for sheet in book
    )
    assert [(row["point"], row["people"], row["theme_people"]) for row in points] == [
        (1, 3, 4),
        (2, 2, None),
        (3, 1, 4),
    ]
    assert [points[0][f"Mini: {name}"] for name in ("share", "difference", "of")] == [0.075, "higher", 40]
    assert [row["point"] for row in people] == [1, 1, 1, 2, 2, 3, None]
    assert people[1].items() >= {
        "sentence": "The hinge is loose.", "id": "a.csv#3", "source": "a.csv", "location": "row 3",
        "start": 6, "end": 25, "date": "2025-01-31", "rating": 2, "order": "007",
        "side": "criticism", "side (field)": "left",
    }.items()  # fmt: skip
    assert (themes[0]["theme"], themes[0]["Maxi: people"]) == ("build", 1)


def test_sheets_mark_the_sizes_of_segments_only_where_they_are_estimates(counted, all_text):
    sampled = replace(counted, points=tuple(replace(point, margin=0.02) for point in counted.points))
    tables = render(sampled, Format.CSV)
    points, _, themes = tables.sheets
    assert all(row["Mini: of"] == 40 and row["Mini: of_is_estimate"] for row in (*points.rows, *themes.rows))
    assert "sizes of the segments are estimates" in tables.notes[-1]
    assert "estimate" not in all_text(render(counted, Format.CSV))


def test_csv_is_two_files_side_by_side(counted, tmp_path):
    said = destination.save(render(counted, Format.CSV), tmp_path / "a.csv", [])
    assert said == f"Wrote {tmp_path / 'a.csv'} and {tmp_path / 'a-people.csv'}."
    for name, numbers in (("a.csv", "123"), ("a-people.csv", "111223")):
        text = (tmp_path / name).read_text("utf-8")
        assert text.startswith("\ufeff")
        assert [row["point"] for row in csv.DictReader(io.StringIO(text[1:]))] == list(numbers)


def test_a_column_of_prices_is_all_numbers_that_show_as_they_were_written(counted):
    prices = ["12.50", "19.99", "10.00", "0.125", "-3", "0"]
    said = counted.unplaced[0]
    unplaced = tuple(replace(said, document=replace(said.document, fields={"price": own})) for own in prices)
    tally = replace(counted, points=(), themes=(), unplaced=unplaced)
    book = openpyxl.load_workbook(io.BytesIO(render(tally, Format.XLSX, unplaced=True)))
    *_, (_, *cells) = book["People"].columns
    assert [cell.value for cell in cells] == list(map(float, prices))
    assert [cell.number_format for cell in cells] == ["0.00"] * 3 + ["0.000"] + ["General"] * 2
    people = as_csv(render(tally, Format.CSV, unplaced=True).sheets[1])
    assert [row["price"] for row in csv.DictReader(io.StringIO(people))] == prices


def test_sheets_name_the_sides_of_a_claim_as_the_terminal_does(counted, answer):
    argued = replace(counted, question=replace(answer.question, claim="Lamps are good"))
    sides = [{row["side"] for row in sheet.rows} for sheet in render(argued, Format.CSV).sheets]
    assert sides == [{"for", "against"}, {"for", "against"}, {"against"}]


@pytest.mark.parametrize(
    ("question", "is_told"), [("Why is the zorb's arm bad?", False), ("Is it absorbent?", True)]
)
def test_a_topic_that_the_question_names_was_not_taken(counted, answer, question, is_told):
    tally = replace(counted, question=replace(answer.question, text=question))
    assert ("“Zorb” was taken" in render(tally, Format.TEXT).plain) == is_told


def test_a_table_of_segments_shows_0_only_for_nobody(counted):
    sizes = {"Mini": 200, "Maxi": 2000}
    table = render(divided(counted, "model=", sizes), Format.TEXT).plain.partition("in each model\n")[2]
    assert table.count("<1") == len(sizes) * len(outline.rows(counted))


def test_a_sheet_that_excel_cannot_hold_is_refused():
    with pytest.raises(BlogsumError, match="too large for Excel"):
        as_workbook(Tables([Sheet("People", list(map(str, range(MAX_COLUMNS + 1))), [])], []))
