"""Indexes that an earlier release made."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from blogsum import BlogsumError, read
from blogsum.index import Index, build
from blogsum.reading import Skip
from blogsum.reading.page_job import Page

POSTS = {
    "draft.md": "---\ndraft: true\n---\nMy Zorb has a secret.",
    "kept.md": "The Zorb🙄 is loud.",
    "page.html": "<html><body><p>The Zorb+charger is as bright as ever.</p></body></html>",
    "rows.csv": "id,text\n1,The Zorb hums.\n2,The Zorb glows.\n",
}


@pytest.fixture
def damaged(write, tmp_path):
    """Release 0.1.0 indexed posts/ in lamps/old; in lamps/new, with a post and a row deleted and a post
    made a draft; and in lamps/restored. Only the folder that holds lamps/ is changed here."""
    shutil.copy(Path(__file__).parent / "version-1-damaged.db", "a.db")
    with closing(sqlite3.connect("a.db")) as connection, connection:
        connection.execute("UPDATE files SET key = ?1 || key, place = ?1 || place", [str(tmp_path)])
    for name, content in POSTS.items():
        write(f"posts/{name}", content)
    return "a.db"


def test_a_damaged_version_1_index_opens_whole_and_unchanged(damaged):
    before = Path(damaged).read_bytes()
    assert len(Index(damaged)) == 13
    assert {"My Zorb was sent back.", "My Zorb has a secret."} < {one.text for one in read(damaged)}
    assert Index(damaged).retrieve("leaks").matched
    assert Path(damaged).read_bytes() == before


@pytest.mark.parametrize("folder", [".", "tmp/lamps/restored"])
def test_a_damaged_version_1_index_is_mended_by_the_next_run(damaged, folder, monkeypatch, assert_sound):
    for name in (damaged, "posts"):
        os.renames(name, Path(folder, name))
    monkeypatch.chdir(folder)
    assert build(damaged, "posts").documents == 4
    assert read(damaged) == read("posts")
    assert build(damaged, "posts").files_read == 0
    assert_sound(damaged)


def test_it_is_mended_from_outside_the_working_folder_too(damaged, monkeypatch, tmp_path):
    os.renames("posts", "tmp/lamps/restored/posts")
    monkeypatch.chdir("tmp/lamps/restored")
    assert build(tmp_path / damaged, "posts").documents == 4


@pytest.mark.parametrize(("rows", "left"), [(POSTS["rows.csv"], 8), ("id,text\n1,It is another lamp.\n", 9)])
def test_a_version_1_original_that_is_still_there_gives_way_only_to_its_copy(damaged, write, rows, left):
    write("tmp/lamps/restored/posts/rows.csv", POSTS["rows.csv"])
    write("posts/rows.csv", rows)
    assert build(damaged, "posts/rows.csv").documents == left


def test_a_run_on_other_sources_keeps_all_and_makes_it_findable(damaged, write, assert_sound):
    assert Index(damaged).retrieve("charger").matched == 0
    assert build(damaged, write("new.txt", "It is new.")).documents == 14
    assert Index(damaged).retrieve("charger").matched
    assert_sound(damaged)


def test_an_upgrade_that_breaks_off_leaves_version_1_whole(damaged, monkeypatch):
    def interrupt(text):
        raise KeyboardInterrupt

    before = read(damaged), Index(damaged).retrieve("leaks")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("blogsum.index.search.searchable", interrupt)
        build(damaged, "posts")
    assert (read(damaged), Index(damaged).retrieve("leaks")) == before
    assert build(damaged, "posts").documents == 4


@pytest.fixture
def earlier_release(monkeypatch):
    @contextmanager
    def earlier_release():
        with monkeypatch.context() as patch:
            for module in ("stamps", "parts"):
                patch.setattr(f"blogsum.index.{module}.reader", lambda: "0.0.1")
            yield

    return earlier_release


@pytest.mark.parametrize("source", ["a.csv", "other.txt"])
def test_a_row_that_this_release_leaves_out_goes_though_its_file_is_unchanged(
    write, earlier_release, monkeypatch, source
):
    write("a.csv", "pros,cons\nIt is bright.,It is loud.\nIt is red.,It is secret.\n")
    write("other.txt", "It is new.")
    with earlier_release():
        assert build("a.db", "a.csv", text_field="cons").documents == 2
    monkeypatch.setattr("blogsum.reading.gathering.is_foreign", lambda text: "secret" in text)
    build("a.db", source, **({"text_field": "cons"} if source == "a.csv" else {}))
    assert [one.own_text for one in read("a.db") if one.source == "a.csv"] == ["It is loud."]


def test_a_page_is_extracted_again(write, earlier_release, monkeypatch):
    with earlier_release():
        build("a.db", write("a.html", POSTS["page.html"]))
    monkeypatch.setattr(Page, "read", lambda page: [Skip(page.source, "a draft")])
    assert build("a.db", "a.html").documents == 0


@pytest.mark.parametrize(("error", "left"), [(BlogsumError("private"), 0), (OSError("no disk"), 1)])
def test_a_file_that_is_now_refused_goes_but_not_for_a_mishap(
    write, earlier_release, monkeypatch, error, left
):
    def refuse(file, options):
        raise error

    with earlier_release():
        build("a.db", write("a.txt", "It is secret."))
    monkeypatch.setattr("blogsum.reading.streaming.read_file", refuse)
    assert build("a.db", "a.txt").documents == left


def test_a_folder_that_is_now_passed_over_goes_unless_it_is_named(write, earlier_release):
    write("posts/a.txt", "It is bright.")
    with earlier_release():
        build("a.db", "posts", write("posts/_drafts/b.txt", "It is secret."))
    assert build("a.db", "posts").documents == 1
    build("a.db", "posts/_drafts/b.txt")
    assert build("a.db", "posts").documents == 2


def test_a_version_2_index_opens_whole_and_unchanged():
    stored = Path(__file__).parent / "version-2.db"
    shutil.copy(stored, "a.db")
    assert {one.text.strip() for one in read("a.db")} == {
        "The Zorb hums.",
        "The Zorb glows.",
        "The Zorb is loud.",
    }
    (found,) = Index("a.db").retrieve("Zorb", where=["rating<=2"])
    assert (found.text, found.author, found.fields["rating"]) == ("The Zorb hums.", "night_owl", "2")
    assert Path("a.db").read_bytes() == stored.read_bytes()
