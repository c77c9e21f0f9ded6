"""How a document is cited. These hold users' text, so each format still escapes them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from urllib.parse import quote as percent_encode

from blogsum.render.records import Answer, Origin

MAX_NAME = 120
"""A title or an author is cut to so many characters."""
_WEB_ADDRESS = re.compile(r"https?://[^\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+", re.IGNORECASE)


def citations(answers: Sequence[Answer]) -> dict[Origin, int]:
    """The number of each quoted document, in the order of first use."""
    origins = dict.fromkeys(quote.document for answer in answers for quote in answer.quotes)
    return {origin: number for number, origin in enumerate(origins, 1)}


def byline(origin: Origin) -> str:
    """As in "desk_goblin, “Six months”, 2025-09-14"; empty if none of the three is known."""
    title = origin.title and f"“{_clipped(origin.title)}”"
    return ", ".join(filter(None, [origin.author and _clipped(origin.author), title, origin.date]))


def place(origin: Origin) -> str:
    """Where it was read, as in "reviews.csv, row 12"."""
    return ", ".join(filter(None, [origin.source, origin.location])) or f"document {origin.id}"


def whereabouts(origin: Origin) -> str:
    """Where a reader can find it: its address if it has one, else its place."""
    return origin.url or place(origin)


def credit(origin: Origin) -> str:
    """The shortest name that tells a reader whose sentence it is."""
    return _clipped(origin.author) if origin.author else short_place(origin)


def short_place(origin: Origin) -> str:
    """Its place, without the file's folder."""
    is_file = origin.source and not _WEB_ADDRESS.match(origin.source)
    return place(replace(origin, source=PurePath(origin.source or "").name) if is_file else origin)


def web_link(origin: Origin) -> str | None:
    """Its address, if that is on the web: a `javascript:` or `data:` address is never made a link."""
    for address in (origin.url, origin.source):
        if address and _WEB_ADDRESS.fullmatch(address):
            return percent_encode(address, safe="%/:?#@!$&*+,;=~[]")
    return None


def _clipped(name: str) -> str:
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"
