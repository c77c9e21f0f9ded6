"""JSON and JSON Lines: lists of records, and threads that nest them."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import IO, Any

from blogsum.errors import BlogsumError
from blogsum.reading.cells import tree_text
from blogsum.reading.fields import cell, is_field_name, is_text_name, key, parts_of, quoted, ranks, unwrapped
from blogsum.reading.formats.reddit import is_reddit, reddit_records
from blogsum.reading.items import COMMENT, Item, Note, Skip
from blogsum.reading.options import Options
from blogsum.reading.private import marks, with_visibility
from blogsum.reading.records import Record, numbered, read_records
from blogsum.reading.vendors import Vendor, known, listed, values
from blogsum.text.decoding import decode, lines
from blogsum.text.document import Document
from blogsum.text.limits import MAX_NESTING, MAX_WHOLE_FILE, read_whole

_FIRST_KEYS = frozenset({"id", "source", "location", "title", "author", "date", "url", "text"})
"""Those that every version of `blogsum read` writes."""
_DOCUMENT_KEYS = _FIRST_KEYS | {"author_id", "fields", "labels"}
_PROSE_SPACES = 4
_CONTAINERS = frozenset({dict, list})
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
        from blogsum.reading.formats.feeds import read_json_feed

        return read_json_feed(source, value)
    entries = value if isinstance(value, list) else [value]
    for message in entries if profiles else ():
        if isinstance(message, dict) and (profile := profiles.get(cell(message.get("user")))):
            message.setdefault("user_profile", profile)
    return read_values(source, numbered("record", entries), options)


def json_lines(source: str, stream: IO[bytes]) -> Iterator[_Placed]:
    parse = json.JSONDecoder(strict=False).raw_decode
    for number, line in enumerate(lines(stream), 1):
        if written := line.strip(" \t\n,"):
            try:
                value, end = parse(written)
            except (ValueError, RecursionError):
                end = 0
            if end < len(written):
                is_cut = not line.endswith("\n") and written.startswith(("{", "[", '"'))
                reason = "not valid JSON (it is cut short)" if is_cut else "not valid JSON"
                value = Skip(source, reason, f"line {number}", is_failure=is_cut)
            yield f"line {number}", value


def read_values(source: str, entries: Iterator[_Placed], options: Options) -> Iterator[Item]:
    for location, first in entries:
        if isinstance(first, Skip):
            yield first
            continue
        everything = chain([(location, first)], entries)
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
    signed = (path for path, sign in vendor.records.items() if isinstance(value, dict) and _at(value, sign))
    return next((path for path in signed if isinstance(_at(value, path), list)), None)


def _joined(location: str, root: Any, path: str, vendor: Vendor, unread: set[str]) -> Iterator[Record]:
    """The records at the path, each with its rows of the lists beside them, such as its author's."""

    def rows(entries: Any) -> list[dict[str, Any]]:
        return [row for row in entries if isinstance(row, dict)] if isinstance(entries, list) else []

    def first(row: dict[str, Any], paths: str) -> str:
        return next(filter(None, (cell(_at(row, path.strip())) for path in paths.split(","))), "")

    above = path[: path.rfind(".") + 1]
    tables = [{first(r, own): r for r in reversed(rows(_at(root, above + t)))} for _, t, own in vendor.join]
    titled = {"title": root["title"]} if "title" in root else {}
    unread |= _left_out(root, titled, [path.split(".")[0], *(name for _, name, _ in vendor.join)])
    for number, row in enumerate(rows(_at(root, path)), 1):
        for (by, name, _), table in zip(vendor.join, tables, strict=True):
            row[name.rpartition(".")[2]] = table.get(first(row, by))
        place = f"post {first(row, vendor.named_by)}" if vendor.named_by else f"{location}.{number}"
        unread |= _left_out(row, record := titled | _flat(row), ())
        yield place, record


def _records(
    source: str, entries: Iterable[_Placed], options: Options, vendor: Vendor | None
) -> Iterator[Record | Skip | Note]:
    unread: set[str] = set()
    for location, value in entries:
        if vendor and (path := _path_in(value, vendor)):
            yield from _joined(location, value, path, vendor, unread)
        elif isinstance(value, dict) and _CONTAINERS.isdisjoint(map(type, value.values())):
            yield location, with_visibility(value)
        elif isinstance(value, dict | list):
            yield from _nested(location, value, options, unread, {}, 0)
        elif isinstance(value, str):
            yield location, {"text": value}
        else:
            yield value if isinstance(value, Skip) else Skip(source, "not a record", location)
    if unread:
        yield Note(source, f"left out the prose in {quoted(sorted(unread))}", tells_fields=True)


