"""Authors' names, as support is counted by them."""

import re
from functools import lru_cache

from blogsum.text.addresses import addresses, pseudonymous

MAX_NAME = 200
_MAX_WRITTEN = 1000
"""Addresses are sought before a name is cut, which could leave half of one."""

# A name that many people share says nothing of who wrote.
_PLACEHOLDER = re.compile(
    r"\W*(deleted|removed|anon|anonym(e|ous)?( (user|coward|reader))?|unknown( (user|author))?|guest|n/?a|nan"
    r"|null|none|no ?name|deleted (user|account)|(an? )?(amazon|kindle|verified) (customer|buyer|purchaser)"
    r"|customer|an? \w+ (user|member|customer))?\W*",
    re.IGNORECASE,
)
_NO_REPLY = re.compile(r"(?<![\w.+-])no-?reply@", re.IGNORECASE)
_BYLINE_WORDS = re.compile(
    r"^((posted|written|comment) )?by:? |^/?u/| \(https?://\S*\)| (says|said|wrote|writes)\W*$", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def author_name(written: str) -> str | None:
    """The name without byline words; None for a placeholder such as "Anonymous".

    An author given with an email or IP address gets a pseudonym, which tells namesakes apart.
    """
    name = " ".join(written[:_MAX_WRITTEN].split())
    if not name.isalnum():
        name = _BYLINE_WORDS.sub("", name)
        # Blogger gives every author this one address.
        name = _without_addresses(name) if _NO_REPLY.search(name) else pseudonymous(name)
    return None if _PLACEHOLDER.fullmatch(name := name[:MAX_NAME].rstrip()) else name


def byline(written: str) -> str:
    """A post is signed in public, so the name in RSS's "ann@example.org (Ann)" needs no pseudonym."""
    return _without_addresses(written[:_MAX_WRITTEN]) or written


def _without_addresses(name: str) -> str:
    for _, (start, end) in reversed(list(addresses(name))):
        name = (name[:start].removesuffix("mailto:") + name[end:]).strip(" <>()\"',")
    return name
