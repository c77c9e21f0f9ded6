import csv
import json

import openpyxl
import pytest

SUSHI = "The sushi was good because it was fresh."


def test_tag_shows_relations_with_spans_triplets_and_the_tree(cli):
    out = cli("tag", "--topic", "sushi", SUSHI, "--tree").out
    assert "contingency (reason) 19–39 “because it was fresh”" in out
    assert "(sushi, positive, good)" in out
    assert "was ROOT" in out


@pytest.mark.parametrize(
    ("rules", "triplet"),
    [
        ("refined", "(sushi, positive, good)"),
        ("highest-node", "(The sushi, positive, good)"),
        ("sentiment-search", "(The sushi, positive, was pretty good)"),
    ],
)
def test_tag_shows_triplets_by_the_rules_asked_for(cli, rules, triplet):
    assert triplet in cli("tag", "The sushi was pretty good.", "--rules", rules).out


def test_tag_names_the_winner_of_a_comparison(cli):
    assert "Python over Perl" in cli("tag", "Perl is uglier than Python.").out


def test_tag_reads_standard_input_and_writes_json(cli):
    text = f"{SUSHI} The café is better than the bar."
    first, second = json.loads(cli("tag", "-", "--format", "json", "--tree", stdin=text.encode("utf-16")).out)
    assert "contingency" in first["relations"]
    assert (first["triplets"][0]["target"], first["triplets"][0]["target_span"]) == ("sushi", [4, 9])
    assert text[second["start"] : second["end"]] == second["text"]
    assert "café" in second["preferences"][0]["winner"]
    assert sum(first["tree"][0]["sentiment"].values()) == pytest.approx(1, abs=0.01)


def test_tag_keeps_markup_as_text(cli):
    out = cli("tag", "The [bold] lamp that we bought is \x1b nice and it lights the desk well.", "--tree").out
    assert "The [bold] lamp that we bought is \\x1b nice" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(("text", "cause"), [(" ", "empty"), ("-", "empty"), ("caf\udce9", "UTF-8")])
def test_tag_refuses_what_is_no_text(cli, text, cause):
    result = cli("tag", text)
    assert result.code == 2
    assert cause in result.err


def test_aspects_agree_in_every_format(cli, examples, tmp_path):
    command = ("aspects", examples / "posts", "--limit", 8)
    found = json.loads(cli(*command, "--format", "json").out)["aspects"]
    cli(*command, "--output", tmp_path / "aspects.csv")
    with (tmp_path / "aspects.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    assert len(found) == 8
    cli(*command, "--output", tmp_path / "aspects.xlsx")
    _, *cells = openpyxl.load_workbook(tmp_path / "aspects.xlsx")["Aspects"].values
    assert [row[0] for row in cells] == [aspect["name"] for aspect in found]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["aspects.csv", "aspects.xlsx"]
    assert [(row["aspect"], int(row["criticism"])) for row in rows] == [
        (aspect["name"], aspect["criticism"]["people"]) for aspect in found
    ]
    hinge = next(aspect for aspect in found if aspect["name"] == "hinge")
    assert hinge["criticism"]["people"] > hinge["praise"]["people"]
    out = cli(*command).out
    assert "▆│" in out
    assert f"− {' '.join(hinge['criticism']['quotes'][0]['text'].split())}" in out


def test_view_refuses_a_pipe_a_newer_summary_and_a_question_to_a_summary(cli, examples, tmp_path):
    newer = tmp_path / "summary.json"
    newer.write_text('{"format": "blogsum-summary", "version": 99}')
    refusals = {
        "needs a terminal": [examples / "posts"],
        "word limit": [examples / "posts", "--words", 0],
        "Upgrade blogsum": [newer],
        "is a saved summary": [newer, "-q", "Why do people like the Zorb?"],
    }
    for cause, arguments in refusals.items():
        result = cli("view", *arguments)
        assert result.code == 2
        assert cause in result.err
