import gzip
import io
import json
import resource
import sys
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blogsum.reading import Options, gather, list_units, read_unit
from blogsum.reading.failures import UNFORESEEN
from blogsum.text.document import Document
from blogsum.text.limits import MB

MEMORY_CAP = 2_000_000_000


def zip_bomb():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        for number in range(8):
            archive.writestr(f"{number}.txt", b"a" * 5 * MB)
    return packed.getvalue()


def nested_archives():
    data = b"It is bright."
    for _ in range(20):
        data = gzip.compress(data)
    return data


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "text"
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def laughs():
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    feed = "<rss><channel><item><description>&e9;</description></item></channel></rss>"
    return f'<!DOCTYPE rss [<!ENTITY e0 "ha">{entities}]>{feed}'


PAST_A_LIMIT = {
    "long.txt": (lambda: "word " * 3 * MB, "over the limit of 10 MB"),
    "line.jsonl": (lambda: '{"text": "' + "word " * 3 * MB, "a line is over the limit"),
    "quote.csv": (lambda: 'id,text\n1,"' + f"{'word ' * 200}\n" * 11_000, "never closed"),
    "long.html": (lambda: "<p>" + "word " * 5 * MB, "over the limit of 20 MB"),
    "tags.html": (lambda: "<p>a</p>" * 300_000, "HTML elements"),
    "deep.html": (lambda: "<div>" * 50_000 + "It is deep.", "nested"),
    "wide.html": (lambda: f"<p {' '.join(f'a{n}=1' for n in range(5000))}>It is wide.", "attributes"),
    "deep.json": (lambda: "[" * 100_000, "nested"),
    "thread.json": (lambda: '{"text": "a", "replies": [' * 300 + "]}" * 300, "nested"),
    "bomb.jsonl.gz": (lambda: gzip.compress((b" " * 999 + b"\n") * 10_000) * 400, "unpacks to over"),
    "bomb.zip": (zip_bomb, "unpacks to over"),
    "nested.gz": (nested_archives, "inside over 5 archives"),
    "far.xlsx": (far_cell, "spans over"),
    "laughs.xml": (laughs, "entities"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_input_past_a_limit_is_refused_under_a_memory_cap(run, write, tmp_path):
    for name, (make, _) in PAST_A_LIMIT.items():
        write(name, make())
    write("good.txt", "It is bright.")
    result = run(
        "read",
        tmp_path,
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    assert [json.loads(line)["text"] for line in result.stdout.splitlines()] == ["It is bright."]
    for name, (_, cause) in PAST_A_LIMIT.items():
        assert cause in next(line for line in result.stderr.splitlines() if name in line), name


def documents(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode(errors="replace"))
    reading = gather(read_unit(list_units([path])[0], Options()), Options())
    assert reading or reading.skipped, "nothing is skipped silently"
    assert not any(UNFORESEEN in line for line in reading.notices)
    assert len({document.id for document in reading}) == len(reading)
    assert all(isinstance(document, Document) and document.text.strip() for document in reading)
    return reading


PIECES = {
    "a.csv": [
        "text",
        "date",
        "author",
        ",",
        ";",
        "\t",
        '"',
        "\n",
        "\r",
        "01/02/2024",
        "31/1/99",
        "It is red.",
        "<p>",
        "\0",
    ],
    "a.md": [
        "---\n",
        "+++\n",
        "title: ",
        "date: ",
        "author = ",
        "[",
        "]",
        "{",
        "*a",
        "&a ",
        "\n",
        "> ",
        "```",
        "{% ",
        "It is red.",
    ],
    "a.html": [
        *(
            '<div class="comment">',
            '<li id="comment-1">',
            '<dt id="c1234567">',
            "<dd>",
            "</div>",
            "<cite>",
            "<b>",
            "<p>",
        ),
        *(
            "<br>",
            "Bob said:",
            "Posted by Bob",
            "It is red.",
            "<blockquote>",
            "<html>",
            "\x0c",
            "&#1;",
            "<o:p>",
            "<table>",
        ),
    ],
    "a.xml": [
        *(
            "<rss>",
            '<rss xmlns:wp="http://wordpress.org/export/1.2/">',
            "<disqus>",
            "<feed><id>tag:blogger.com</id>",
        ),
        *(
            "<channel>",
            "<item>",
            "</item>",
            "<post>",
            "<entry>",
            "<message>",
            "<content>",
            "<description>",
            "It is red.",
            "&",
        ),
    ],
    "trec": ["<DOC>\n<DOCNO>", "a", "</DOCNO>", "<DOCHDR>", "</DOCHDR>", "</DOC>", "<p>It is red.", "\n"],
}
KEYS = """text body title author id date comments replies kind data children
    subreddit selftext db posts version items"""
VALUES = st.recursive(
    st.none()
    | st.floats()
    | st.integers()
    | st.sampled_from(["", "It is red.", "t1", "Listing", "more", "jsonfeed.org", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=5)
    ),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.mark.parametrize("name", PIECES)
@settings(max_examples=150)
@given(data=st.data())
def test_fuzzed_markup_is_read_or_skipped(folder, name, data):
    documents(
        folder, name, "".join(data.draw(st.lists(st.sampled_from(PIECES[name]), min_size=4, max_size=40)))
    )


@settings(max_examples=150)
@given(st.lists(VALUES, min_size=1, max_size=3))
def test_fuzzed_json_is_read_or_skipped(folder, values):
    documents(folder, "a.json", json.dumps(values[0]))
    documents(folder, "a.jsonl", "\n".join(map(json.dumps, values)))


@given(
    st.sampled_from(
        [b"", b"\x1f\x8b\x08", b"PK\3\4", b"WARC/1.0\r\n", b"\xff\xfe", b"\xd0\xcf\x11\xe0", b"BZh91AY"]
    ),
    st.binary(),
)
def test_fuzzed_bytes_are_read_or_skipped(folder, start, rest):
    documents(folder, "a", start + rest)
