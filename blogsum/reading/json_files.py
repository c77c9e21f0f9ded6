"""JSON and JSON Lines: lists of records, and threads that nest them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import IO, Any

from blogsum.errors import BlogsumError
from blogsum.reading.cells import tree_text
from blogsum.reading.fields import cell, is_field_name, is_text_name, key, ranks, unwrapped
from blogsum.reading.items import COMMENT, Item, Skip
from blogsum.reading.options import Options
from blogsum.reading.private import marks, with_visibility
from blogsum.reading.records import Record, read_records
from blogsum.reading.reddit import is_reddit, reddit_records
from blogsum.reading.vendors import Vendor, known, listed
from blogsum.text.decoding import decode, lines
from blogsum.text.document import Document
from blogsum.text.limits import MAX_NESTING, MAX_WHOLE_FILE, read_whole

_FIRST_KEYS = frozenset({"id", "source", "location", "title", "author", "date", "url", "text"})
"""Those that every version of `blogsum read` writes."""
_DOCUMENT_KEYS = _FIRST_KEYS | {"author_id", "fields", "labels"}
_PROSE_SPACES = 4
_UNLIKE = "its fields differ from the first record's"
_TOO_DEEP = f"it is nested over {MAX_NESTING} levels deep, which is the limit"

# A value, and where it is.
_Placed = tuple[str, Any]


def read_json(
    source: str, stream: IO[bytes], options: Options, profiles: dict[str, object]
) -> Iterator[Item]:
    text = decode(read_whole(stream, MAX_WHOLE_FILE, "a JSON file"))
    try:
        value = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if is_cut else f"line {error.lineno}, column {error.colno}: {error.msg}"
        raise BlogsumError(f"not valid JSON ({cause}); export it again") from error
    except (RecursionError, ValueError) as error:
        raise BlogsumError(_TOO_DEEP if isinstance(error, RecursionError) else "not valid JSON") from error
    if isinstance(value, dict) and "jsonfeed.org" in cell(value.get("version")):
        from blogsum.reading.feeds import read_json_feed

        return read_json_feed(source, value)
    values = value if isinstance(value, list) else [value]
    for message in values if profiles else ():
        if isinstance(message, dict) and (profile := profiles.get(cell(message.get("user")))):
            message.setdefault("user_profile", profile)
    return read_values(source, values, options)


def read_values(source: str, values: Iterable[Any], options: Options) -> Iterator[Item]:
    return _read_values(source, ((f"record {n}", value) for n, value in enumerate(values, 1)), options)


def read_json_lines(source: str, stream: IO[bytes], options: Options) -> Iterator[Item]:
    return _read_values(source, _line_values(source, stream), options)


def _line_values(source: str, stream: IO[bytes]) -> Iterator[_Placed]:
    parse = json.JSONDecoder(strict=False).decode
    for number, line in enumerate(lines(stream), 1):
        if not line.isspace():
            try:
                yield f"line {number}", parse(line.rstrip(",\n"))
            except (ValueError, RecursionError):
                is_cut = not line.endswith("\n") and line.lstrip().startswith(("{", "[", '"'))
                reason = "not valid JSON (it is cut short)" if is_cut else "not valid JSON"
                yield f"line {number}", Skip(source, reason, f"line {number}", is_failure=is_cut)


def _read_values(source: str, values: Iterator[_Placed], options: Options) -> Iterator[Item]:
    for location, first in values:
        if isinstance(first, Skip):
            yield first
            continue
        everything = chain([(location, first)], values)
        if is_reddit(first):
            yield from read_records(source, reddit_records(source, (v for _, v in everything)), options)
        elif _is_document(first) and not options.text_fields:
            for place, value in everything:
                unlike = value if isinstance(value, Skip) else Skip(source, _UNLIKE, place)
                yield Document(**value) if _is_document(value) else unlike
        else:
            vendor = next((vendor for vendor in known().vendor if _path_in(first, vendor)), None)
            yield from read_records(source, _records(source, everything, options, vendor), options, vendor)


def _is_document(value: object) -> bool:
    """Whether `blogsum read` wrote it."""
    if not (isinstance(value, dict) and _FIRST_KEYS <= value.keys() <= _DOCUMENT_KEYS):
        return False
    return all(isinstance(value[name], str if name in ("id", "text") else str | None) for name in _FIRST_KEYS)


def _at(value: Any, path: str) -> Any:
    """What lies at a dotted path. On the way there, a list stands for its first entry."""
    for name in path.split("."):
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _path_in(value: Any, vendor: Vendor) -> str | None:
    """Where the records lie, if the value has this vendor's shape."""
    paths = vendor.records.items() if isinstance(value, dict) else ()
    return next(
        (path for path, sign in paths if isinstance(_at(value, path), list) and _at(value, sign)), None
    )


