import csv
import io
from dataclasses import replace

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from blogsum import Document, summarize
from blogsum.question import analyze_question
from blogsum.render import aspects, html, markdown, text, wording
from blogsum.render.formats import Format
from blogsum.render.marks import runs
from blogsum.render.recording import context
from blogsum.render.records import Aspect, Side, Survey
from blogsum.render.spreadsheets import as_csv
from blogsum.taste.triplets import Triplet


def shown(page, width, **options):
    console = Console(width=width, file=io.StringIO(), **options)
    console.print(page)
    return console.file.getvalue()


def test_plain_text_has_a_whole_quote_on_each_line(answer):
    assert text.page([answer]).plain.splitlines() == [
        "Why do people dislike the Zorb?",
        "Looking for criticism of Zorb.",
        "",
        "What they say",
        "  • The hinge is flimsy and loose. [1] (2 of 3 people)",
        "  • The battery of the Zorb is terrible. [2] (at least 1 of 3 people)",
        "",
        "13 of 250 words · consensus method · built-in lexicon",
        "",
        "Sources",
        "  [1] desk_goblin, “My lamp”, 2025-09-14 · https://desk-goblin.example/a",
        "  [2] b.csv, row 3",
        "",
        "Read 3 documents by 2 named authors from 2 sources.",
    ]


@pytest.mark.parametrize(("width", "beside"), [(20, False), (60, False), (160, True)])
def test_a_terminal_gets_every_word_within_its_width(answer, width, beside):
    page = text.page([answer], explain=True)
    lines = shown(page, width).splitlines()
    assert max(map(len, lines)) <= min(width, 110)
    assert any("[1]" in line and "2 of 3 people" in line for line in lines) == beside
    printed, plain = (sorted(set("".join(t.split())) - set("()")) for t in ("".join(lines), page.plain))
    assert printed == plain


def test_marks_and_links_outlive_the_colours(answer):
    printed = shown(text.page([answer]), 100, force_terminal=True, color_system="standard", no_color=True)
    assert "\x1b[1mhinge\x1b[0m is \x1b[4mflimsy\x1b[0m" in printed
    assert ";https://desk-goblin.example/a\x1b\\" in printed
    assert "31m" not in printed


@pytest.mark.parametrize("render", [lambda *a: text.page(*a).plain, markdown.document, html.document])
def test_explain_adds_scores_relations_slots_and_runners_up(answer, render):
    explained = render([answer], True)
    for part in ("polarity 0.58", "topic-opinion", "opinions", "Scored 0.41, but it repeats a quote."):
        assert part in explained
    assert "repeats a quote" not in render([answer], False)
    assert "Nothing answers this." in render([replace(answer, quotes=())], False)


def test_questions_share_their_sources(answer):
    page = text.page([answer, replace(answer, quotes=answer.quotes[::-1])]).plain
    assert page.count("terrible. [2]") == 2
    assert page.count("desk_goblin") == page.count("Read 3 documents") == 1


def test_the_report_stands_alone_and_its_citations_lead_somewhere(answer):
    source = html.document([answer, answer])
    page = lxml.html.fromstring(source)
    assert not page.xpath("//*[@src] | //link | //script")
    assert "url(" not in source and "@import" not in source
    inner = {address[1:] for address in page.xpath("//a/@href") if address.startswith("#")}
    assert inner == set(page.xpath("//@id"))
    folded = " ".join(fold.text_content() for fold in page.xpath("//article//details"))
    assert "I tighten it daily." in folded and "moth_magnet" in folded
    assert page.findtext(".//header") == "2 questions on Zorb"
    assert page.xpath("//*[@class='bar']/@style") == [f"--share: {own}" for own in (1.0, 0.5) * 2]


def test_notebook_fragments_keep_their_styles_and_ids_to_themselves():
    documents = [Document(id=1, text="I love the Zorb because it is bright.")]
    first, second = (
        lxml.html.fromstring(html.fragment(summarize(documents, question=question, method="olist")))
        for question in ("Why do people like the Zorb?", "What do people think of the Zorb?")
    )
    assert "I love the Zorb because it is bright." in first.text_content()
    assert not set(first.xpath("//@id")) & set(second.xpath("//@id"))
    rules = [line.strip() for line in first.findtext("style").splitlines() if "{" in line]
    assert all(rule.startswith((".blogsum", "@")) for rule in rules)


@pytest.mark.parametrize(
    ("question", "sought"),
    [
        ("Why do people like the Zorb?", "praise of Zorb"),
        ("Why do people prefer Blix to Zorb?", "reasons to prefer Blix to Zorb"),
        ("Why is Blix worse than Zorb?", "reasons to prefer Zorb to Blix"),
        ("What do people want from the Zorb?", "wishes and suggestions about Zorb"),
        ("What do people think of the Zorb's battery?", "opinions of Zorb, on battery"),
    ],
)
def test_the_question_is_said_back_in_plain_words(question, sought):
    assert wording.understood(analyze_question(question)) == f"Looking for {sought}."


def test_aspects_as_text_and_as_a_table(answer):
    survey = Survey("Zorb", answer.read, answer.people, answer.aspects)
    page = aspects.render(survey, Format.TEXT).plain
    assert "light  1 of 3 people · also glow\n  + The light is lovely. (b.csv, row 3)" in page
    hinge, light = csv.DictReader(io.StringIO(as_csv(*aspects.render(survey, Format.CSV).sheets)))
    assert (hinge["praise"], hinge["criticism"], hinge["praise_quote"]) == ("0", "2", "")
    assert (light["praise_quote"], light["praise_source"]) == ("The light is lovely.", "b.csv, row 3")
    sampled = replace(survey, aspects=(replace(answer.aspects[0], is_minimum=True),))
    assert "at least 2 of 3 people" in aspects.render(sampled, Format.TEXT).plain
    assert "even sample" in aspects.render(sampled, Format.CSV).notes[-1]
    assert wording.NO_ASPECTS in aspects.render(replace(survey, aspects=()), Format.TEXT).plain


@given(st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9999)), min_size=1))
def test_bars_share_an_axis_and_fit_and_none_is_invisible(counts):
    found = [Aspect("x" * (a % 30), (), a + b, Side(a, ()), Side(b, ())) for a, b in counts]
    legend, *rows = (row.plain for row in aspects.chart(found))
    for aspect, row in zip(found, rows, strict=True):
        left, right = row.split("│")
        assert len(row) <= aspects.CHART_WIDTH
        assert len(left) == legend.index("│")
        assert ("▆" in left, "▆" in right) == (aspect.criticism.people > 0, aspect.praise.people > 0)


@given(st.text("ab.", max_size=20), st.lists(st.tuples(st.integers(-5, 30), st.integers(-5, 30)), max_size=4))
def test_marking_changes_no_word_wherever_the_spans_fall(sentence, spans):
    triplets = [Triplet("", "negative", "", span, span[::-1]) for span in spans]
    assert "".join(piece for piece, _ in runs(sentence, triplets)) == sentence


@given(st.text("ab \n"), st.text("ab \n"), st.integers(1, 10))
def test_context_is_the_text_that_touches_the_quote(before, after, reach):
    found = context(f"{before}Quote{after}", len(before), len(before) + len("Quote"), reach)
    assert before.endswith(found["before"]) and after.startswith(found["after"])
    assert max(len(found["before"]), len(found["after"])) <= reach
    assert found["more_after"] == (found["after"] != after)
