"""Web archives: the pages and feeds that a crawler fetched."""

import logging
from collections.abc import Iterator

from warcio.archiveiterator import WARCIterator
from warcio.exceptions import ArchiveLoadFailed
from warcio.statusandheaders import StatusAndHeadersParserException

from blogsum.errors import BlogsumError
from blogsum.reading.archives import File
from blogsum.reading.items import Note, Skip
from blogsum.reading.kinds import name_for_type


def warc_members(file: File) -> Iterator[File | Skip | Note]:
    # With no handler anywhere, logging would print each address that warcio mends.
    if not (log := logging.getLogger("warcio")).handlers:
        log.addHandler(logging.NullHandler())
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
            name = name_for_type(
                (headers.get_header("Content-Type") if headers else record.content_type) or ""
            )
            if headers and headers.get_statuscode() != "200":
                yield Skip(file.source, "a redirect or an error, not a page", url)
            elif not name or name.endswith(".txt"):
                yield Skip(file.source, "not a page or a feed", url)
            else:
                yield file.inner(
                    f"{file.source}/{url}", name, record.content_stream(), url=url, neighbour=None
                )
                if not record.raw_stream.read(1) and getattr(record.raw_stream, "limit", False):
                    raise BlogsumError("the web archive is cut short")
    except (ArchiveLoadFailed, StatusAndHeadersParserException, AttributeError) as error:
        # warcio meets a record that lacks a required header with an AttributeError.
        raise BlogsumError("the web archive is damaged") from error
    if records.err_count:
        yield Note(file.source, "some records are not as long as they say, so their pages may be cut short")
