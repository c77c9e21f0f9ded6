"""The fields of a record: what their names say, and their values as text."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache

from blogsum.reading.vendors import ANY_VENDOR, Vendor, known, listed

ROLES = ("text", "author", "author_id", "date", "title", "url")
MAX_NAME = 500
_NAME_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\d_]+")
_MAX_PHRASE = 4
_MAX_LISTED = 1000
_NAMES_SHOWN = 12


def plain_name(name: str) -> str:
    """The words of a name in lower case: reviewText, Review_Text and REVIEW TEXT are all "review text"."""
    return " ".join(_NAME_WORDS.findall(name[:MAX_NAME])).lower()


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    return plain_name(name).replace(" ", "")


@cache
def keys(line: str) -> list[str]:
    """The names on one line of the vendor table."""
    return [
        key(name.replace("*", person))
        for name in filter(None, line.split(","))
        for person in (ranks("people") if "*" in name else [""])
    ]


@cache
def ranks(kind: str, vendor: Vendor = ANY_VENDOR) -> dict[str, int]:
    lines = [*(getattr(vendor, kind).split(",") if kind in ROLES[1:] else ()), *known().names[kind]]
    return {name: rank for rank, line in reversed(list(enumerate(lines))) for name in keys(line)}


@lru_cache(maxsize=4096)
def mentions(name: str, kind: str) -> bool:
    """Whether some words of the name are in the vendor table's list of that kind."""
    words = plain_name(name).split()
    phrases = (
        "".join(words[start : start + n + 1]) for start in range(len(words)) for n in range(_MAX_PHRASE)
    )
    return not ranks(kind).keys().isdisjoint(phrases)


def is_field_name(name: str) -> bool:
    """Whether a header is likely to hold this word."""
    return any(key(name) in ranks(kind) for kind in (*ROLES, "bare_name", "header"))


def is_text_name(name: str) -> bool:
    return key(name) in ranks("text") or key(name).removesuffix("s") in ranks("text")


def vendor_of(names: Iterable[str]) -> Vendor:
    present = set(map(key, names))
    fitting = (vendor for vendor in known().vendor if any(map(present.issuperset, map(keys, vendor.has))))
    return next(fitting, ANY_VENDOR)


def parts_of(value: object) -> Iterator[object]:
    """A JSON value, and all that is nested in it, in order."""
    yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts_of(part)


def quoted(names: Collection[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(repr(name[:60]) for name in list(names)[:_NAMES_SHOWN]) + more


def unwrapped(value: object) -> object:
    """What an object such as {"$t": "Ann"} stands for."""
    if isinstance(value, dict) and value and value.keys() <= listed("wrappers").keys():
        return next(value[name] for name in listed("wrappers") if name in value)
    return value


def cell(value: object) -> str:
    """A JSON, YAML or spreadsheet value as text. An object stands for its name, as an author does."""
    match value:
        case str():
            return value
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case dict():
            names = (unwrapped(value.get(part)) for part in listed("object_name"))
            return next((name for name in names if isinstance(name, str)), "")
        case list():
            return ", ".join(cell(part) for part in value[:_MAX_LISTED] if not isinstance(part, list))
    return str(value)
