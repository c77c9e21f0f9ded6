"""XML: the exports of WordPress, Blogger and Disqus, which stream, and feeds."""

import io
import re
from collections.abc import Iterator
from typing import IO

from lxml import etree

from blogsum.errors import BlogsumError
from blogsum.reading.feeds import read_feed
from blogsum.reading.items import Item, Note
from blogsum.reading.kinds import HEAD
from blogsum.reading.limits import MAX_WHOLE_FILE, read_whole
from blogsum.reading.xml_exports import read_blogger, read_disqus, read_wordpress

_ROOT = re.compile(rb"<(?![?!])(?:\w+:)?([\w.-]+)")
_COMMENT = re.compile(rb"<!--.*?(?:-->|$)", re.DOTALL)


def read_xml(source: str, stream: io.BufferedReader) -> Iterator[Item]:
    # Without its zero bytes, UTF-16 shows the same names as UTF-8.
    head = _COMMENT.sub(b"", stream.peek(HEAD).replace(b"\0", b""))
    root = match[1].decode() if (match := _ROOT.search(head)) else ""
    if re.search(rb"<!ENTITY\s+[^\s>]+\s+(?:SYSTEM|PUBLIC|[\"'][^\"']*&[^#])|<!ENTITY\s+%", head):
        raise BlogsumError("it defines XML entities that load or expand to other text; those are never read")
    damage: list[str] = []
    if root == "disqus":
        yield from read_disqus(source, _elements(stream, ("thread", "post"), damage))
    elif root == "rss" and b"wordpress.org/export/" in head:
        yield from read_wordpress(source, _elements(stream, ("author", "item"), damage))
    elif root == "feed" and re.search(rb"<id>\s*tag:blogger\.com", head.partition(b"<entry")[0]):
        yield from read_blogger(source, _elements(stream, ("entry",), damage))
    elif root in ("rss", "feed", "RDF"):
        yield from read_feed(source, read_whole(stream, MAX_WHOLE_FILE, "a feed"))
    else:
        raise BlogsumError("XML that is neither a feed nor a WordPress, Blogger or Disqus export")
    if damage:
        yield Note(source, f"the XML is damaged or cut short at {damage[0]}, so some of it may be missing")


def _elements(stream: IO[bytes], names: tuple[str, ...], damage: list[str]) -> Iterator[etree._Element]:
    """The root's, or its channel's, children with these names. Each is dropped once it has been read."""
    # Real exports hold stray control characters and undeclared prefixes, so the parser recovers.
    events = etree.iterparse(
        stream, tag=[f"{{*}}{name}" for name in names], recover=True, resolve_entities=False, no_network=True
    )
    try:
        for _, element in events:
            parent = element.getparent()
            if parent is not None and (parent.getparent() is None or parent.tag == "channel"):
                yield element
                element.clear()
                del parent[: parent.index(element)]
    except etree.XMLSyntaxError as error:
        damage.append(f"line {error.lineno}")
    damage += [f"line {error.line}" for error in events.error_log if error.level == etree.ErrorLevels.FATAL]
