"""What is known of other programs' files: vendors.toml, and the user's additions to it."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from blogsum.errors import BlogsumError

Markup = Literal["plain", "html", "markdown", "tree"]


@dataclass(frozen=True)
class Entry:
    vendor: str
    select: str
    location: str = "''"
    text: list[str] = field(default_factory=list)
    title: list[str] = field(default_factory=list)
    author: list[str] = field(default_factory=list)
    date: list[str] = field(default_factory=list)
    url: list[str] = field(default_factory=list)
    skip: dict[str, str] = field(default_factory=dict)
    remember: list[tuple[str, str]] = field(default_factory=list)
    is_anchored: bool = False
    is_byline: bool = False
    is_late: bool = False


@dataclass(frozen=True, eq=False)
class Vendor:
    name: str = ""
    has: list[str] = field(default_factory=list)
    text: dict[str, Markup] = field(default_factory=dict)
    author: str = ""
    author_id: str = ""
    date: str = ""
    title: str = ""
    url: str = ""
    title_opens: str = ""
    keep: str = ""
    others: str = ""
    records: dict[str, str] = field(default_factory=dict)
    join: list[tuple[str, str, str]] = field(default_factory=list)
    named_by: str = ""
    is_housekeeping: bool = False
    files: str = ""
    beside: dict[str, str] = field(default_factory=dict)
    root: str = ""
    message: str = ""
    elements: list[str] = field(default_factory=list)


ANY_VENDOR = Vendor()


@dataclass(frozen=True)
class Rule:
    fields: str
    value: str
    vendor: str = ""
    reason: str = ""
    reach: Literal["record", "thread", "unless ticket"] = "record"


@dataclass(frozen=True)
class Table:
    names: dict[str, list[str]] = field(default_factory=dict)
    values: dict[str, list[str]] = field(default_factory=dict)
    skip: list[Rule] = field(default_factory=list)
    vendor: list[Vendor] = field(default_factory=list)
    entry: list[Entry] = field(default_factory=list)
    not_read: dict[str, list[str]] = field(default_factory=dict)
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012


@cache
def known() -> Table:
    ours, added = _ours(), user_table()
    return Table(
        {kind: added.names.get(kind, []) + lines for kind, lines in ours["names"].items()},
        {kind: added.values.get(kind, []) + lines for kind, lines in ours["values"].items()},
        added.skip + [Rule(**rule) for rule in ours["skip"]],
        added.vendor + [Vendor(**vendor) for vendor in ours["vendor"]],
        added.entry + [Entry(**entry) for entry in ours["entry"]],
        ours["not_read"] | added.not_read,
    )


@cache
def vendors_with(key: str) -> list[Vendor]:
    return [vendor for vendor in known().vendor if getattr(vendor, key)]


@cache
def values(*kinds: str) -> re.Pattern[str]:
    return re.compile("|".join(one for kind in kinds for one in known().values[kind]), re.I | re.DOTALL)


@cache
def listed(kind: str) -> dict[str, None]:
    """A list of the table whose words are spelled exactly, in its order."""
    return dict.fromkeys(key.strip() for line in known().names[kind] for key in line.split(","))


@cache
def _ours() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parents[1] / "vendors.toml").read_text("utf-8"))


@cache
def user_table() -> Table:
    if not (path := os.getenv("BLOGSUM_VENDORS")):
        return Table()
    from pydantic import TypeAdapter

    try:
        added = TypeAdapter(Table).validate_python(tomllib.loads(Path(path).read_text("utf-8-sig")))
        if unknown := {*added.names, *added.values} - {*_ours()["names"], *_ours()["values"]}:
            raise ValueError(f"no list is named {min(unknown)!r}")
        patterns = [pattern for one in added.vendor for pattern in (one.files, one.root, one.message)]
        for pattern in (*patterns, *(one.value for one in added.skip), *map("|".join, added.values.values())):
            re.compile(pattern)
    except (OSError, ValueError, re.error) as error:
        cause = " ".join(str(error).partition("[type=")[0].split())
        raise BlogsumError(f"mend {path}, which BLOGSUM_VENDORS names ({cause})") from error
    return added
