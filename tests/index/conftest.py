import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from blogsum import BlogsumError
from blogsum.index import Index
from blogsum.index.search import SEARCHED, TABLES, searchable_rows

PATIENCE_SECONDS = 120


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    """Write text, or a list of texts or records as JSON Lines."""

    def write(name, content):
        if isinstance(content, list):
            records = ({"text": one} if isinstance(one, str) else one for one in content)
            content = "".join(json.dumps({"id": at, **one}) + "\n" for at, one in enumerate(records))
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
        return name

    return write


@pytest.fixture
def rows():
    return lambda count, word="bright": [f"My lamp number {number} is {word}." for number in range(count)]


@pytest.fixture
def write_crawl(write):
    """One file of TREC records, each a page of its own."""

    def write_crawl(name, count):
        records = (
            f"<DOC>\n<DOCNO>BLOG-{number}</DOCNO>\n<DOCHDR>\n</DOCHDR>\n<html><head>"
            f"<title>Day {number}</title></head>"
            f"<body><p>On day {number} the lamp was as bright as ever.</p></body></html>\n</DOC>\n"
            for number in range(count)
        )
        return write(name, "".join(records))

    return write_crawl


@pytest.fixture
def start():
    """Start Python with these arguments. What still runs at the end of the test is killed."""
    started = []

    def start(*arguments, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
        started.append(subprocess.Popen([sys.executable, *map(str, arguments)], **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        with process:
            pass


@pytest.fixture
def wait_for():
    def wait_for(condition):
        end = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert time.monotonic() < end, "it never happened"
            time.sleep(0.01)
        return result

    return wait_for


@pytest.fixture
def size():
    """How many documents an index shows, or 0 before it exists."""

    def size(name):
        try:
            return len(Index(name))
        except BlogsumError:
            return 0

    return size


@pytest.fixture
def assert_sound():
    """The file is whole, its search agrees with its documents, and nothing hidden is left."""

    def assert_sound(name):
        with closing(sqlite3.connect(name)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            with closing(sqlite3.connect(":memory:")) as fresh:
                fresh.executescript(";".join(TABLES))
                fresh.executemany(
                    f"INSERT INTO search (rowid, {SEARCHED}) VALUES (?, ?, ?, ?)",
                    searchable_rows(connection, "number > ?", 0),
                )
                words = "SELECT * FROM occurrences"
                assert connection.execute(words).fetchall() == fresh.execute(words).fetchall()
            assert connection.execute("SELECT count(*) FROM documents").fetchone() == (len(Index(name)),)

    return assert_sound
