"""RSS, Atom, RDF and JSON Feed."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from blogsum.errors import BlogsumError
from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.formats.xml_entries import entry_text, read_entries, without_namespaces
from blogsum.reading.items import Item, Note, Skip, found
from blogsum.text.decoding import decode_page, repaired

_END = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
_CDATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_NAMED_REFERENCE = re.compile(r"&(?:\w{1,30};|(?!#))")
_ENTRY_END = re.compile(r"</(?:item|entry)>")
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f]")
_MORE_PAGES = "this is one page of a feed that has more; give the others too"


def read_feed(source: str, data: bytes) -> Iterator[Item]:
    # After a feed's first error, libxml2 drops each named entity: "It&apos;s" would become "Its".
    parts = _CDATA.split(_CONTROL.sub(" ", decode_page(data)).lstrip())
    parts[::2] = (_NAMED_REFERENCE.sub(lambda match: _numeric(match[0]), part) for part in parts[::2])
    parser = etree.XMLParser(encoding="utf-8", recover=True, resolve_entities=False, remove_comments=True)
    if (root := etree.fromstring("".join(parts).encode(), parser)) is None:
        raise BlogsumError("a feed that is too damaged to read; save it again")
    entries = list(without_namespaces(root).iter("item", "entry"))
    yield from read_entries(source, entries, "feed")
    if not _END.search(parts[-1]):
        raise BlogsumError("the feed is cut short; save it again")
    if sum(len(_ENTRY_END.findall(part)) for part in parts[::2]) > len(entries):
        yield Note(source, "the feed is damaged, so entries may be missing")
    if root.xpath("(link | */link)[@rel = 'next' or @rel = 'prev-archive']"):
        yield Note(source, _MORE_PAGES)


@lru_cache(maxsize=1024)
def _numeric(reference: str) -> str:
    return "".join(f"&#{ord(character)};" for character in html.unescape(reference))


def read_json_feed(source: str, feed: dict[str, Any]) -> Iterator[Item]:
    entries, shared = feed.get("items"), feed.get("authors") or feed.get("author")
    for number, entry in enumerate(entries if isinstance(entries, list) else (), 1):
        location = f"entry {number}"
        if not isinstance(entry, dict):
            yield Skip(source, "not a record", location)
            continue
        plain = repaired(cell(entry.get("content_text") or entry.get("summary"))).strip()
        yield found(
            source,
            entry_text(markup) if (markup := cell(entry.get("content_html"))) else plain,
            location,
            title=cell(entry.get("title")),
            author=cell(entry.get("authors") or entry.get("author") or shared),
            date=iso_day(entry.get("date_published") or entry.get("date_modified")),
            url=cell(entry.get("url")),
        )
    if feed.get("next_url"):
        yield Note(source, _MORE_PAGES)
