import gzip
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from blogsum import BlogsumError, read
from blogsum.index import Index, build, remove
from blogsum.reading.page_job import Page


def texts(name):
    return [document.text for document in read(name)]


def test_an_index_reads_back_as_its_files_do(examples, assert_sound):
    changes = build("a.db", examples / "posts")
    assert read("a.db") == read(examples / "posts")
    assert changes.added == changes.documents == len(Index("a.db")) > 20
    assert [path.name for path in Path().iterdir()] == ["a.db"]
    assert_sound("a.db")


def test_real_files_of_every_kind_read_back_the_same(data):
    build("a.db", data / "inputs")
    assert read("a.db") == read(data / "inputs")


def test_odd_characters_are_kept(write):
    write("odd.jsonl", [{"text": "Half \ud83d a pair, a \x00 and é.", "title": "\udc80"}, "It is bright."])
    build("a?b#c %41.db", "odd.jsonl")
    assert read("a?b#c %41.db") == read("odd.jsonl")
    assert len(Index("a?b#c %41.db").retrieve("pair")) >= 1


def test_a_second_run_reads_only_what_is_new_or_changed(write, assert_sound):
    for name in "abc":
        write(f"posts/{name}.txt", f"Lamp {name} is bright.")
    build("a.db", "posts")
    write("posts/b.txt", "Lamp b is broken.")
    write("posts/d.txt", "Lamp d is new.")
    Path("posts/c.txt").unlink()
    assert build("a.db", "posts").description == (
        "Read 2 files (1 unchanged, 1 gone). Added 2 documents and removed 2. The index holds 3."
    )
    assert read("a.db") == read("posts")
    assert build("a.db", "posts").files_read == 0
    assert_sound("a.db")


def test_an_edit_that_keeps_the_size_and_time_is_seen(write, wait_for):
    path = Path(write("a.txt", "It is good."))
    before = path.stat()
    build("a.db", path)

    def edit():
        path.write_text("It is poor.")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        return path.stat().st_ctime_ns != before.st_ctime_ns

    wait_for(edit)
    build("a.db", path)
    assert texts("a.db") == ["It is poor."]


def test_a_file_that_grew_has_only_its_new_pages_read(write_crawl, monkeypatch, assert_sound):
    build("a.db", write_crawl("crawl", 60))
    names, read_page = [], Page.read
    monkeypatch.setattr(Page, "read", lambda page: names.append(page.name) or read_page(page))
    monkeypatch.setattr("blogsum.index.jobs.SMALL_FILE", 0)
    assert build("a.db", write_crawl("crawl", 70)).documents == 70
    assert names == [f"BLOG-{number}" for number in range(50, 70)]
    assert_sound("a.db")


def test_other_sources_stay_and_an_empty_or_missing_folder_removes_nothing(write):
    build("a.db", Path(write("posts/a.txt", "It is bright.")).parent, write("posts-2/b.txt", "It is loud."))
    Path("posts-2/b.txt").unlink()
    assert build("a.db", "posts").documents == 2
    Path("posts/a.txt").unlink()
    for reason in ("an empty folder", "no such file"):
        with pytest.raises(BlogsumError, match=reason):
            build("a.db", "posts")
        shutil.rmtree("posts", ignore_errors=True)
    assert len(Index("a.db")) == 2


def test_a_file_that_became_unreadable_keeps_its_documents_and_is_tried_again(write, rows):
    whole = gzip.compress(Path(write("a.jsonl", rows(3))).read_bytes())
    Path("a.gz").write_bytes(whole)
    build("a.db", "a.gz", write("b.txt", "It is loud."))
    Path("a.gz").write_bytes(whole[:-20])
    for _ in range(2):
        changes = build("a.db", "a.gz", "b.txt")
        assert changes.documents == 4
        assert "cut short" in changes.report.lines()[0]
        assert "keeps what it had" in changes.report.lines()[1]


def _listed(form):
    return "".join(form.format(number) for number in range(6))


ITEMS = _listed("<item><description>Lamp {0} is bright.</description></item>")
POSTS = _listed(
    "<item><wp:post_type>post</wp:post_type><wp:status>publish</wp:status><wp:post_id>{0}</wp:post_id>"
    "<content:encoded>Lamp {0} is bright.</content:encoded></item>"
)
WORDPRESS = (
    'xmlns:wp="http://wordpress.org/export/1.2/" xmlns:content="http://purl.org/rss/1.0/modules/content/"'
)
WHOLE = {
    "quoted.csv": "id,text\n" + _listed('{0},"Lamp {0} is bright, and cheap."\n'),
    "lines.csv": "id,text\n" + _listed('{0},"A lamp.\nIt hums.\nLamp {0} is bright."\n'),
    "plain.tsv": "text\tauthor\n" + _listed("Lamp {0} is bright.\tuser{0}\n"),
    "a.jsonl": _listed('{{"text": "Lamp {0} is bright."}}\n'),
    "a.json": "[" + _listed('{{"text": "Lamp {0} is bright."}},')[:-1] + "]",
    "feed.xml": f'<rss version="2.0"><channel>{ITEMS}</channel></rss>',
    "export.xml": f"<rss {WORDPRESS}><channel>{POSTS}</channel></rss>",
}


