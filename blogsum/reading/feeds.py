"""RSS, Atom, RDF and JSON Feed."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lxml import etree
from lxml.etree import _Element as Element

from blogsum.errors import BlogsumError
from blogsum.reading.authors import byline
from blogsum.reading.dates import iso_day
from blogsum.reading.fields import cell
from blogsum.reading.items import Item, Note, Skip, found
from blogsum.reading.prose import html_prose
from blogsum.text.decoding import decode_page, repaired

_END = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
_CDATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_NAMED_REFERENCE = re.compile(r"&(?:\w{1,30};|(?!#))")
_ENTRY_END = re.compile(r"</(?:item|entry)>")
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f]")
_BODIES = ("encoded", "content", "description", "summary")
_DATES = ("pubDate", "pubdate", "published", "issued", "date", "updated", "modified")
_MORE_PAGES = "this is one page of a feed that has more; give the others too"
# What publishing systems add to each entry.
_FOOTER = re.compile(
    r"^(?:The post .{1,300} (?:appeared first|first appeared) on .{1,100}|submitted by /?u/\S+.{0,30}"
    r"|.{1,300} was originally published in .{1,100} on Medium, where people .*)$"
    r"| ?(?:Continue reading|Read more)\b[^.!?\n]{0,200}[→»]$",
    re.MULTILINE,
)


def read_feed(source: str, data: bytes) -> Iterator[Item]:
    # After a feed's first error, libxml2 drops each named entity: "It&apos;s" would become "Its".
    parts = _CDATA.split(_CONTROL.sub(" ", decode_page(data)).lstrip())
    parts[::2] = (_NAMED_REFERENCE.sub(lambda match: _numeric(match[0]), part) for part in parts[::2])
    parser = etree.XMLParser(encoding="utf-8", recover=True, resolve_entities=False, remove_comments=True)
    if (root := etree.fromstring("".join(parts).encode(), parser)) is None:
        raise BlogsumError("a feed that is too damaged to read; save it again")
    entries = list(root.iter("{*}item", "{*}entry"))
    # Atom's entries inherit the feed's author. RSS's managingEditor is only someone to write to.
    shared = _author(root)
    for number, entry in enumerate(entries, 1):
        bodies = (
            part for name in _BODIES for part in _own(entry, name) if len(part) or (part.text or "").strip()
        )
        days = (iso_day(entry.findtext(f"{{*}}{name}")) for name in _DATES)
        yield found(
            source,
            next(map(_body, bodies), ""),
            f"entry {number}",
            title=next(
                (html.unescape("".join(map(str, part.itertext()))) for part in _own(entry, "title")), None
            ),
            author=_author(entry) or shared,
            date=next(filter(None, days), None),
            url=_link(entry),
        )
    if not _END.search(parts[-1]):
        raise BlogsumError("the feed is cut short; save it again")
    if sum(len(_ENTRY_END.findall(part)) for part in parts[::2]) > len(entries):
        yield Note(source, "the feed is damaged, so entries may be missing")
    if root.xpath("(* | */*)[local-name() = 'link'][@rel = 'next' or @rel = 'prev-archive']"):
        yield Note(source, _MORE_PAGES)


@lru_cache(maxsize=1024)
def _numeric(reference: str) -> str:
    return "".join(f"&#{ord(character)};" for character in html.unescape(reference))


def _own(entry: Element, name: str) -> list[Element]:
    """Its children of this name, less those that describe an attached picture."""
    return [part for part in entry.iterfind(f"{{*}}{name}") if "/mrss" not in str(part.tag)]


def _body(part: Element) -> str:
    if len(part):  # XHTML, which is parsed as HTML only without its prefixes.
        markup = etree.tostring(part, encoding="unicode", with_tail=False)
        return _entry_text(re.sub(r"(</?)\w+:|^<[^>]*>", r"\1", markup))
    # Atom's default is plain text too, but many feeds leave the type off their HTML.
    is_plain = part.get("type") in ("text", "text/plain") or (
        "Atom}" in str(part.tag) and not part.get("type") and not re.search(r"</\w+>|<br", part.text or "")
    )
    return repaired(part.text or "").strip() if is_plain else _entry_text(part.text or "")


def _author(element: Element) -> str:
    names = (element.findtext(path, "").strip() for path in ("{*}creator", "{*}author/{*}name", "{*}author"))
    return byline(html.unescape(next(filter(None, names), "")))


def _link(entry: Element) -> str | None:
    links = [link for link in entry.iterfind("{*}link") if link.get("rel", "alternate") == "alternate"]
    addresses = (link.get("href") or link.text for link in links)
    guid = entry.findtext("guid", "").strip()
    return next(filter(None, addresses), guid if guid.startswith("http") else None)


def read_json_feed(source: str, feed: dict[str, Any]) -> Iterator[Item]:
    entries = feed.get("items")
    for number, entry in enumerate(entries if isinstance(entries, list) else (), 1):
        location = f"entry {number}"
        if not isinstance(entry, dict):
            yield Skip(source, "not a record", location)
            continue
        plain = repaired(cell(entry.get("content_text") or entry.get("summary"))).strip()
        yield found(
            source,
            _entry_text(markup) if (markup := cell(entry.get("content_html"))) else plain,
            location,
            title=cell(entry.get("title")),
            author=cell(
                entry.get("authors") or entry.get("author") or feed.get("authors") or feed.get("author")
            ),
            date=iso_day(entry.get("date_published") or entry.get("date_modified")),
            url=cell(entry.get("url")),
        )
    if feed.get("next_url"):
        yield Note(source, _MORE_PAGES)


def _entry_text(markup: str) -> str:
    return _FOOTER.sub("", html_prose(markup)).strip()
