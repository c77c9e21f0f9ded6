"""Web archives: the pages and feeds that a crawler fetched."""

import io
from collections.abc import Iterator

import httpx2
from warcio.archiveiterator import WARCIterator
from warcio.exceptions import ArchiveLoadFailed
from warcio.recordloader import ArcWarcRecord
from warcio.statusandheaders import StatusAndHeadersParserException

from blogsum.errors import BlogsumError
from blogsum.reading.formats.archives import File
from blogsum.reading.items import Note, Skip
from blogsum.reading.kinds import HEAD, name_for_type
from blogsum.reading.web import content


def warc_members(file: File) -> Iterator[File | Skip | Note]:
    records = WARCIterator(file.stream)
    # The warning that warcio would print becomes the note below.
    records.INC_RECORD = ""
    try:
        for record in records:
            url = record.rec_headers.get_header("WARC-Target-URI", "")
            # Requests, revisits and the crawler's logs describe the crawl, and hold no page.
            if record.rec_type not in ("response", "resource") or not url.startswith("http"):
                continue
            headers = record.http_headers
            name = name_for_type((headers or record.rec_headers).get_header("Content-Type", ""))
            if headers and headers.get_statuscode() != "200":
                yield Skip(file.source, "a redirect or an error, not a page", url)
            elif not name or name.endswith(".txt"):
                yield Skip(file.source, "not a page or a feed", url)
            else:
                yield _member(file, record, name, url)
                if not record.raw_stream.read(1) and getattr(record.raw_stream, "limit", False):
                    raise BlogsumError("the web archive is cut short")
    except (ArchiveLoadFailed, StatusAndHeadersParserException, AttributeError) as error:
        # warcio meets a record that lacks a required header with an AttributeError.
        raise BlogsumError("the web archive is damaged") from error
    if records.err_count:
        yield Note(file.source, "some records are not as long as they say, so their pages may be cut short")


def _member(file: File, record: ArcWarcRecord, name: str, url: str) -> File | Skip:
    header = (record.http_headers or record.rec_headers).get_header
    headers = {"Content-Type": header("Content-Type", "").encode()}
    # warcio unpacks gzip and deflate. It would unpack Brotli with no bound on the size.
    if header("Content-Encoding", "").lower() == "br":
        record.http_headers.remove_header("Content-Encoding")
        headers["Content-Encoding"] = b"br"
    stream = record.content_stream()
    try:
        response = httpx2.Response(
            200, headers=list(headers.items()), content=iter(lambda: stream.read(HEAD), b"")
        )
        body = io.BytesIO(content(response, file.budget.add_unpacked))
    except BlogsumError as error:
        return Skip(file.source, str(error), url, is_failure=True)
    return file.inner(f"{file.source}/{url}", name, body, is_packed=False, url=url, neighbour=None)
