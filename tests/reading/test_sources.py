import json
import os
import pickle
import subprocess
import sys

import pytest

from blogsum import BlogsumError
from blogsum.reading import Options, list_units, read, read_unit

ROWS = "author,date,text\nAnn,2023-12-31,It is old.\nBob,2024-02-29,It is new.\nCy,,It has no date.\n"


def test_the_order_of_sources_changes_nothing(write, tmp_path):
    files = [write("b.txt", "It is bright."), write("a/c.csv", ROWS), write("a.md", "It is bright.")]
    reading = read(*files)
    assert len(reading) == 4
    assert reading == read(*reversed(files)) == read(tmp_path) == read(tmp_path, *files)
    assert len({document.id for document in reading}) == 4


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), ("", "empty"), (" \n\n", "empty"), (b"\0\1\0\3", "not text")],
)
def test_a_missing_or_empty_file_is_one_message_and_exit_2(run, write, tmp_path, content, cause):
    path = tmp_path / "post.txt" if content is None else write("post.txt", content)
    result = run("read", path)
    assert (result.returncode, result.stdout) == (2, "")
    [message] = result.stderr.splitlines()
    assert cause in message and str(path) in message


def test_no_source_an_empty_folder_and_a_list_are_errors(tmp_path):
    for sources, cause in [((), "name a file"), ((tmp_path,), "empty folder"), ((["a"],), "not a list")]:
        with pytest.raises(BlogsumError, match=cause):
            read(*sources)


def test_unreadable_files_are_reported_and_the_rest_read(run, write, tmp_path):
    write("good.txt", "It is bright.")
    write("bad.json", '{"text": "cut')
    write("photo.JPG", b"\xff\xd8")
    write(".git/config", "[core]")
    result = run("read", tmp_path)
    assert result.returncode == 0
    assert [json.loads(line)["text"] for line in result.stdout.splitlines()] == ["It is bright."]
    for words in (
        "Read 1 document",
        "bad.json: not valid JSON (it is cut short)",
        "JPG: a picture",
        ".git: hidden",
    ):
        assert words in result.stderr


def test_links_and_pipes_in_a_folder_do_not_hang(write, tmp_path, reasons):
    write("good.txt", "It is bright.")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "broken").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe")
    reading = read(tmp_path)
    assert len(reading) == 1
    assert reasons(reading) == {"a link to nothing": 1, "not a regular file": 1}


@pytest.mark.parametrize(
    "content",
    [
        "It is bright.",
        "author,text\nAnn,It is bright.\n",
        '{"text": "It is bright."}\n{"text": ""}\n',
        '[{"text": "It is bright."}]',
        "---\ntitle: Lamp\n---\nIt is *bright*.",
        "<html><body><p>It is bright.</p></body></html>",
    ],
)
def test_standard_input_is_known_by_its_content(run, content):
    [line] = run("read", "-", input=content).stdout.splitlines()
    assert (json.loads(line)["text"], json.loads(line)["source"]) == ("It is bright.", "stdin")


def test_what_read_prints_reads_back_the_same(run, write):
    table = write("rows.csv", ROWS)
    assert read(write("saved.jsonl", run("read", table).stdout)) == read(table)


def test_markup_in_plain_text_stays_text_and_cannot_drive_a_terminal(run, write):
    text = "[bold] <script> =1+1 \x1b[31m \x9b \u202e done."
    output = run("read", write("post.txt", text)).stdout
    assert json.loads(output)["text"] == text
    assert output.strip().isprintable()


@pytest.mark.parametrize(
    ("options", "authors"),
    [
        ({"since": "2024"}, ["Bob"]),
        ({"until": "2023"}, ["Ann"]),
        ({"since": "2023-12-31", "until": "2024-02"}, ["Ann", "Bob"]),
    ],
)
def test_since_and_until_include_their_ends(read_one, reasons, options, authors):
    reading = read_one("rows.csv", ROWS, **options)
    assert [document.author for document in reading] == authors
    assert reasons(reading)["no date to compare with --since or --until"] == 1