def _joined(location: str, root: Any, path: str, vendor: Vendor) -> Iterator[Record]:
    """The records at the path, each with its rows of the lists beside them, such as its author's."""

    def rows(entries: Any) -> list[dict[str, Any]]:
        return [row for row in entries if isinstance(row, dict)] if isinstance(entries, list) else []

    def first(row: dict[str, Any], paths: str) -> str:
        return next(filter(None, (cell(_at(row, path.strip())) for path in paths.split(","))), "")

    above = path[: path.rfind(".") + 1]
    tables = [{first(r, own): r for r in reversed(rows(_at(root, above + t)))} for _, t, own in vendor.join]
    for number, row in enumerate(rows(_at(root, path)), 1):
        for (by, name, _), table in zip(vendor.join, tables, strict=True):
            row[name.rpartition(".")[2]] = table.get(first(row, by))
        place = f"post {first(row, vendor.named_by)}" if vendor.named_by else f"{location}.{number}"
        yield place, {"title": root.get("title"), **_flat(row)} if "title" in root else _flat(row)


def _records(
    source: str, values: Iterable[_Placed], options: Options, vendor: Vendor | None
) -> Iterator[Record | Skip]:
    for location, value in values:
        if isinstance(value, Skip):
            yield value
        elif vendor and (path := _path_in(value, vendor)):
            yield from _joined(location, value, path, vendor)
        elif isinstance(value, str):
            yield location, {"text": value}
        elif not isinstance(value, dict | list):
            yield Skip(source, "not a record", location)
        elif isinstance(value, dict) and {dict, list}.isdisjoint(map(type, value.values())):
            yield location, with_visibility(value)
        else:
            yield from _nested(location, value, options, {}, 0)


def _nested(
    location: str, value: Any, options: Options, above: dict[str, Any], depth: int
) -> Iterator[Record]:
    """The records in and below a value, such as a post and its replies, or the `data` of an API's answer."""
    if depth > MAX_NESTING:
        raise BlogsumError(_TOO_DEEP)
    if isinstance(value, list):
        for number, entry in enumerate(value, 1):
            entry = {"text": entry} if isinstance(entry, str) else entry
            if isinstance(entry, dict | list):
                yield from _nested(f"{location}.{number}", entry, options, above, depth + 1)
        return
    if (entries := _as_list(value)) is not None:
        yield from _nested(location, entries, options, above, depth + 1)
        return
    record = _flat(value)
    # A record's own product or version beats that of the object around it; its title and marks do not.
    record |= {name: part for name, part in above.items() if not (name in record and _is_thing(name))}
    below = {name: part for name, part in value.items() if _holds_records(name, part, record)}
    has_text = _has_text(record, options, is_envelope=bool(below)) or _opens_thread(value)
    title, own = cell(record.get("title")), [mark for mark in marks(record) if below and not mark.rule.reason]
    handed = {name: part for name, part in record.items() if below and _is_thing(name)}
    handed |= {mark.name: mark.value for mark in own if mark.rule.reach == "thread"}
    titled = {"title": title} if title and not any(mark.rule.reach == "record" for mark in own) else {}
    branches = []
    for name, part in below.items():
        is_replies = name in listed("replies")
        if is_replies and (has_text or title):
            place = f"{COMMENT} {location.rpartition(' ')[2]}"
        elif has_text and not is_text_name(name):
            continue
        else:
            place = location if len(below) == 1 else f"{location}.{name}"
        inherited = handed | titled if is_replies else handed
        branches.append(list(_nested(place, part, options, inherited, depth + isinstance(part, dict))))
    is_spoken = [any(_has_text(inner, options) for _, inner in branch) for branch in branches]
    has_spoken = any(is_spoken)
    is_thread = title and below.keys() & listed("replies").keys() and ranks("people").keys() & map(key, value)
    # A ticket with a description is a record, though it holds a list of tags.
    is_own = below and not (has_text or has_spoken) and any(map(is_field_name, value))
    is_own = is_own and _longest([("", record)]) >= max(_PROSE_SPACES, *map(_longest, branches))
    if has_text or is_thread or is_own or not below:
        has_id = location.startswith(COMMENT) and cell(value.get("id"))
        yield f"{COMMENT} {has_id}" if has_id else location, record
    for branch, speaks in zip(branches, is_spoken, strict=True):
        # Beside the messages may stand lists of participants or of links.
        if speaks or not (is_own or (has_spoken and _longest(branch) < _PROSE_SPACES)):
            yield from branch


