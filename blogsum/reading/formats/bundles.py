"""Exports that are a folder, in which one file tells what another is."""

import io
import json
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from blogsum.reading.dates import iso_day
from blogsum.reading.formats.archives import File
from blogsum.reading.formats.delimited import split_rows
from blogsum.reading.items import HOUSEKEEPING, UNPUBLISHED, Item, Skip, found
from blogsum.reading.prose import html_prose
from blogsum.reading.vendors import vendors_with
from blogsum.text.decoding import decode
from blogsum.text.limits import MAX_PAGE, read_whole

_SUBSTACK_POST = re.compile(r"(?:^|[\\/])posts[\\/](\d+\.[^\\/]+)\.html$")
_SLACK_DAY = re.compile(r"[\\/]\d{4}-\d\d-\d\d\.json$")
_PACKED = f"{UNPUBLISHED}, perhaps; unpack this Substack archive so that posts.csv can tell"
_LIST_OF_POSTS, _LIST_OF_USERS = "../posts.csv", "../users.json"


def read_bundled(file: File) -> Item | None:
    """What the file gives if it is part of such an export; None if it is not."""
    path = (file.path or file.name).replace("\\", "/")
    for vendor in vendors_with("files"):
        signs = (file.neighbour and word.encode() in file.neighbour(it) for it, word in vendor.beside.items())
        if re.search(f"(?:^|/)(?:{vendor.files})$", path) and all(signs):
            return Skip(file.source, HOUSEKEEPING.format(vendor.name))
    if not (match := _SUBSTACK_POST.search(path)) or file.url:
        return None
    if file.neighbour is None:
        return Skip(file.source, _PACKED)
    if (row := _substack_list(file.neighbour(_LIST_OF_POSTS)).get(match[1])) is None:
        return None
    if (is_draft := row.get("is_published", "").lower() != "true") or row.get("type") == "page":
        return Skip(file.source, UNPUBLISHED if is_draft else "not a post")
    text = html_prose(decode(read_whole(file.stream, MAX_PAGE, "a page")))
    return found(file.source, text, title=row.get("title"), date=iso_day(row.get("post_date")))


def companion(path: str) -> str | None:
    """The other file on which the reading of this one depends, if there is one."""
    other = _LIST_OF_POSTS if _SUBSTACK_POST.search(path) else _SLACK_DAY.search(path) and _LIST_OF_USERS
    return other and str(Path(path).parent / other)


def slack_profiles(file: File) -> dict[str, object]:
    """By user id, if the file is one day of a channel. Many messages lack a profile of their own."""
    is_day = _SLACK_DAY.search(file.path or file.name)
    return _profiles(file.neighbour(_LIST_OF_USERS)) if is_day and file.neighbour else {}


@lru_cache(maxsize=1)
def _profiles(data: bytes) -> dict[str, object]:
    with suppress(ValueError, TypeError, KeyError):  # Reading that file reports its faults.
        users = ((user["id"], user | user["profile"]) for user in json.loads(data))
        return {key: {name: user.get(name) for name in ("real_name", "is_bot")} for key, user in users}
    return {}


@lru_cache(maxsize=1)
def _substack_list(data: bytes) -> dict[str, dict[str, str]]:
    _, rows = split_rows(io.StringIO(decode(data)))
    header = next(rows, [])
    return {row[0]: dict(zip(header, row, strict=False)) for row in rows if row}
