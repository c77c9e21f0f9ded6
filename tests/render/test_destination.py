import os
from pathlib import Path

import pytest

from blogsum import BlogsumError
from blogsum.render import destination
from blogsum.render.formats import OF_ASPECTS, OF_SUMMARIES, format_of


@pytest.fixture
def post(tmp_path):
    (tmp_path / "posts").mkdir()
    (tmp_path / "posts" / "a.md").write_text("Mine.")
    return tmp_path / "posts" / "a.md"


@pytest.mark.parametrize("alias", [None, os.symlink, os.link])
@pytest.mark.parametrize("by_folder", [False, True])
def test_an_input_is_refused_under_any_name(post, tmp_path, alias, by_folder):
    target = tmp_path / "other.md" if alias else post
    if alias:
        alias(post, target)
    with pytest.raises(BlogsumError, match="among the inputs"):
        destination.check(target, [None, "missing.txt", post.parent if by_folder else post])


def test_a_new_file_among_the_posts_is_allowed_and_pointed_out(post):
    new = post.with_name("summary.md")
    destination.check(new, [post.parent])
    assert "read as a post next time" in destination.save("New.", new, [post.parent])
    assert destination.save("New.", new, [post, None]) == f"Wrote {new}."


@pytest.mark.parametrize(
    ("name", "cause"), [("posts", "it is a folder"), ("no/a.md", "does not exist"), ("a" * 300, "too long")]
)
def test_a_path_that_cannot_be_written_is_refused(post, tmp_path, name, cause):
    with pytest.raises(BlogsumError, match=cause):
        destination.check(tmp_path / name, [])


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(OSError(28, "No space left"), BlogsumError), (KeyboardInterrupt, KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(post, monkeypatch, failure, seen):
    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(seen):
        destination.save("New.", post, [])
    assert list(post.parent.iterdir()) == [post]
    assert post.read_text() == "Mine."


def test_replacing_keeps_links_and_permissions(post, tmp_path):
    post.chmod(0o600)
    link = tmp_path / "link.md"
    link.symlink_to(post)
    destination.save("Café.", link, [])
    assert link.is_symlink()
    assert (post.read_bytes(), post.stat().st_mode & 0o777) == ("Café.".encode(), 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    assert destination.check(pipe, [], with_people=True) == [pipe]
    destination.save("New.", pipe, [])
    assert os.read(reader, 10) == b"New."
    os.close(reader)


def test_the_file_beside_a_csv_is_checked_too(tmp_path):
    source = tmp_path / "points-people.csv"
    source.write_text("Mine.")
    assert destination.check(tmp_path / "points.csv", [source]) == [tmp_path / "points.csv"]
    with pytest.raises(BlogsumError, match=r"points-people\.csv: it is among the inputs"):
        destination.check(tmp_path / "points.csv", [source], with_people=True)


def test_the_ending_names_the_format():
    names = ("a.HTML", "a.md", "a.json", "a.txt", "a")
    assert [format_of(Path(n), OF_SUMMARIES) for n in names] == ["html", "markdown", "json", "text", "text"]
    with pytest.raises(BlogsumError, match=r"\.txt, \.json, \.csv"):
        format_of(Path("a.html"), OF_ASPECTS)
