import csv
import io
import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import openpyxl
import pytest

REVIEWS = """rating,model,email,review
1,Black Mini,ann@example.com,I hate the Zorb because its battery is terrible.
2,White Mini,bob@example.com,The battery of the Zorb is terrible and dies in an hour.
5,Black Maxi,cat@example.com,I love the Zorb because its light is wonderfully bright.
5,White Maxi,dan@example.com,The light of the Zorb is beautiful and bright.
"""


@pytest.fixture
def reviews(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reviews.csv").write_text(REVIEWS)
    return "reviews.csv"


def test_both_sides_are_listed_and_the_topic_is_named(cli, reviews):
    result = cli("points", reviews, "--by", "model=Mini,Maxi")
    assert result.code == 0
    for part in (
        "“Zorb” was taken",
        "criticism ▆",
        "praise    ▆",
        "in each model\n",
        "Mini  Maxi",
        "In no point",
    ):
        assert part in result.out
    assert "was taken" not in cli("points", reviews, "--topic", "Zorb").out


def test_a_question_and_a_condition_narrow_the_points(cli, reviews):
    asked = json.loads(cli("points", reviews, "-q", "Why do people like the Zorb?", "--format", "json").out)
    assert {point["side"] for point in asked["points"]} == {"praise"}
    low = json.loads(cli("points", reviews, "-t", "Zorb", "--where", "rating<=2", "--format", "json").out)
    assert (low["people"], {point["side"] for point in low["points"]}) == (2, {"criticism"})


@pytest.mark.parametrize("command", [["points"], ["summarize", "-q", "Why do people dislike the Zorb?"]])
def test_a_sheet_leads_back_to_the_rows_and_holds_no_contact(cli, reviews, tmp_path, command):
    assert "Wrote out.xlsx." in cli(*command, reviews, "-o", "out.xlsx").err
    header, *rows = openpyxl.load_workbook("out.xlsx")["People"].values
    source = list(csv.DictReader(io.StringIO(REVIEWS)))
    assert rows and "example.com" not in str(rows)
    for row in (dict(zip(header, row, strict=True)) for row in rows):
        own = source[int(row["location"].removeprefix("row ")) - 2]
        assert (row["sentence"], row["rating"]) == (own["review"], int(own["rating"]))
    assert "Wrote out.csv and out-people.csv." in cli(*command, reviews, "-o", "out.csv").err
    assert len((tmp_path / "out-people.csv").read_text("utf-8").splitlines()) == 1 + len(rows)


@pytest.mark.parametrize("command", [["points"], ["summarize", "-q", "What is wrong?"], ["aspects"]])
def test_a_result_names_the_conditions_that_its_people_meet(cli, reviews, command):
    assert "Only where" not in cli(*command, reviews).out
    narrowed = cli(*command, reviews, "--where", "rating<=2", "--where", "model!=a@b.org")
    assert "Only where rating<=2 and model!=•••••••." in narrowed.out


@pytest.mark.parametrize("command", [["points"], ["summarize", "-q", "What is wrong?"]])
def test_a_page_names_them_above_its_chart(cli, examples, command):
    page = cli(*command, examples / "posts", "--since", "2025-06", "--until", "2025", "--format", "html").out
    assert page.index("Only where date&gt;=2025-06 and date&lt;=2025.") < page.index("The largest points")


def test_a_pipe_gets_one_table(cli, reviews):
    points, people = (cli("points", reviews, "--format", "csv", *more) for more in ([], ["--members"]))
    assert points.out.startswith("point,side,quote,people,") and "“Zorb” was taken" in points.err
    assert ",sentence," in people.out.splitlines()[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--by", "colour"], "They have: rating, model"),
        (["-q", " "], "question is empty"),
        (["-o", "reviews.csv"], "among the inputs"),
        (["-o", "points.md"], "No format goes with"),
        (["--format", "xlsx"], "needs a file"),
        (["--format", "markdown"], "text, json, html, csv, xlsx"),
        (["--by", "rating", "--by", "model"], "one --by at a time"),
        (["-q", "What is liked?", "-q", "What is wrong?"], "one --question at a time"),
    ],
)
def test_bad_use_gets_one_message(cli, reviews, options, cause):
    result = cli("points", reviews, *options)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_a_terminal_sees_progress_and_then_the_error(reviews):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "blogsum", "points", reviews, "--by", "colour"]
    process = subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    seen = b""
    with suppress(OSError):  # Linux ends a terminal with an error.
        while more := os.read(screen, 1 << 16):
            seen += more
    os.close(screen)
    assert process.wait() == 2
    progress, _, error = seen.decode().partition("blogsum: ")
    assert "Counting the points" in progress and "Reading" in progress
    assert "colour" in error and "\x1b" not in error
