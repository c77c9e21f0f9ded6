import json
import os
import signal
import subprocess
import sys

import pytest

import blogsum

DISLIKE = ("--question", "Why do people dislike the Zorb?")


@pytest.fixture
def post(tmp_path):
    path = tmp_path / "post.txt"
    path.write_text("I hate the Zorb because its hinge is flimsy.")
    return path


@pytest.fixture(scope="module")
def notes(examples):
    """What the readers say of the example, such as which columns they took."""
    return "".join(f"{line}\n" for line in blogsum.read(examples / "posts").report.lines())


def test_the_example_gets_cited_quotes_with_no_styling_in_a_pipe(cli, examples, notes):
    result = cli("summarize", *DISLIKE, examples / "posts")
    assert (result.code, result.err) == (0, notes)
    for part in ("hinge", "battery", "[1] (", "of 22 people)", "lexicon", "\nSources\n", "Read 22 documents"):
        assert part in result.out
    assert "\x1b" not in result.out


def test_json_quotes_are_word_for_word(cli, examples):
    summary = json.loads(cli("summarize", *DISLIKE, examples / "posts", "--format", "json", "-w", 60).out)
    texts = {document.id: document.text for document in blogsum.read(examples / "posts")}
    assert 0 < sum(len(quote["text"].split()) for quote in summary["quotes"]) <= 60
    for quote in summary["quotes"]:
        assert {"support", "relations", "slot"} <= quote.keys()
        assert {"id", "source", "title", "author", "date", "url"} <= quote["document"].keys()
        for said in (quote, *quote["supporters"], *summary["runners_up"]):
            assert texts[said["document"]["id"]][said["start"] : said["end"]] == said["text"]


def test_several_questions_make_one_report_in_the_format_of_its_ending(
    cli, examples, notes, tmp_path, monkeypatch
):
    monkeypatch.delattr(blogsum.Corpus, "aspects")  # They would take longer than the answers.
    report = tmp_path / "report.html"
    result = cli(
        "summarize", *DISLIKE, "-q", "What do people want from the Zorb?", examples / "posts", "-o", report
    )
    assert (result.code, result.out, result.err) == (0, "", f"Wrote {report}.\n{notes}")
    page = report.read_text(encoding="utf-8")
    assert (page.count("<h1>"), page.count("The largest points")) == (2, 2)


def test_format_overrules_the_ending(cli, post, tmp_path):
    cli("summarize", *DISLIKE, post, "-o", tmp_path / "out.html", "--format", "MARKDOWN")
    assert (tmp_path / "out.html").read_text(encoding="utf-8").startswith("# Why do people dislike")


def test_nothing_answers_is_a_result(cli, post):
    post.write_text("It is. So it was. . . .")
    result = cli("summarize", *DISLIKE, post)
    assert result.code == 0
    assert "Nothing answers this." in result.out


def test_an_unreadable_file_is_reported_and_the_rest_are_summarized(cli, post, tmp_path):
    result = cli("summarize", *DISLIKE, post, tmp_path / "gone.md")
    assert result.code == 0
    assert "hinge is flimsy" in result.out
    assert "gone.md" in result.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-q", " "], "question is empty"),
        ([*DISLIKE, "-q", ""], "question is empty"),
        ([*DISLIKE, "--words", "0"], "word limit"),
        ([*DISLIKE, "--schema", "post.txt"], "not valid TOML"),
        ([*DISLIKE, "--lexicon", "post.txt"], "MPQA's format"),
        ([*DISLIKE, "-o", "no/out.md"], "does not exist"),
        ([*DISLIKE, "-o", "out.pdf"], "No format goes with"),
        ([*DISLIKE, "--lexicon", "post.txt", "-o", "post.txt"], "among the inputs"),
        ([*DISLIKE, "--format", "xlsx"], "needs a file"),
        (DISLIKE, "missing.csv"),
    ],
)
def test_bad_use_gets_one_message_before_any_source_is_read(cli, post, monkeypatch, options, cause):
    monkeypatch.chdir(post.parent)
    result = cli("summarize", "missing.csv", *options)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_a_file_on_standard_input_is_not_overwritten(run, post):
    with post.open() as file:
        result = run("summarize", *DISLIKE, "-", "-o", post, stdin=file)
    assert result.returncode == 2
    assert post.read_text().startswith("I hate")


def test_dev_stdout_does_not_replace_the_log_that_it_leads_to(post, tmp_path):
    log = tmp_path / "log"
    log.write_text("Earlier.\n")
    with log.open("a") as file:
        command = [sys.executable, "-m", "blogsum", "summarize", *DISLIKE, post, "-o", "/dev/stdout"]
        subprocess.run(command, stdout=file, check=True)
    assert log.read_text(encoding="utf-8").startswith("Earlier.\nWhy do people dislike")


def test_a_closed_pipe_ends_quietly(post):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "blogsum", "summarize", *DISLIKE, post]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


def test_ctrl_c_ends_quietly_and_writes_nothing(tmp_path):
    source = tmp_path / "slow.txt"
    os.mkfifo(source)
    command = [sys.executable, "-m", "blogsum", "summarize", *DISLIKE, source, "-o", tmp_path / "out.md"]
    process = subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    with source.open("w"):  # Opens once the command has begun to read.
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize("name", ["summarize", "points", "view", "aspects", "tag"])
def test_help_has_an_example(cli, name):
    example = cli(name, "--help").out.partition("Example")[2]
    assert f"blogsum {name} " in example
