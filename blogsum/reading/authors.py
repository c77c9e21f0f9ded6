"""Authors' names, as support is counted by them."""

import re
from functools import lru_cache
from hashlib import blake2s

from blogsum.reading.fields import key
from blogsum.reading.vendors import values
from blogsum.text.addresses import addresses, pseudonymous
from blogsum.text.document import Document

PLACES = ("folder", "site")
"""What --author-field may name besides a field."""
MAX_NAME = 200
_MAX_WRITTEN = 1000
"""Addresses are sought before a name is cut, which could leave half of one."""

_HOST = re.compile(r"https?://(?:www\.)?([^/:?#]+)", re.IGNORECASE)
_PHONE = re.compile(r"\W?\+\d[\d\W]{7,}")
_NO_REPLY = re.compile(r"(?<![\w.+-])no-?reply@", re.IGNORECASE)


def author_name(written: str) -> str | None:
    """The name without byline words; None for a placeholder such as "Anonymous"."""
    name = written[:MAX_NAME] if written.isalnum() else _shown(written[:_MAX_WRITTEN])
    return None if values("nobody").fullmatch(name) else name


@lru_cache(maxsize=4096)
def _shown(written: str) -> str:
    """An email or IP address, or a telephone number, gives a pseudonym, which tells namesakes apart."""
    name = values("around_name").sub("", " ".join(written.split()))
    if _PHONE.fullmatch(name):
        name = f"{''.join(filter(str.isdigit, name))}@phone.invalid"
    # Blogger gives every author this one address.
    return (_without_addresses(name) if _NO_REPLY.search(name) else pseudonymous(name))[:MAX_NAME].rstrip()


@lru_cache(maxsize=4096)
def author_key(field: str, written: str, author: str) -> str | None:
    """A digest, so that no output holds the id. One site's user 7 is not another's reviewer 7."""
    is_guest = author and written in ("0", "-1")
    if is_guest or not (name := author_name(written)):
        return None
    kind = key(".".join(field.split(".")[-2:]))
    return blake2s(f"{kind} {name}".encode(errors="replace"), digest_size=8).hexdigest()


def place_name(document: Document, place: str) -> str | None:
    """The name of the document's "site", or of the nearest "folder" that is not called posts or the like."""
    if place == "site":
        return host[1].lower() if (host := _HOST.match(document.url or document.source or "")) else None
    folders = reversed(re.split(r"[/\\]", document.source or "")[:-1])
    return next((author_name(name) for name in folders if not values("folder").fullmatch(name)), None)


def byline(written: str) -> str:
    """A post is signed in public, so the name in RSS's "ann@example.org (Ann)" needs no pseudonym."""
    return _without_addresses(written[:_MAX_WRITTEN]) or written


def _without_addresses(name: str) -> str:
    for _, (start, end) in reversed(list(addresses(name))):
        name = (name[:start].removesuffix("mailto:") + name[end:]).strip(" <>()\"',")
    return name
