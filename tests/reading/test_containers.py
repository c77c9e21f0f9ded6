import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

from blogsum.reading.formats import trec
from blogsum.reading.formats.trec import read_trec
from blogsum.reading.page_job import read_pages_here

TABLE = b"author,text\nAnn,It is bright.\n"
PAGE = b"""<html><body><p>I love the Zorb.</p>
<div class="comment" id="comment-7"><cite>Bob</cite><p>I hate it.</p></div></body></html>"""


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


PACKED = {
    "a.csv.gz": gzip.compress(TABLE),
    "a.csv.bz2": bz2.compress(TABLE),
    "a.csv.xz": lzma.compress(TABLE),
    "a.zip": zipped({"a.csv": TABLE, "__MACOSX/._a.csv": b"junk", "bad.json": b"{"}),
    "a.tgz": gzip.compress(tarred({"./a.csv": TABLE, "./._a.csv": b"junk"})),
    "a.tar": tarred({"inner.zip": zipped({"a.csv.gz": gzip.compress(TABLE)})}),
}


@pytest.mark.parametrize("name", PACKED)
def test_packed_files(read_one, name):
    assert [(document.author, document.text) for document in read_one(name, PACKED[name])] == [
        ("Ann", "It is bright.")
    ]


def test_an_archive_cut_short_gives_what_it_can_and_says_so(read_one):
    reading = read_one("a.tar", tarred({"a.csv": TABLE, "b.txt": b"It is loud. " * 500})[:3000])
    assert [document.text for document in reading] == ["It is bright."]
    assert "cut short" in reading.notices[1]


def record(name, page=PAGE):
    return (
        b"<DOC>\n<DOCNO>%s</DOCNO>\n<DATE_XML>2006-01-02T10:00:00+0000</DATE_XML>\n<FEEDNO>BLOG06-feed-1</FEEDNO>\n"
        b"<FEEDURL>http://b.example/rss#</FEEDURL>\n<BLOGHPNO></BLOGHPNO>\n<BLOGHPURL></BLOGHPURL>\n"
        b"<PERMALINK>http://b.example/zorb</PERMALINK>\n<DOCHDR>\nhttp://b.example/zorb 0.0.0.0 2006 1\n"
        b"Server: Apache\n</DOCHDR>\n%s\n</DOC>\n" % (name, page)
    )


RECORDS = record(b"BLOG06-1") + record(b"BLOG06-2", b"<p>The caf\xe9 is loud.</p>")
IDS = ["BLOG06-1", "BLOG06-1#comment-7", "BLOG06-2"]


@pytest.mark.parametrize("block", [7, 64, 1_000_000])
def test_trec_records_are_named_by_docno(monkeypatch, block):
    monkeypatch.setattr(trec, "MB", block)
    post, comment, other = documents = list(read_pages_here(read_trec("TREC", io.BytesIO(RECORDS))))
    assert [document.id for document in documents] == IDS
    assert (post.text, post.date, post.url) == ("I love the Zorb.", "2006-01-02", "http://b.example/zorb")
    assert (comment.author, comment.text, other.text) == ("Bob", "I hate it.", "The café is loud.")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("BLOG06-1", RECORDS),
        ("permalinks-000.gz", gzip.compress(RECORDS)),
        ("docs.tar.gz", gzip.compress(tarred({"1001/BLOG06-1.html": RECORDS}))),
    ],
    ids=["loose", "gzipped", "tarred"],
)
def test_trec_files(read_one, name, content):
    assert [document.id for document in read_one(name, content)] == IDS
    assert len(read_one(name, content, comments=False)) == 2


def response(url, status, media_type, body):
    http = b"HTTP/1.1 %s\r\nContent-Type: %s\r\n\r\n%s" % (status, media_type, body)
    return (
        b"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: %s\r\n"
        b"Content-Type: application/http; msgtype=response\r\n"
        b"Content-Length: %d\r\n\r\n%s\r\n\r\n" % (url, len(http), http)
    )


RESPONSES = [
    response(b"http://b.example/gone", b"404 Not Found", b"text/html", b"<p>It is gone.</p>"),
    response(b"http://b.example/a.svg", b"200 OK", b"image/svg+xml", b"<svg/>"),
    response(b"http://b.example/zorb.php", b"200 OK", b"text/html; charset=utf-8", PAGE),
]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_web_archive(read_one, reasons, pack):
    reading = read_one("crawl.warc", b"".join(map(pack, RESPONSES)))
    assert [(document.text, document.url) for document in reading] == [
        ("I love the Zorb.", "http://b.example/zorb.php"),
        ("I hate it.", "http://b.example/zorb.php#comment-7"),
    ]
    assert reasons(reading) == {"a redirect or an error, not a page": 1, "not a page or a feed": 1}


def test_a_web_archive_cut_short_says_so(read_one):
    assert "cut short" in read_one("crawl.warc", b"".join(RESPONSES)[:-30]).notices[-1]
