"""What marks a record, or a post's front matter, as not for the public."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from blogsum.reading.fields import Columns, cell, plain_name
from blogsum.reading.items import UNPUBLISHED


class Reach(Enum):
    RECORD = auto()
    """The replies to a deleted comment are still public."""
    THREAD = auto()
    """The record, and all that is nested in it."""
    UNLESS_TICKET = auto()
    """The record, unless the field also holds the states of a ticket or an order."""


_YES, _NO = r"true|t|yes|y|on|1(\.0)?", r"false|f|no|n|off|0(\.0)?"
_A_TIME = r"(?!0001).*[1-9].*"
_MODERATION = "poststatus commentstatus reviewstatus moderationstatus approvalstatus publishstatus moderation"
_STATUS = f"status state commentapproved {_MODERATION}"
_WAITING = r"pending( \w+)?|rejected|hold|scheduled|future"

# Field names, without spaces or a leading "is"; the values that mark a record; and how far the mark reaches.
_MARKS = [
    ("draft private unpublished hidden internal confidential directmessage", _YES, Reach.THREAD),
    ("published public visible", _NO, Reach.THREAD),
    (_STATUS, r"(auto )?draft|private|unpublished|hidden|inherit", Reach.THREAD),
    ("visibility privacy privacystatus", r"private|direct|internal|hidden|draft", Reach.THREAD),
    ("type posttype archetype", r"revision|(private|direct) ?message", Reach.THREAD),
    ("password postpassword", rf"(?!({_NO}|null|none|nan|n/?a|\\n)$).+", Reach.THREAD),
    ("deleted removed dead spam trashed rejected", _YES, Reach.RECORD),
    ("deletedat removedat", _A_TIME, Reach.RECORD),
    ("approved commentapproved", _NO, Reach.RECORD),
    ("moderated", r"-1(\.0)?", Reach.RECORD),  # Polis
    (_STATUS, r"deleted|removed|trash|(post )?trashed", Reach.RECORD),
    (_STATUS, r"(likely ?)?spam|unapproved|held ?for ?review", Reach.RECORD),
    (_MODERATION, _WAITING, Reach.RECORD),
    ("status state", _WAITING, Reach.UNLESS_TICKET),
]
_TICKET_STATES = frozenset(
    {"open", "closed", "solved", "resolved", "in progress", "done", "completed", "shipped", "delivered"}
)
_OWN_OBJECTS = ("", "meta", "metadata", "frontmatter", "status")
"""Inner objects that describe the record. The `deleted` of its `user` says nothing of it."""
_EVERYONE = ("https://www.w3.org/ns/activitystreams#Public", "as:Public", "Public")
_JOINER = re.compile(r"(?<=[a-z])[-_](?=[a-z])")
_MAX_VALUE = 40


class Mark(NamedTuple):
    name: str
    value: str
    reach: Reach

    @property
    def reason(self) -> str:
        return f"{UNPUBLISHED} (by the field {self.name!r})"


def marks(record: Mapping[str, object], text_fields: tuple[str, ...] = ()) -> Iterator[Mark]:
    """The fields that say that the record is not public."""
    for name, values, reach in _rules(tuple(record), text_fields):
        if values.fullmatch(value := _plain(cell(record[name])[:_MAX_VALUE])):
            yield Mark(name, value, reach)


def ticket_fields(columns: Columns) -> set[str]:
    """The fields in which "pending" means that someone awaits an answer, and not a moderator."""
    names = {
        name for name, _, reach in _rules(tuple(columns), tuple(columns)) if reach is Reach.UNLESS_TICKET
    }
    return {name for name in names if not _TICKET_STATES.isdisjoint(map(_plain, columns[name]))}


def why_withheld(found: Iterable[Mark], tickets: Collection[str] = ()) -> str | None:
    for mark in found:
        if mark.reach is not Reach.UNLESS_TICKET or mark.name not in tickets:
            return mark.reason
    return None


def with_visibility(value: dict[str, Any]) -> dict[str, Any]:
    """ActivityPub, as in Mastodon's archive, has no such field: a public post is one sent to everyone."""
    if "to" not in value or not ("actor" in value or "attributedTo" in value):
        return value
    audience = cell(value["to"]).split(", ") + cell(value.get("cc")).split(", ")
    return value if any(name in audience for name in _EVERYONE) else value | {"visibility": "private"}


@lru_cache(maxsize=1024)
def _rules(names: tuple[str, ...], text_fields: tuple[str, ...]) -> list[tuple[str, re.Pattern[str], Reach]]:
    rules = []
    for name in names:
        owner, _, own = name.rpartition(".")
        if owner.lower() in _OWN_OBJECTS or any(text.startswith(f"{owner}.") for text in text_fields):
            key = plain_name(own).replace(" ", "").removeprefix("is")
            rules += [
                (name, re.compile(values), reach) for keys, values, reach in _MARKS if key in keys.split()
            ]
    return rules


@lru_cache(maxsize=1024)
def _plain(value: str) -> str:
    return _JOINER.sub(" ", value.strip().lower())
