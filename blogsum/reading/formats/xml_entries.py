"""The posts and comments in XML elements, found by the XPath in the vendor table."""

import html
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial
from typing import Any

from lxml import etree
from lxml.etree import _Element as Element

from blogsum.reading.authors import byline
from blogsum.reading.dates import iso_day
from blogsum.reading.items import UNPUBLISHED, Item, Skip, found
from blogsum.reading.prose import html_prose
from blogsum.reading.vendors import Entry, known, values
from blogsum.text.decoding import repaired

_EXSLT = {"re": "http://exslt.org/regular-expressions"}


def without_namespaces(element: Element) -> Element:
    """They differ between versions of a format, and are not always declared. Each is kept as `@ns`."""
    for part in element.iter(etree.Element):
        with suppress(ValueError):  # A damaged feed may hold a name such as "media:3d".
            namespace, _, part.tag = str(part.tag).replace("}", ":").rpartition(":")
            part.set("ns", namespace)
    return element


def read_entries(source: str, elements: Iterable[Element], vendor: str) -> Iterator[Item]:
    kinds = [kind for kind in known().entry if kind.vendor == vendor]
    memory: dict[str, str] = {}
    recall: Any = {(None, "recall"): lambda _, name: memory.get(name, "")}
    query: Any = cache(partial(etree.XPath, namespaces=_EXSLT, extensions=recall, smart_strings=False))

    def string(entry: Element, path: str, number: int = 0) -> str:
        return str(query(f"string({path})")(entry, number=number)).strip()

    def read(entry: Element, kind: Entry, number: int) -> Item:
        def strings(paths: list[str]) -> Iterator[str]:
            return filter(None, (string(entry, path, number) for path in paths))

        location = next(strings([kind.location]), None)
        for reason, test in kind.skip.items():
            if query(test)(entry):
                return Skip(source, UNPUBLISHED if reason == "private" else reason, location)
        bodies = (part for path in kind.text for part in query(path)(entry))
        author, url = html.unescape(next(strings(kind.author), "")), next(strings(kind.url), None)
        return found(
            source,
            next((_body(part) for part in bodies if len(part) or (part.text or "").strip()), ""),
            location,
            title=html.unescape(next(strings(kind.title), "")),
            author=byline(author) if kind.is_byline else author,
            date=next(filter(None, map(iso_day, strings(kind.date))), None),
            url=f"{url}#{str(location).replace(' ', '-')}" if url and kind.is_anchored else url,
        )

    late = []
    for number, element in enumerate(elements, 1):
        for kind in kinds:
            for entry in query(kind.select)(element, number=number):
                memory.update((string(entry, name), string(entry, value)) for name, value in kind.remember)
                if kind.is_late:
                    late.append((deepcopy(entry), kind, number))
                elif kind.text or kind.skip:
                    yield read(entry, kind, number)
    yield from (read(*held) for held in late)


def _body(part: Element) -> str:
    if len(part):  # XHTML
        markup = etree.tostring(part, encoding="unicode", method="html", with_tail=False)
        return entry_text(markup.partition(">")[2])
    text, kind = part.text or "", part.get("type")
    # Atom's default is plain text too, but many feeds leave the type off their HTML.
    is_unmarked = part.get("ns", "").endswith("Atom") and not kind and not re.search(r"</\w+>|<br", text)
    return repaired(text).strip() if is_unmarked or kind in ("text", "text/plain") else entry_text(text)


def entry_text(markup: str) -> str:
    """Its prose, without the footer that a publishing system adds."""
    return values("footer").sub("", html_prose(markup)).strip()
