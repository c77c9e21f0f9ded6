import os
import random
import shutil
from itertools import count
from pathlib import Path

import pytest

from blogsum import read
from blogsum.index import build, remove


@pytest.fixture
def project(write, rows):
    """Eight posts and a table, in a folder of the given one."""

    def project(folder, word="bright"):
        for number, text in enumerate(rows(8, word)):
            write(f"{folder}/posts/{number}.md", text)
        write(f"{folder}/posts/more/rows.jsonl", rows(5, f"{word} too"))

    return project


def withdraw(posts):
    Path(posts, "1.md").write_text("---\ndraft: true\n---\nIt is secret.")
    Path(posts, "2.md").unlink()
    table = Path(posts, "more/rows.jsonl")
    table.write_text(table.read_text().partition("\n")[2])


def restore(old, new):
    """As a checkout does it, with new times."""
    shutil.copytree(old, new, copy_function=shutil.copy)
    shutil.rmtree(old)


@pytest.mark.parametrize("spell", [str, os.path.abspath])
@pytest.mark.parametrize("source", ["posts", "."])
@pytest.mark.parametrize(
    ("carry", "database"),
    [
        (os.rename, "a.db"),
        (restore, "a.db"),
        (shutil.copytree, "a.db"),
        (os.rename, "../a.db"),
        (restore, "../a.db"),
    ],
)
def test_a_folder_is_followed(project, tmp_path, monkeypatch, assert_sound, carry, database, source, spell):
    project("old")
    monkeypatch.chdir("old")
    build(database, spell(source))
    monkeypatch.chdir(tmp_path)
    carry("old", "new")
    monkeypatch.chdir("new")
    withdraw("posts")
    assert build(database, spell(source)).documents == 10
    assert read(database) == read(spell(source))
    assert build(database, spell(source)).files_read == 0
    assert_sound(database)


@pytest.mark.parametrize(("new", "source"), [("articles", "articles"), ("archive/posts", "archive")])
def test_a_folder_is_followed_to_another_name(project, new, source):
    project(".")
    build("a.db", "posts")
    os.renames("posts", new)
    withdraw(new)
    assert build("a.db", source).documents == 10
    assert read("a.db") == read(source)


def test_a_file_is_followed_into_another_folder(write, rows):
    build("a.db", write("a.jsonl", rows(5)))
    Path("a.jsonl").unlink()
    assert build("a.db", write("data/a.jsonl", rows(4))).documents == 4


def test_each_source_of_a_copy_is_followed_when_it_is_named(project, write, monkeypatch):
    project("old")
    write("old/notes.txt", "It is loud.")
    build("old/a.db", "old/posts", "old/notes.txt")
    monkeypatch.chdir(shutil.copytree("old", "new"))
    assert build("a.db", "posts").documents == 14
    Path("notes.txt").write_text("It is quiet.")
    build("a.db", "notes.txt")
    assert read("a.db") == read("posts", "notes.txt")


def test_a_file_that_is_emptied_in_a_move_keeps_its_documents(project, monkeypatch):
    project("old")
    build("old/a.db", "old/posts")
    monkeypatch.chdir(Path("old").rename("new"))
    Path("posts/more/rows.jsonl").write_text("")
    assert build("a.db", "posts").documents == 13


def test_another_folder_with_the_same_names_is_no_move(project, write, tmp_path, monkeypatch):
    for month in ("may", "june"):
        project(month, f"bright in {month}")
        write(f"{month}/posts/about.md", "I write on lamps.")
        monkeypatch.chdir(month)
        changes = build("../a.db", "posts")
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(month)
    assert changes.documents == 28
    assert changes.report.lines()[0].startswith(
        f"{tmp_path}/may/posts: it is gone, and its documents are kept"
    )
    assert remove("a.db", tmp_path / "may/posts").documents == 14


def test_a_copy_beside_its_original_is_no_move(project):
    project(".")
    build("a.db", "posts")
    assert build("a.db", shutil.copytree("posts", "backup")).documents == 26


def test_an_index_that_is_moved_alone_loses_nothing(project, write, monkeypatch):
    project("old")
    build("old/a.db", "old/posts")
    write("notes/a.txt", "It is loud.")
    Path("old/a.db").rename("notes/a.db")
    monkeypatch.chdir("notes")
    assert build("a.db", ".").documents == 14


def test_what_a_link_no_longer_leads_to_goes(project):
    for month in ("may", "june"):
        project(month, f"bright in {month}")
        Path("current").unlink(missing_ok=True)
        Path("current").symlink_to(month)
        build("a.db", "current")
    assert read("a.db") == read("current")


@pytest.mark.parametrize("seed", range(12))
def test_after_any_edits_deletions_moves_and_copies_the_index_reads_as_its_files(
    seed, write, tmp_path, monkeypatch, assert_sound
):
    monkeypatch.setattr("blogsum.index.parts.PART_BYTES", 1000)
    draw, numbers = random.Random(seed), count()
    home, folder = tmp_path / "home", "posts"

    def text():
        return f"Lamp {next(numbers)} is {draw.choice(['good🥰', 'dim', 'hot+loud'])}."

    def any_path():
        return (
            home
            / folder
            / draw.choice(["", "a/", "a/b/", "c/"])
            / f"{draw.randrange(3)}{draw.choice(['.md', '.jsonl'])}"
        )

    def change_a_file():
        files = sorted(path for path in (home / folder).rglob("*.*") if path.name != "fixed.txt")
        path = draw.choice([*files, any_path()])
        other = any_path().with_suffix(path.suffix)
        other.parent.mkdir(parents=True, exist_ok=True)
        action = draw.choice(["write", "shorten", "delete", "move", "copy"]) if path.exists() else "write"
        if action == "write":
            write(path, text() if path.suffix == ".md" else [text() for _ in range(draw.randint(1, 6))])
        elif action == "shorten":
            lines = path.read_text().splitlines(keepends=True)
            path.write_text(
                "---\ndraft: true\n---\nSecret." if path.suffix == ".md" else "".join(lines[1:] or lines)
            )
        elif action == "delete":
            path.unlink()
        elif other != path:
            (os.replace if action == "move" else shutil.copy2)(path, other)

    write(home / folder / "fixed.txt", "It is bright.")
    for _ in range(15):
        monkeypatch.chdir(tmp_path)
        carry = draw.choice([None, None, "rename", os.rename, restore, shutil.copytree])
        if carry == "rename":  # This is known by the content, so the files stay as they are.
            folder = (home / folder).rename(home / f"posts{next(numbers)}").name
        else:
            if carry:
                carry(home, home := tmp_path / f"home{next(numbers)}")
            for _ in range(draw.randint(1, 5)):
                change_a_file()
        monkeypatch.chdir(home)
        changes = build("a.db", folder)
        stored, files = read("a.db"), read(folder)
        assert (stored, stored.copies) == (files, files.copies)
        assert changes.documents == len(files) + len(files.copies)
    assert_sound("a.db")