@pytest.mark.parametrize(
    "options", [{"since": "soon"}, {"until": "01/02/2024"}, {"since": "2025", "until": "2024"}]
)
def test_unclear_bounds_are_refused(read_one, options):
    with pytest.raises(BlogsumError, match=r"--since|--until"):
        read_one("rows.csv", ROWS, **options)


def test_options_reach_the_reader_from_the_command_line(run, write):
    table = write(
        "rows.csv", "who,when,pros,cons\nAnn,01/02/2024,It is very bright indeed.,It is far too loud.\n"
    )
    options = (
        "--text-field pros --text-field cons --author-field who --date-field when --day-first --since 2024-02"
    )
    document = json.loads(run("read", table, *options.split()).stdout)
    assert document["text"] == "Pros:\n\nIt is very bright indeed.\n\nCons:\n\nIt is far too loud."
    assert (document["author"], document["date"]) == ("Ann", "2024-02-01")


def test_skips_of_one_kind_are_one_line(read_one):
    reading = read_one("rows.csv", "rating,text\n5,It is bright.\n" + "4, \n" * 79)
    assert reading.notices[0] == "Read 1 document from 1 source."
    line, _ = reading.notices[1:]
    assert line.endswith("rows.csv row 3, row 4, row 5 and 76 more: no text of its own")


def test_a_unit_can_be_pickled_and_read_from_another_folder(write, tmp_path, monkeypatch):
    write("in/rows.csv", ROWS)
    monkeypatch.chdir(tmp_path / "in")
    [unit] = pickle.loads(pickle.dumps(list_units(["rows.csv"])))
    monkeypatch.chdir(tmp_path)
    _, *documents = read_unit(unit, Options())
    assert [document.id for document in documents] == [f"rows.csv#row-{n}" for n in (2, 3, 4)]


def python(tmp_path, program):
    script = tmp_path / "script.py"
    script.write_text(program)
    result = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, cwd=tmp_path, timeout=100
    )
    assert result.stderr == ""
    return result.stdout


def test_tables_and_text_import_nothing_heavy(write, tmp_path):
    write("in/rows.csv", ROWS)
    write("in/rows.jsonl", '{"text": "It is loud."}\n{"text": "It is red."}')
    write("in/post.txt", "It is bright.")
    heavy = "{'trafilatura', 'lxml', 'dateparser', 'numpy', 'loky', 'markdown_it'}"
    program = f"import sys, blogsum\nprint(len(blogsum.read('in')), {heavy} & set(sys.modules))"
    assert python(tmp_path, program) == "6 set()\n"


def test_many_pages_are_read_in_workers_with_no_main_guard_and_in_order(write, tmp_path):
    for number in range(70):
        write(f"in/{number:02}.html", f"<html><body><p>I own {number} lamps.</p></body></html>")
    write("in/33.txt", "It is between them.")
    program = """
import sys, threading, time, blogsum
threading.Thread(target=time.sleep, args=(100,), daemon=True).start()
print(*(document.text for document in blogsum.read('in')), sep='\\n')
import loky
print(('trafilatura' in sys.modules) == (loky.cpu_count() == 1))
"""
    expected = [f"I own {number} lamps." for number in range(70)]
    assert python(tmp_path, program).splitlines() == [
        *expected[:34],
        "It is between them.",
        *expected[34:],
        "True",
    ]


def test_a_parsers_own_bug_costs_only_its_file(write, monkeypatch):
    monkeypatch.setattr("blogsum.reading.formats.markdown.read_markdown", lambda *arguments: [][0])
    reading = read(write("a.md", "It is red."), write("b.txt", "It is bright."))
    assert [document.text for document in reading] == ["It is bright."]
    assert "a.md: its reader failed unexpectedly (IndexError" in reading.notices[1]
