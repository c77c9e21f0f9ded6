import asyncio
import json
from pathlib import Path

import pytest

from blogsum.index import build
from blogsum.reading import Options
from blogsum.session import Arguments, open_session
from blogsum.viewer.app import Viewer
from blogsum.viewer.engine import Engine

QUESTION = "Why do people dislike the Zorb?"


@pytest.fixture
def lamps(examples, write):
    kettles = [f"My kettle number {number} is slow and leaks." for number in range(30)]
    build("a.db", examples / "posts", write("kitchen/reviews.jsonl", kettles))
    return "a.db"


def test_index_says_what_it_did_and_skipped(write, run):
    write("posts/a.txt", "It is bright.")
    write("posts/b.png", "")
    result = run("index", "a.db", "posts")
    assert result.stdout == "Read 1 file. Added 1 document and removed 0. The index holds 1.\n"
    assert result.stderr == "Skipped posts/b.png: a picture\n"
    assert run("read", "a.db").stdout == run("read", "posts").stdout != ""
    assert "The index holds 0." in run("index", "a.db", "posts", "--remove").stdout


def test_a_forgotten_database_argument_harms_nothing(write, run):
    result = run("index", write("a.csv", "text\nIt is bright.\n"), write("b.txt", "It is loud."))
    assert (result.returncode, Path("a.csv").read_text()) == (2, "text\nIt is bright.\n")


def test_summarize_answers_from_the_matches_and_counts_them(lamps, run):
    answer = json.loads(run("summarize", lamps, "-q", QUESTION, "--format", "json").stdout)
    assert 'matched "Zorb" and' in answer["read"]
    assert answer["quotes"]
    assert not any("kitchen" in quote["document"]["source"] for quote in answer["quotes"])


def test_aspects_takes_an_index(lamps, run):
    result = run("aspects", lamps, "--topic", "kettle")
    assert '30 matched "kettle" and 30 were used' in " ".join(result.stdout.split())


def test_the_viewer_asks_an_index_about_one_topic_and_then_another(lamps):
    viewer = Viewer(Engine(open_session([lamps], Options())), Arguments(QUESTION))

    async def session():
        async with viewer.run_test() as pilot:
            for count, question in enumerate((None, "Why do people dislike the kettle?"), 1):
                if question:
                    viewer.ask(Arguments(question))
                while len(viewer.history.answers) < count:
                    await pilot.pause(0.05)

    asyncio.run(asyncio.wait_for(session(), timeout=120))
    zorb, kettle = viewer.history.answers
    assert 'matched "Zorb"' in zorb.read
    assert {quote.document.source for quote in kettle.quotes} == {"kitchen/reviews.jsonl"}


def test_an_index_is_not_overwritten_by_the_output(lamps, run):
    assert (
        "among the inputs" in run("summarize", lamps, "-q", QUESTION, "-o", lamps, "--format", "text").stderr
    )


def test_each_question_gets_its_own_documents_and_the_same_ones_keep_their_corpus(lamps):
    session = open_session([lamps], Options())
    first = session(None, QUESTION)
    assert session("Zorb", "Why do people like the Zorb?").corpus is first.corpus
    assert {document.source for document in session("kettle", None).corpus.documents} == {
        "kitchen/reviews.jsonl"
    }
    assert len(session(None, None).corpus.documents) > len(first.corpus.documents)


def test_an_index_mixes_with_files_and_a_post_in_both_counts_once(lamps, write):
    sources = [lamps, "kitchen", write("new.txt", "It boils fast."), "missing.txt"]
    loaded = open_session(sources, Options())("kettle", None)
    assert len(loaded.corpus.documents) == 31
    assert loaded.read.endswith("30 were used. Read 31 documents from 2 sources.")
    assert any("missing.txt" in line for line in loaded.skipped)


def test_the_reading_options_apply_to_an_index(lamps):
    loaded = open_session([lamps], Options(since="2000-01-01"))("kettle", None)
    assert loaded.corpus.documents == []
