"""Markup in a post, a title, an author or an address stays text in every format."""

import csv
import io
import json
import re
from dataclasses import replace

import lxml.html
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.console import Console

from blogsum.render import aspects, html, markdown, origins, points, saved, summaries, text
from blogsum.render.formats import Format
from blogsum.render.records import Figure, Origin, Survey
from blogsum.render.spreadsheets import Sheet, Tables, as_csv, as_workbook
from blogsum.text.printable import as_cell, as_json, as_markdown, one_line

MARKUP = (
    '=1+1 [bold]a[/bold] [/] :smile: <script>b</script> "><img src=c> &amp; **d** _e_ `f` ~~g~~ '
    "![h](javascript:i) {{ 7*7 }} \x1b[2J \x9b \u202e \x07 \n\n# j"
)
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture(scope="module")
def hostile(answer):
    origin = Origin(*[MARKUP] * 6, url="javascript:alert(1)", fields={MARKUP: MARKUP})
    figure = Figure(1, 3, label=MARKUP)
    own = {"text": MARKUP, "before": MARKUP, "after": MARKUP, "document": origin, "triplets": ()}
    other = replace(answer.runners_up[0], **own)
    side = replace(answer.aspects[0].criticism, quotes=(other,))
    return replace(
        answer,
        question=replace(answer.question, text=MARKUP, topic=MARKUP),
        quotes=(replace(answer.quotes[0], **own, heading=MARKUP, supporters=(other,), counterpart=figure),),
        figures=(figure,),
        runners_up=(other,),
        aspects=(replace(answer.aspects[0], name=MARKUP, synonyms=(MARKUP,), criticism=side),),
        lexicon=MARKUP,
        skipped=(MARKUP,),
    )


@pytest.fixture
def survey(hostile):
    return Survey(MARKUP, MARKUP, 3, hostile.aspects)


@pytest.fixture
def hostile_tally(hostile, counted):
    point, theme, people = counted.points[0], counted.themes[0], hostile.points[0].members
    return replace(
        counted,
        topic=MARKUP,
        by=MARKUP,
        segments=tuple(replace(segment, name=MARKUP) for segment in counted.segments),
        themes=(replace(theme, label=MARKUP),),
        points=(replace(point, label=MARKUP, theme=MARKUP, members=people),),
        unplaced=people,
    )


def test_in_a_terminal(hostile, survey, hostile_tally):
    listed = points.render(hostile_tally, Format.TEXT, True, True)
    for page in (text.page([hostile], explain=True), aspects.render(survey, Format.TEXT), listed):
        console = Console(file=io.StringIO(), force_terminal=True, color_system="standard", width=110)
        console.print(page)
        unstyled = re.sub(r"\x1b\[[\d;]*m", "", console.file.getvalue())
        assert "[bold]a[/bold] [/] :smile:" in unstyled
        assert not CONTROL.search(unstyled + page.plain)
        assert one_line(MARKUP) in page.plain


def test_in_a_page(hostile, hostile_tally):
    pages = {html.document([hostile], explain=True): "", html.tally_document(hostile_tally): "1. "}
    for source, number in pages.items():
        page = lxml.html.fromstring(source)
        assert not page.xpath("//script | //img | //a[not(starts-with(@href, '#'))]")
        assert page.xpath("//blockquote")[0].text_content().startswith(number + one_line(MARKUP))
        assert not CONTROL.search(source)


def test_in_markdown(hostile):
    source = markdown.document([hostile], explain=True)
    page = lxml.html.fromstring(MARKDOWN.render(source))
    assert {node.tag for node in page.iterdescendants()} == {
        "h1",
        "h2",
        "p",
        "ul",
        "ol",
        "li",
        "em",
        "strong",
    }
    assert [node.text for node in page.iter("strong")] == [f"{one_line(MARKUP)}:"]
    assert page.findtext("h1") == one_line(MARKUP)
    assert not CONTROL.search(source)


def test_in_json(hostile):
    source = saved.dumps([hostile])
    assert json.loads(source)["quotes"][0]["text"] == MARKUP
    assert not CONTROL.search(source)


def test_in_a_spreadsheet(survey):
    _, row = csv.reader(io.StringIO(as_csv(*aspects.render(survey, Format.CSV).sheets)))
    assert row.count("'" + one_line(MARKUP)) == 4


def test_in_the_sheets_of_points_and_people(hostile, hostile_tally):
    sheets = [
        *summaries.render([hostile], Format.CSV).sheets[:2],
        *points.render(hostile_tally, Format.CSV).sheets[:2],
    ]
    for sheet in sheets:
        cells = [cell for row in csv.reader(io.StringIO(as_csv(sheet))) for cell in row]
        assert "'" + one_line(MARKUP) in cells
        assert not any(cell.startswith("=") or CONTROL.search(cell) for cell in cells)


@pytest.mark.parametrize(
    "cell",
    [MARKUP, "{=1+1}", "https://a.example/", "007", "<r><t>a</r>", "_x0041_", "\ufffe", "😀" * 20_000],
    ids=lambda cell: ascii(cell[:12]),
)
def test_in_a_workbook(cell):
    sheet = openpyxl.load_workbook(
        io.BytesIO(as_workbook(Tables([Sheet("A", [], [{cell: cell}])], [])))
    ).active
    for (read,) in sheet.rows:
        assert (read.data_type, read.hyperlink) == ("s", None)
        assert read.value.replace("_xFFFE_", "\ufffe") == one_line(cell)[: 32_767 // 2]


@pytest.mark.parametrize("cell", ["=1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n=1", "＝1", "a;=1", 'a;"=1'])
def test_no_cell_is_a_formula(cell):
    assert as_cell(cell).split(";")[-1].startswith("'")


@pytest.mark.parametrize(
    ("url", "link"),
    [
        ("javascript:alert(1)", None),
        (" JavaScript://https://a.example/%0Aalert(1)", None),
        ("data:text/html,x", None),
        ("file:///etc/hosts", None),
        ("https://a.example/\x1b\\", None),
        ("https://a.example/é(1)\"<b>'", "https://a.example/%C3%A9%281%29%22%3Cb%3E%27"),
        ("HTTP://a.example/?a=1&b=%20#c", "HTTP://a.example/?a=1&b=%20#c"),
    ],
)
def test_only_web_addresses_become_links(url, link):
    assert origins.web_link(Origin("1", None, None, None, None, None, url)) == link


@given(st.text("ab1 .)-+=#*_`~[]()!<>&|\\:/\n", min_size=1).filter(str.strip))
def test_markdown_shows_any_text_as_it_is(words):
    (item,) = lxml.html.fromstring(MARKDOWN.render(f"- {as_markdown(words)}"))
    assert (item.text, len(item)) == (one_line(words), 0)


@given(st.text())
def test_json_reads_back_as_it_was(words):
    assert json.loads(as_json(words)) == words
    assert not CONTROL.search(as_json(words))