def _nested(
    location: str, value: Any, options: Options, unread: set[str], above: dict[str, Any], depth: int
) -> Iterator[Record]:
    """The records in and below a value, such as a post and its replies, or the `data` of an API's answer."""
    if depth > MAX_NESTING:
        raise BlogsumError(_TOO_DEEP)
    if isinstance(value := _as_list(value), list):
        for number, entry in enumerate(value, 1):
            entry = {"text": entry} if isinstance(entry, str) else entry
            if isinstance(entry, dict | list):
                yield from _nested(f"{location}.{number}", entry, options, unread, above, depth + 1)
        return
    record = _flat(value)
    # A record's own product or version beats that of the object around it; its title and marks do not.
    record |= {name: part for name, part in above.items() if not (name in record and _is_thing(name))}
    below = {name: part for name, part in value.items() if _holds_records(name, part, record)}
    is_listing = any(isinstance(part, list) and is_text_name(name) for name, part in value.items())
    is_listing = is_listing and not ranks("catalogue").keys().isdisjoint(map(key, value))
    has_text = _has_text(record, options, bool(below)) or (not is_listing and _opens_thread(value))
    title, own = cell(record.get("title")), [mark for mark in marks(record) if below and not mark.rule.reason]
    handed = {name: part for name, part in record.items() if below and _is_thing(name)}
    handed |= {mark.name: mark.value for mark in own if mark.rule.reach == "thread"}
    titled = {"title": title} if title and not any(mark.rule.reach == "record" for mark in own) else {}
    # All the answers in one response to a survey have its respondent and its date.
    is_response = not has_text and listed("response").keys() & record
    branches = {}
    for name, part in below.items():
        is_replies = name in listed("replies")
        if is_replies and (has_text or title):
            place = f"{COMMENT} {location.rpartition(' ')[2]}"
        elif has_text and not is_text_name(name):
            continue
        else:
            place = location if len(below) == 1 else f"{location}.{name}"
        shared = handed | titled if is_replies else handed
        shared = record if is_response and name in listed("answer_lists") else shared
        branches[name] = list(_nested(place, part, options, unread, shared, depth + isinstance(part, dict)))
    spoken = [name for name, branch in branches.items() if any(_has_text(one, options) for _, one in branch)]
    is_thread = title and below.keys() & listed("replies").keys() and ranks("people").keys() & map(key, value)
    # A ticket with a description is a record, though it holds a list of tags.
    is_own = below and not (has_text or spoken) and any(map(is_field_name, value))
    is_own = is_own and _longest([("", record)]) >= max(_PROSE_SPACES, *map(_longest, branches.values()))
    if is_record := has_text or (not is_listing and (is_thread or is_own or not below)):
        has_id = location.startswith(COMMENT) and cell(value.get("id"))
        yield f"{COMMENT} {has_id}" if has_id else location, record
    # Beside the messages may stand lists of participants or of links.
    for name in branches.keys() - spoken:
        if is_own or (spoken and _longest(branches[name]) < _PROSE_SPACES):
            del branches[name]
    unread |= _left_out(value, record if is_record or is_response else handed | titled, branches)
    yield from chain(*branches.values())


def _left_out(value: dict[str, Any], kept: dict[str, Any], taken: Collection[str]) -> set[str]:
    """The fields, apart from those taken, with prose that is not in what was kept of the object."""

    def words(part: object) -> set[str]:
        texts = (text.split() for text in parts_of(part) if isinstance(text, str))
        return {word for text in texts if len(text) > _PROSE_SPACES for word in text}

    left = {name: own for name in value.keys() - kept - set(taken) if (own := words(value[name]))}
    said = words(kept) if left else set()
    return {name for name, own in left.items() if not own <= said}


def _opens_thread(value: dict[str, Any]) -> bool:
    """A ticket's description is its first message, unless a reply repeats it, perhaps as a private note."""
    said = {cell(part).strip() for name, part in value.items() if key(name) in ranks("opening")} - {""}
    holders = [value, *(part for part in value.values() if isinstance(part, dict))] if said else []
    lists = [one[name] for one in holders for name in listed("replies") if isinstance(one.get(name), list)]
    return bool(lists) and said.isdisjoint(text.strip() for text in parts_of(lists) if isinstance(text, str))


def _is_thing(name: str) -> bool:
    return key(name.partition(".")[0]).removesuffix("id").removesuffix("name") in ranks("things")


def _longest(records: Iterable[Record]) -> int:
    return max((cell(value).count(" ") for _, record in records for value in record.values()), default=0)


def _has_text(record: Mapping[str, object], options: Options, is_envelope: bool = False) -> bool:
    """An API's `"message": "ok"`, beside the records that it sends, is no text."""
    return any(
        (is_text_name(own := name.rpartition(".")[2]) or name in options.text_fields)
        and not (is_envelope and own == "message" and len(cell(value).split()) <= 2)
        for name, value in record.items()
    )


def _as_list(value: Any) -> Any:
    """The records of an object that holds them by their ids, or by column as pandas writes them."""
    parts = list(value.values()) if isinstance(value, dict) else []
    if len(parts) < 2 or not all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
        return parts if parts and _is_by_id(value) else value
    if any(map(is_text_name, value)):
        return [{name: column[row] for name, column in value.items()} for row in parts[0]]
    return parts


def _is_by_id(value: dict[str, Any]) -> bool:
    return all(isinstance(one, dict) and values("record_id").fullmatch(name) for name, one in value.items())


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
    if isinstance(value, list) and name in listed("tree"):
        pieces = [part for part in value if isinstance(part, dict)]
        return bool(pieces) and all({"type", "text"} <= part.keys() for part in pieces)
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
            if depth and name not in listed("replies") and not is_thread and not _is_by_id(part):
                record |= _flat(part, f"{prefix}{name}.", depth - 1)
        elif isinstance(part, list) and _is_parts(part):
            for piece in part if depth else ():
                record |= _flat(piece, prefix, depth)
        elif not isinstance(part, list) or (is_field_name(name) and not is_text_name(name)):
            # As a handle, Mastodon's sam@example.org is not taken for an email address.
            record[f"{prefix}{name}"] = f"@{part}" if name == "acct" and part else part
    return record