def _opens_thread(value: dict[str, Any]) -> bool:
    """A ticket's description is its first message, unless a reply repeats it, perhaps as a private note."""
    said = {cell(part).strip() for name, part in value.items() if key(name) in ranks("opening")} - {""}
    holders = [value, *(part for part in value.values() if isinstance(part, dict))] if said else []
    lists = [one[name] for one in holders for name in listed("replies") if isinstance(one.get(name), list)]
    texts = (
        cell(part).strip() for reply in chain(*lists) if isinstance(reply, dict) for part in reply.values()
    )
    return bool(lists) and said.isdisjoint(texts)


def _is_thing(name: str) -> bool:
    return key(name.partition(".")[0]).removesuffix("id").removesuffix("name") in ranks("things")


def _longest(records: Iterable[Record]) -> int:
    return max((cell(value).count(" ") for _, record in records for value in record.values()), default=0)


def _has_text(record: Mapping[str, object], options: Options, is_envelope: bool = False) -> bool:
    """An API's `"message": "ok"`, beside the records that it sends, is no text."""
    return any(
        (is_text_name(name.rpartition(".")[2]) or name in options.text_fields)
        and not (is_envelope and name == "message" and len(cell(value).split()) <= 2)
        for name, value in record.items()
    )


def _as_list(value: dict[str, Any]) -> list[Any] | None:
    """The records, if the object holds them by their ids, or by column as pandas writes them."""
    parts = list(value.values())
    if len(parts) < 2 or not all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
        return None
    if any(map(is_text_name, value)):
        return [{name: column[row] for name, column in value.items()} for row in parts[0]]
    return parts


def _holds_records(name: str, value: object, record: Mapping[str, object]) -> bool:
    """Whether there is more in the value than `_flat` took into the record."""
    if isinstance(value, list):
        is_texts = is_text_name(name) and any(isinstance(part, str) for part in value)
        is_records = is_texts or any(isinstance(part, dict) for part in value)
        return is_records and not (_is_tree(name, value) or _is_parts(value))
    if not isinstance(value, dict) or name in record:
        return False
    is_flat = is_text_name(name) and _has_text(_flat({name: value}), Options())
    return not is_flat and any(isinstance(part, list | dict) for part in value.values())


def _is_tree(name: str, value: Any) -> bool:
    if isinstance(value, list):
        pieces = [part for part in value if isinstance(part, dict)]
        return (
            name in listed("tree")
            and bool(pieces)
            and all({"type", "text"} <= part.keys() for part in pieces)
        )
    return isinstance(value, dict) and value.get("type") == "doc"


def _is_parts(value: list[Any]) -> bool:
    return all(isinstance(part, dict) and part.keys() <= listed("parts").keys() for part in value)


def _flat(value: dict[str, Any], prefix: str = "", depth: int = 4) -> dict[str, object]:
    """Fields of inner objects get dotted names, such as "snippet.text"."""
    record: dict[str, object] = {}
    for name, part in with_visibility(value).items():
        part = tree_text(part) if _is_tree(name, part) else unwrapped(part)
        if isinstance(part, dict):
            is_thread = any(isinstance(part.get(own), list) and part[own] for own in listed("replies"))
            if depth and name not in listed("replies") and not is_thread:
                record |= _flat(part, f"{prefix}{name}.", depth - 1)
        elif isinstance(part, list) and _is_parts(part):
            for piece in part if depth else ():
                record |= _flat(piece, prefix, depth)
        elif not isinstance(part, list) or (is_field_name(name) and not is_text_name(name)):
            # As a handle, Mastodon's sam@example.org is not taken for an email address.
            record[f"{prefix}{name}"] = f"@{part}" if name == "acct" and part else part
    return record