@pytest.mark.parametrize("name", WHOLE)
def test_a_file_that_is_cut_short_or_emptied_keeps_its_documents(write, name, assert_sound):
    whole = WHOLE[name]
    build("a.db", write(name, whole))
    stored = read(name)
    for content, reason in [(whole[: whole.index("3 is")], "cut short"), ("", "it is empty")] * 2:
        changes = build("a.db", write(name, content))
        assert read("a.db") == stored
        assert changes.description.endswith(
            "(1 unreadable). Added 0 documents and removed 0. The index holds 6."
        )
        assert reason in changes.report.lines()[0]
        assert "keeps what it had" in changes.report.lines()[1]
    build("a.db", write(name, whole.replace("bright", "dim")))
    assert read("a.db") == read(name) != stored
    assert_sound("a.db")


def test_a_new_table_that_is_cut_short_gives_its_whole_rows(write):
    build("a.db", write("a.csv", WHOLE["quoted.csv"][:-9]))
    assert texts("a.db") == texts("a.csv") == [f"Lamp {number} is bright, and cheap." for number in range(5)]


@pytest.mark.parametrize(
    "last_rows",
    [
        '1,"It never closes.\n',
        '1,"It never closes.\n2,It is dim.',
        "1,It is dim.",
        '1,"It is dim."',
        "Total\n",
    ],
)
def test_a_table_that_only_ends_untidily_is_not_cut_short(write, last_rows):
    build("a.db", write("a.csv", WHOLE["quoted.csv"]))
    write("a.csv", WHOLE["quoted.csv"].replace("bright", "loud") + last_rows)
    assert build("a.db", "a.csv").files_read == 1
    assert read("a.db") == read("a.csv")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.md", "It is bright.", "---\ndraft: true\n---\nIt is bright."),
        ("a.csv", "id,text\n1,It is bright.\n", "id,text\n"),
    ],
)
def test_what_is_withdrawn_goes(write, name, before, after, assert_sound):
    build("a.db", write(name, before))
    assert build("a.db", write(name, after)).documents == 0
    assert_sound("a.db")


def test_a_substack_post_follows_its_list(write):
    write("export/posts/1.lamp.html", "<p>It is bright.</p>")
    listed = "post_id,post_date,is_published,title\n1.lamp,2024-01-31,{},Lamp\n"
    write("export/posts.csv", listed.format("true"))
    assert build("a.db", "export").documents == 1
    write("export/posts.csv", listed.format("false"))
    assert build("a.db", "export").documents == 0


def test_another_spelling_or_a_moved_folder_is_the_same_files(write, tmp_path, monkeypatch):
    write("old/posts/a.txt", "It is bright.")
    monkeypatch.chdir("old")
    build("a.db", "posts", "./posts/a.txt")
    assert build("a.db", tmp_path / "old/posts").files_unchanged == 1
    monkeypatch.chdir(tmp_path)
    monkeypatch.chdir(Path("old").rename("new"))
    changes = build("a.db", "posts")
    assert (changes.files_unchanged, changes.documents) == (1, 1)


def test_two_files_of_one_name_are_both_kept(write, monkeypatch, tmp_path):
    for month in ("may", "june"):
        write(f"{month}/a.txt", f"It was bright in {month}.")
        monkeypatch.chdir(tmp_path / month)
        build("../a.db", "a.txt")
        Path("a.txt").unlink()
    assert [document.id for document in read("../a.db")] == ["a.txt", "a.txt~2"]


def test_other_options_read_the_file_again(write):
    write("a.csv", "pros,cons\nIt is bright.,It is loud.\n")
    build("a.db", "a.csv", text_field="pros")
    build("a.db", "a.csv", text_field="cons")
    assert [one.own_text for one in read("a.db")] == ["It is loud."]


def test_what_is_piped_in_adds_up(monkeypatch):
    for text in (b"It is bright.", b"It is loud.", b"It is bright."):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text)))
        build("a.db", "-")
    assert texts("a.db") == ["It is bright.", "It is loud."]
    assert remove("a.db", "-").documents == 0


def test_an_index_inside_its_folder_is_read_only_when_named(write):
    write("posts/a.txt", "It is bright.")
    for _ in range(2):
        assert build("posts/a.db", "posts", "posts/a.db").report.lines() == []
    assert "name an index of blogsum's by itself" in read("posts").notices[1]
    assert build("b.db", "posts/a.db").documents == 1


def test_sources_are_removed_by_name(write, assert_sound):
    names = [write(name, f"The lamp in {name} is bright.") for name in ("a/1.txt", "a/2.txt", "ab/3.txt")]
    build("a.db", *names)
    shutil.rmtree("a")
    with pytest.raises(BlogsumError, match="holds nothing from 'b'"):
        remove("a.db", "a", "b")
    assert remove("a.db", "a").removed == 2
    assert read("a.db") == read("ab")
    assert_sound("a.db")


def test_a_run_that_finds_nothing_leaves_no_file():
    with pytest.raises(BlogsumError, match="no such file"):
        build("a.db", "psots")
    assert not list(Path().iterdir())


def test_reading_imports_nothing_of_the_index(write):
    build("a.db", write("a.txt", "It is bright."))
    script = "import sys, blogsum; assert blogsum.read('a.db') and 'blogsum.index' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
