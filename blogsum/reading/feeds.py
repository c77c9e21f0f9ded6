"""RSS, Atom, RDF and JSON Feed."""

import html
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.reading.authors import byline
from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.items import Item, Note, Skip, found
from blogsum.reading.prose import html_prose

_END = re.compile(rb"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
_CDATA = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_NAMED_REFERENCE = re.compile(rb"&(?:\w{1,30};|(?!#))")
_ENTRY_END = re.compile(rb"</(?:item|entry)>")
_TAIL = 20_000
# What publishing systems add to each entry.
_FOOTER = re.compile(
    r"^(?:The post .{1,300} (?:appeared first|first appeared) on .{1,100}|submitted by /?u/\S+.{0,30}"
    r"|.{1,300} was originally published in .{1,100} on Medium, where people .*)$"
    r"| ?(?:Continue reading|Read more)\b[^.!?\n]{0,200}[→»]$",
    re.MULTILINE,
)


def read_feed(source: str, data: bytes) -> Iterator[Item]:
    import fastfeedparser

    # Only the day is kept, so an unknown time zone does no harm.
    warnings.filterwarnings("ignore", message="tzname .* identified but not understood")
    try:
        # Given bytes, the library fetches nothing.
        feed = fastfeedparser.parse(
            _with_numeric_references(data), include_tags=False, include_media=False, include_enclosures=False
        )
    except ValueError as error:
        raise BlogsumError("a feed that is too damaged to read; save it again") from error
    for number, entry in enumerate(feed["entries"], 1):
        content = (entry.get("content") or [{}])[0]
        body = content.get("value") or entry.get("description") or ""
        yield found(
            source,
            _entry_text(body),
            f"entry {number}",
            title=html.unescape(entry.get("title") or ""),
            author=byline(entry.get("author") or feed["feed"].get("author") or ""),
            date=iso_day(entry.get("published") or entry.get("updated")),
            url=entry.get("link"),
        )
    if not _END.search(data[-_TAIL:].replace(b"\0", b"")):
        raise BlogsumError("the feed is cut short; save it again")
    if len(_ENTRY_END.findall(_CDATA.sub(b"", data))) > len(feed["entries"]):
        yield Note(source, "the feed is damaged, so entries may be missing")


def _with_numeric_references(data: bytes) -> bytes:
    """After a feed's first error, libxml2 drops each named entity: "It&apos;s" would become "Its"."""
    if b"\0" in data[:4]:
        return data
    parts = _CDATA.split(data)
    parts[::2] = (_NAMED_REFERENCE.sub(lambda match: _numeric(match[0]), part) for part in parts[::2])
    return b"".join(parts)


@lru_cache(maxsize=1024)
def _numeric(reference: bytes) -> bytes:
    return b"".join(b"&#%d;" % ord(character) for character in html.unescape(reference.decode()))


def read_json_feed(source: str, feed: dict[str, Any]) -> Iterator[Item]:
    entries = feed.get("items")
    for number, entry in enumerate(entries if isinstance(entries, list) else (), 1):
        location = f"entry {number}"
        if not isinstance(entry, dict):
            yield Skip(source, "not a record", location)
            continue
        markup = cell(entry.get("content_html"))
        yield found(
            source,
            _entry_text(markup)
            if markup
            else cell(entry.get("content_text") or entry.get("summary")).strip(),
            location,
            title=cell(entry.get("title")),
            author=cell(
                entry.get("authors") or entry.get("author") or feed.get("authors") or feed.get("author")
            ),
            date=iso_day(entry.get("date_published") or entry.get("date_modified")),
            url=cell(entry.get("url")),
        )


def _entry_text(markup: str) -> str:
    return _FOOTER.sub("", html_prose(markup)).strip()
