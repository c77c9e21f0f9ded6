"""XML: the exports that the vendor table describes, which stream, and feeds."""

import io
import re
from collections.abc import Iterator
from itertools import chain

from lxml import etree

from blogsum.errors import BlogsumError
from blogsum.reading.formats.feeds import read_feed
from blogsum.reading.formats.xml_entries import read_entries, without_namespaces
from blogsum.reading.items import Item, Skip
from blogsum.reading.kinds import HEAD
from blogsum.reading.vendors import vendors_with
from blogsum.text.limits import MAX_WHOLE_FILE, read_whole

_CONTROL = bytes(set(range(32)) - set(b"\t\n\r"))
_BEFORE_ROOT = re.compile(rb"<(?![?!])(?:\w+:)?")
_COMMENT = re.compile(rb"<!--.*?(?:-->|$)", re.DOTALL)


def read_xml(source: str, stream: io.BufferedReader) -> Iterator[Item]:
    # Without its zero bytes, UTF-16 shows the same names as UTF-8.
    head = _COMMENT.sub(b"", stream.peek(HEAD).replace(b"\0", b""))
    if re.search(rb"<!ENTITY\s+[^\s>]+\s+(?:SYSTEM|PUBLIC|[\"'][^\"']*&[^#])|<!ENTITY\s+%", head):
        raise BlogsumError("it defines XML entities that load or expand to other text; those are never read")
    root = _BEFORE_ROOT.split(head, 1)[-1].decode(errors="replace")
    damage: list[int] = []
    if vendor := next((one for one in vendors_with("root") if re.match(one.root, root, re.S)), None):
        yield from read_entries(source, _elements(stream, vendor.elements, damage), vendor.name)
    elif re.match(r"(rss|feed|RDF)[\s/>]", root):
        yield from read_feed(source, read_whole(stream, MAX_WHOLE_FILE, "a feed"))
    else:
        raise BlogsumError("XML that is neither a feed nor a WordPress, Blogger or Disqus export")
    if damage:
        reason = "the XML is damaged or cut short there; export it again"
        yield Skip(source, reason, f"from line {damage[0]}", is_failure=True)


def _elements(stream: io.BufferedReader, names: list[str], damage: list[int]) -> Iterator[etree._Element]:
    """The root's, or its channel's, children with these names. Each is dropped once it has been read.

    Reading stops at the first damage, because a parser that recovers drops parts of words from there on.
    """
    tags = [f"{{*}}{name}" for name in names]
    parser = etree.XMLPullParser(tag=tags, resolve_entities=False, no_network=True)
    # Real exports hold stray control characters, and space before the declaration; XML forbids both.
    is_wide = b"\0" in stream.peek(HEAD)[:4]
    blocks = chain([stream.read(HEAD).lstrip()], iter(lambda: stream.read(HEAD), b""), [b""])
    for block in blocks:
        try:
            if block:
                parser.feed(block if is_wide else block.translate(None, _CONTROL))
            else:
                parser.close()
        except etree.XMLSyntaxError as error:
            # Blogger leaves a prefix undeclared, which does no harm.
            if block or any(entry.level == etree.ErrorLevels.FATAL for entry in parser.feed_error_log):
                damage.append(error.lineno or 1)
        for _, element in parser.read_events():
            parent = element.getparent()
            if parent is not None and (parent.getparent() is None or parent.tag == "channel"):
                yield without_namespaces(element)
                element.clear()
                del parent[: parent.index(element)]
        if damage:
            return
