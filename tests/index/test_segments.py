"""Columns, and --where, on files and on an index of them."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from blogsum import BlogsumError, Document, read
from blogsum.index import Index, build
from blogsum.reading import Options
from blogsum.session import open_session

ROWS = """author,date,Rating,"Kind of ""lamp"".é",text
Ann,2024-01-31,1,Black  Dot,The Zorb hums.
Bob,2024-02-01,2.0,Show,The Zorb broke.
Cy,2023-02-01,5,black dot,The Zorb glows.
Di,,,Spot,The Zorb is red.
"""
KIND = 'kind of "lamp".É'


@pytest.fixture
def index(write):
    build("a.db", write("a.csv", ROWS), write("post.txt", "My Zorb is old."))
    return Index("a.db")


def authors(documents):
    return [document.author for document in documents]


def test_an_index_keeps_all_that_a_document_has(write, monkeypatch):
    document = Document(
        "a", "Pros\n\nIt is red.", "a.txt", author_id="7", fields={"\ud83d": "é\udc80\0"}, labels=("Pros",)
    )
    monkeypatch.setattr("blogsum.reading.streaming.read_file", lambda file, options: [document])
    build("a.db", write("a.txt", "x"))
    assert [asdict(one) for one in (*read("a.db"), *Index("a.db").retrieve())] == [asdict(document)] * 2
    assert Index("a.db").retrieve(where="\ud83d!=x") == [document]


@pytest.mark.parametrize(
    ("where", "wanted"),
    [
        ("rating<=2", ["Ann", "Bob"]),
        ("rating=2", ["Bob"]),
        ("rating!=2", ["Ann", "Cy"]),
        (f"{KIND}=Black Dot", ["Ann", "Cy"]),
        ([f"{KIND}=black dot", f"{KIND}=show", "rating<5"], ["Ann", "Bob"]),
        ("author=ann", ["Ann"]),
        ("date<=2024-01", ["Ann", "Cy"]),
        (["year=2024", "month!=2024-01"], ["Bob"]),
        ("source=post.txt", [None]),
    ],
)
def test_files_and_their_index_give_the_same_segment(index, where, wanted):
    assert authors(read("a.csv", "post.txt", where=where)) == wanted
    assert authors(read("a.db", where=where)) == wanted
    assert authors(index.retrieve("Zorb", where=where)) == wanted


def test_a_segment_that_only_says_it_is_still_on_its_files_topic(write):
    build("a.db", write("a.csv", "rating,text\n5,I love the Zorb.\n1,It broke in a week.\n"))
    assert [one.text for one in Index("a.db").retrieve("Zorb", where="rating=1")] == ["It broke in a week."]


def test_all_that_is_left_out_is_accounted_for(index):
    assert read("a.csv", where="rating<=2").notices[1:3] == [
        "Skipped a.csv row 4: left out by --where rating<=2",
        "Skipped a.csv row 5: no 'rating' to compare with --where",
    ]
    found = index.retrieve("Zorb", where="rating<=2")
    assert found.total == 2
    assert found.notices[1:] == [
        "a.db: 2 documents: no 'rating' to compare with --where",
        "a.db: 1 document: left out by --where rating<=2",
    ]


@pytest.mark.parametrize(
    ("where", "message"),
    [("ratnig=1", "the fields are 'author', .*'Rating'"), ("rating=3", "are '1', '2.0', '5'")],
)
def test_a_segment_of_nothing_lists_what_there_is_and_loses_nothing(index, where, message):
    for attempt in (
        lambda: read("a.csv", where=where),
        lambda: index.retrieve("Zorb", where=where),
        lambda: open_session(["a.db"], Options(where=(where,)))("Zorb", None),
        lambda: build("a.db", "a.csv", where=where),
    ):
        with pytest.raises(BlogsumError, match=message):
            attempt()
    assert len(index) == 5


def test_conditions_limit_what_is_stored(index):
    assert build("a.db", "a.csv", where="rating<=2").documents == 3
    assert build("a.db", "a.csv", where="rating<=2").files_read == 0
    assert build("a.db", "a.csv").documents == 5


def test_what_read_prints_keeps_the_columns(write, run):
    table = write("a.csv", "user_id,rating,pros,cons\n7,1,It is bright and red.,It hums all night long.\n")
    [document] = read(write("saved.jsonl", run("read", table).stdout))
    assert [document] == read(table)
    assert all((document.author_id, document.fields, document.labels))


def test_the_command_takes_several_conditions(index, run):
    lines = run("read", "a.db", "--where", "rating<=2", "--where", f"{KIND}=Black Dot").stdout.splitlines()
    assert [json.loads(line)["author"] for line in lines] == ["Ann"]


@pytest.mark.parametrize("source", ["posts", "other.txt"])
def test_a_version_1_index_says_why_it_finds_nothing_until_it_gains_its_columns(write, source, assert_sound):
    shutil.copy(Path(__file__).parent / "version-1.db", "a.db")
    table = Path(write("posts/reviews.csv", "text,rating\nThe kettle leaks.,1\nIt is slow.,3\n")).resolve()
    status = table.stat()
    with closing(sqlite3.connect("a.db")) as connection, connection:  # As if it had read this very file.
        stamp = f"{[(status.st_size, status.st_mtime_ns, status.st_ctime_ns)]} []"
        connection.execute(
            "UPDATE files SET key = ?1, place = ?1, stamp = ?2 WHERE number = 1", [str(table), stamp]
        )
    assert authors(Index("a.db").retrieve(where="author=Ann")) == ["Ann"]
    for attempt in (read, lambda name, where: Index(name).retrieve(where=where)):
        with pytest.raises(BlogsumError, match="without their columns; `blogsum index`"):
            attempt("a.db", where="rating=1")
    write("other.txt", "It is new.")
    build("a.db", source)
    assert [one.text for one in Index("a.db").retrieve("kettle", where="rating=1")] == ["The kettle leaks."]
    assert_sound("a.db")
