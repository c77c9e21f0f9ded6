import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from blogsum import BlogsumError, Document, read
from blogsum.index import Index, build
from blogsum.index.store import Store
from blogsum.index_file import reading

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

# Dies as by kill -9, just before its Nth statement that commits, or that changes the kind of journal.
DIES = """
import os, sqlite3, sys
import blogsum.index.parts
from blogsum.index import build, jobs

blogsum.index.parts.PART_BYTES = jobs.PART_BYTES = 2000
jobs.SMALL_TABLE, left, connect = 0, [int(sys.argv[1])], sqlite3.connect

def trace(statement):
    if "COMMIT" in statement or "journal_mode" in statement:
        left[0] -= 1
        if not left[0]:
            os._exit(9)

def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(trace)
    return connection

sqlite3.connect = traced
build("a.db", "a.jsonl")
"""


def deaths():
    """Run to each later moment in turn, until a run gets through."""
    for moment in range(1, 50):
        status = subprocess.run([sys.executable, "-c", DIES, str(moment)]).returncode
        if status == 0:
            return
        assert status == 9
        yield moment
    raise AssertionError("no run got through")


def test_killed_at_every_step_it_loses_nothing_and_resumes(write, rows, size, assert_sound):
    write("a.jsonl", rows(40))
    sizes = [size("a.db") for _ in deaths()]
    assert sizes == sorted(sizes)
    assert len({count for count in sizes if 0 < count < 40}) >= 2
    assert read("a.db") == read("a.jsonl")
    assert_sound("a.db")


def test_killed_during_an_update_it_shows_the_old_file_or_the_new(write, rows, assert_sound):
    build("a.db", write("a.jsonl", rows(20)))
    old, new = read("a.jsonl"), read(write("a.jsonl", rows(30, "dim")))
    seen = [read("a.db") for _ in deaths()]
    assert old in seen
    assert all(state in (old, new) for state in seen)
    assert read("a.db") == new
    assert_sound("a.db")


@on_posix
@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT"])
def test_a_real_run_is_stopped_and_its_workers_end(write_crawl, start, wait_for, size, assert_sound, how):
    for number in range(12):
        write_crawl(f"crawl/{number}", 100)
    process = start("-m", "blogsum", "index", "a.db", "crawl", stderr=subprocess.PIPE)
    stored = wait_for(lambda: size("a.db"))
    process.send_signal(getattr(signal, how))
    # The pipe ends only when every worker has.
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert stored <= size("a.db")
    assert build("a.db", "crawl").documents == 1200
    assert_sound("a.db")


@on_posix
def test_a_full_disk_loses_nothing(write, rows, run, size, assert_sound):
    import resource

    write("a.jsonl", rows(20_000))
    limit = (1_500_000, 1_500_000)
    result = run(
        "index", "a.db", "a.jsonl", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert result.returncode == 2
    assert "The disk is full" in result.stderr
    assert 0 < (stored := size("a.db")) < 20_000
    assert build("a.db", "a.jsonl").added == 20_000 - stored
    assert_sound("a.db")


def test_readers_work_in_the_middle_of_a_write(write, rows, monkeypatch):
    build("a.db", write("a.jsonl", rows(3)))
    seen, complete = [], Store._complete

    def complete_and_look(store, part):
        complete(store, part)
        seen.extend(document.text for document in Index("a.db").retrieve("lamp"))

    monkeypatch.setattr(Store, "_complete", complete_and_look)
    build("a.db", write("a.jsonl", rows(5, "dim")))
    assert seen == rows(3)
    assert [document.text for document in Index("a.db").retrieve("lamp")] == rows(5, "dim")


def test_a_reader_keeps_its_view_and_does_not_hold_up_the_writer(write, rows, monkeypatch):
    build("a.db", write("a.jsonl", rows(3)))
    view, add = reading(Path("a.db")), Store.add
    readers = []
    monkeypatch.setattr(Store, "add", lambda *given: readers.append(view.__enter__()) or add(*given))
    assert build("a.db", write("a.jsonl", rows(5))).documents == 5
    assert readers[0].execute("SELECT count(*) FROM documents").fetchone() == (3,)
    view.__exit__(None, None, None)


def test_of_two_writers_the_later_goes_on(write, rows, monkeypatch, assert_sound):
    add = Store.add

    def add_after_another_run(store, parts):
        monkeypatch.setattr(Store, "add", add)
        build("a.db", "a.jsonl")
        add(store, parts)

    monkeypatch.setattr(Store, "add", add_after_another_run)
    with pytest.raises(BlogsumError, match="Another `blogsum index`"):
        build("a.db", write("a.jsonl", rows(3)))
    assert len(Index("a.db")) == 3
    assert_sound("a.db")


def test_a_version_1_file_opens_and_can_be_added_to(write, assert_sound):
    shutil.copy(Path(__file__).parent / "version-1.db", "a.db")
    post = Document(
        "posts/zorb.md", "It is bright.", "posts/zorb.md", "My lamp", "Ann", "2024-01-31", None, None
    )
    assert Index("a.db").retrieve("Zorb") == [post]
    assert [document.location for document in Index("a.db").retrieve("kettles")] == ["row 2", "row 3"]
    assert build("a.db", write("new.txt", "It is new.")).documents == 4
    assert_sound("a.db")


def _newer(write):
    build("x.db", write("a.txt", "It is bright."))
    with closing(sqlite3.connect("x.db")) as connection:
        connection.execute("PRAGMA user_version = 3")


def _foreign(write):
    with closing(sqlite3.connect("y.db", isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE documents (text);")
        for suffix in ("", "-wal"):  # As a program that crashed leaves it.
            shutil.copy(f"y.db{suffix}", f"x.db{suffix}")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (_newer, "format 3.*Upgrade"),
        (_foreign, "not a blogsum index"),
        (lambda write: write("x.db", "\0" * 512), "not a blogsum index"),
        (lambda write: Path("x.db").mkdir(), "Name the index first"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(write, make, message):
    def state():
        return {
            path: (path.read_bytes(), path.stat().st_mtime_ns) for path in Path().glob("*") if path.is_file()
        }

    make(write)
    write("b.txt", "It is loud.")
    before = state()
    for use in (lambda: build("x.db", "b.txt"), lambda: Index("x.db")):
        with pytest.raises(BlogsumError, match=message):
            use()
    with pytest.raises(BlogsumError, match="Nothing to read"):
        read("x.db")
    assert state() == before


def test_a_damaged_or_missing_index_is_explained(write, rows):
    build("a.db", write("a.jsonl", rows(500)))
    os.truncate("a.db", 8192)
    with pytest.raises(BlogsumError, match="damaged"):
        Index("a.db").retrieve("lamp")
    with pytest.raises(BlogsumError, match="There is no index"):
        Index("b.db")
    with pytest.raises(BlogsumError, match="does not exist"):
        build("nowhere/a.db", "a.jsonl")
