"""BLOG06's TREC records: <DOC>, a few tagged fields, the HTTP headers, and the page as it was crawled."""

import re
from collections.abc import Iterable, Iterator
from typing import IO

from blogsum.reading.dates import iso_day
from blogsum.reading.items import Skip
from blogsum.reading.page_job import Page
from blogsum.text.decoding import as_served
from blogsum.text.limits import MAX_PAGE, MB

_FIELD = re.compile(
    rb"\s*<(DOCNO|DATE_XML|DATE|FEEDNO|FEEDURL|BLOGHPNO|BLOGHPURL|PERMALINK|DOCOLDNO)>([^<]*)</\1>", re.I
)
_HEADERS_END = b"</DOCHDR>"
_START = re.compile(rb"<DOC>(?=\s{0,20}<DOCNO>)", re.IGNORECASE)
_START_LENGTH = 40


def read_trec(source: str, stream: IO[bytes]) -> Iterator[Page | Skip]:
    """A post's id is its DOCNO, and a comment's is DOCNO#comment-ID."""
    for number, record in enumerate(_records(iter(lambda: stream.read(MB), b"")), 1):
        fields, position = {}, 0
        while match := _FIELD.match(record, position):
            fields[match[1].decode().upper()] = match[2].decode(errors="replace").strip()
            position = match.end()
        if not (name := fields.get("DOCNO")):
            yield Skip(source, "a TREC record with no DOCNO", f"record {number}")
        elif len(record) > MAX_PAGE:
            yield Skip(source, f"a page over the limit of {MAX_PAGE // MB} MB", name)
        else:
            *headers, page = record[position:].split(_HEADERS_END, 1)
            page = as_served(page.strip().removesuffix(b"</DOC>"), b"".join(headers))
            written = fields.get("DATE_XML") or fields.get("DATE")
            yield Page(source, page, fields.get("PERMALINK"), name, iso_day(written))


def _records(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """What follows each <DOC>. A record over the limit is cut just past the limit."""
    pending, is_record = b"", False
    for block in blocks:
        searched = max(len(pending) - _START_LENGTH, 0)
        first, *others = _START.split(pending[searched:] + block)
        pending = pending[: min(searched, MAX_PAGE + 1)] + first
        for other in others:
            if is_record:
                yield pending
            pending, is_record = other, True
    yield pending
