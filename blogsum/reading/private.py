"""What marks a record, or a post's front matter, as not for the public, or as nobody's opinion."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from blogsum.reading.columns import Column
from blogsum.reading.fields import cell, key, keys
from blogsum.reading.items import UNPUBLISHED
from blogsum.reading.vendors import Rule, known, listed

_EVERYONE = ("https://www.w3.org/ns/activitystreams#Public", "as:Public", "Public")
_JOINER = re.compile(r"(?<=[a-z])[-_](?=[a-z])")
_MAX_VALUE = 40

_Checks = list[tuple[str, re.Pattern[str], Rule]]


class Mark(NamedTuple):
    name: str
    value: str
    rule: Rule

    @property
    def reason(self) -> str:
        return self.rule.reason or f"{UNPUBLISHED} (by the field {self.name!r})"


def marks(record: Mapping[str, object], checks: _Checks | None = None) -> Iterator[Mark]:
    for name, values, rule in checks or rules(tuple(record)):
        written = cell(record[name])[:_MAX_VALUE]
        if written not in listed("empty") and values.fullmatch(value := _plain(written)):
            yield Mark(name, value, rule)


def ticket_fields(columns: Mapping[str, Column]) -> set[str]:
    """The fields in which "pending" means that someone awaits an answer, and not a moderator."""
    names = {name for name, _, rule in rules(tuple(columns), tuple(columns)) if rule.reach == "unless ticket"}
    return {name for name in names if listed("ticket_states").keys() & map(_plain, columns[name].filled)}


def why_withheld(found: Iterable[Mark], tickets: Collection[str] = ()) -> str | None:
    binding = (mark for mark in found if mark.rule.reach != "unless ticket" or mark.name not in tickets)
    return next((mark.reason for mark in binding), None)


def with_visibility(value: dict[str, Any]) -> dict[str, Any]:
    """ActivityPub, as in Mastodon's archive, has no such field: a public post is one sent to everyone."""
    if "to" not in value or not ("actor" in value or "attributedTo" in value):
        return value
    audience = cell(value["to"]).split(", ") + cell(value.get("cc")).split(", ")
    return value if any(name in audience for name in _EVERYONE) else value | {"visibility": "private"}


@lru_cache(maxsize=1024)
def rules(names: tuple[str, ...], texts: tuple[str, ...] = (), vendor: str = "") -> _Checks:
    """The rules that bear on each of these fields, where `texts` are those of the text."""
    named = []
    for name in names:
        owner, _, own = name.rpartition(".")
        is_own = owner.lower() in listed("own_objects") or any(text.startswith(f"{owner}.") for text in texts)
        named.append((name, key(own).removeprefix("is") if is_own else key(name)))
    fitting = [rule for rule in known().skip if rule.vendor in ("", vendor)]
    return [(n, re.compile(r.value, re.I), r) for r in fitting for n, own in named if own in keys(r.fields)]


@lru_cache(maxsize=1024)
def _plain(value: str) -> str:
    return _JOINER.sub(" ", value.strip().lower())
