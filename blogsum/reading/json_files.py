"""JSON and JSON Lines: lists of records, and threads that nest them."""

import dataclasses
import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

from blogsum.errors import BlogsumError
from blogsum.reading.fields import cell, is_field_name, is_text_name
from blogsum.reading.items import COMMENT, Item, Skip
from blogsum.reading.options import Options
from blogsum.reading.private import Reach, marks, with_visibility
from blogsum.reading.records import Record, read_records
from blogsum.reading.reddit import is_reddit, read_reddit
from blogsum.text.decoding import decode, lines
from blogsum.text.document import Document
from blogsum.text.limits import MAX_NESTING, MAX_WHOLE_FILE, read_whole

_REPLIES = ("comments", "replies", "children", "kids")
_DOCUMENT_KEYS = frozenset(field.name for field in dataclasses.fields(Document))
_TOO_DEEP = f"it is nested over {MAX_NESTING} levels deep, which is the limit"

# A value, and where it is.
_Placed = tuple[str, Any]


def read_json(source: str, stream: IO[bytes], options: Options) -> Iterator[Item]:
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
    from blogsum.reading.ghost import ghost_tables, read_ghost

    if tables := ghost_tables(value):
        return read_ghost(source, tables)
    listed = value if isinstance(value, list) else [value]
    return _read_values(source, ((f"record {n}", entry) for n, entry in enumerate(listed, 1)), options)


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
        if is_reddit(first) and not options.text_fields:
            yield from read_reddit(source, (value for _, value in everything))
        elif _is_document(first) and not options.text_fields:
            yield from (_restored(source, *placed) for placed in everything)
        else:
            yield from read_records(source, _records(source, everything, options), options)


def _is_document(value: object) -> bool:
    """Whether `blogsum read` wrote it."""
    return (
        isinstance(value, dict)
        and value.keys() == _DOCUMENT_KEYS
        and all(
            isinstance(part, str) or (part is None and key not in ("id", "text"))
            for key, part in value.items()
        )
    )


def _restored(source: str, location: str, value: Any) -> Item:
    if _is_document(value):
        return Document(**value)
    return (
        value
        if isinstance(value, Skip)
        else Skip(source, "its fields differ from the first record's", location)
    )


def _records(source: str, values: Iterable[_Placed], options: Options) -> Iterator[Record | Skip]:
    for location, value in values:
        if isinstance(value, Skip):
            yield value
        elif isinstance(value, str):
            yield location, {"text": value}
        elif not isinstance(value, dict | list):
            yield Skip(source, "not a record", location)
        elif (
            isinstance(value, dict)
            and dict not in (kinds := set(map(type, value.values())))
            and list not in kinds
        ):
            yield location, with_visibility(value)
        else:
            yield from _nested(location, value, options, None, 0)


def _nested(location: str, value: Any, options: Options, title: str | None, depth: int) -> Iterator[Record]:
    """The records in and below a value, such as a post and its replies, or the `data` of an API's answer."""
    if depth > MAX_NESTING:
        raise BlogsumError(_TOO_DEEP)
    if isinstance(value, list):
        for number, entry in enumerate(value, 1):
            if isinstance(entry, str):
                entry = {"text": entry}
            if isinstance(entry, dict | list):
                yield from _nested(f"{location}.{number}", entry, options, title, depth + 1)
        return
    if (listed := _as_list(value)) is not None:
        yield from _nested(location, listed, options, title, depth + 1)
        return
    record = _flat(value)
    title = title or cell(value.get("title")) or None
    below = {key: part for key, part in value.items() if _holds_records(key, part)}
    has_text = any(
        (is_text_name(key.rpartition(".")[2]) or key in options.text_fields)
        and not (below and _is_status(key, part))
        for key, part in record.items()
    )
    if has_text or not below:
        if location.startswith(COMMENT) and cell(value.get("id")):
            location = f"{COMMENT} {cell(value['id'])}"
        yield location, record | ({"title": title} if title else {})
    own = list(marks(record)) if below else []
    handed_down = {mark.name: mark.value for mark in own if mark.reach is Reach.THREAD}
    is_deleted = any(mark.reach is Reach.RECORD for mark in own)
    for key, part in below.items():
        if key in _REPLIES and (has_text or title):
            place = f"{COMMENT} {location.rpartition(' ')[2]}"
        elif has_text and not is_text_name(key):
            continue
        else:
            place = location if len(below) == 1 else f"{location}.{key}"
        inherited = title if key in _REPLIES and not is_deleted else None
        for where, inner in _nested(place, part, options, inherited, depth + isinstance(part, dict)):
            yield where, {**inner, **handed_down} if handed_down else inner


def _is_status(key: str, value: object) -> bool:
    """An API's `"message": "ok"`, beside the records that it sends."""
    return key == "message" and len(cell(value).split()) <= 2


def _as_list(value: dict[str, Any]) -> list[Any] | None:
    """The records, if the object holds them by their ids, or by column as pandas writes them."""
    parts = list(value.values())
    if len(parts) < 2 or not all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
        return None
    if any(map(is_text_name, value)):
        return [{name: column[row] for name, column in value.items()} for row in parts[0]]
    return parts


def _holds_records(key: str, value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(part, dict) or (isinstance(part, str) and is_text_name(key)) for part in value)
    return isinstance(value, dict) and any(isinstance(part, list | dict) for part in value.values())


def _flat(value: dict[str, Any], prefix: str = "", depth: int = 3) -> dict[str, object]:
    """Fields of inner objects get dotted names, such as "snippet.text"."""
    record: dict[str, object] = {}
    for key, part in with_visibility(value).items():
        if isinstance(part, dict) and not cell(part):
            record |= _flat(part, f"{prefix}{key}.", depth - 1) if depth else {}
        elif not isinstance(part, list) or (is_field_name(key) and not is_text_name(key)):
            record[prefix + key] = part
    return record
