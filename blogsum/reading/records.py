"""Records to documents: what rows of a table and JSON objects have in common."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from blogsum.reading.dates import is_ambiguous, iso_day, shows_day_first
from blogsum.reading.fields import Fields, cell, find_fields
from blogsum.reading.items import COMMENT, UNPUBLISHED, Item, Note, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.private import marks, ticket_fields, why_withheld
from blogsum.text.document import Document

SAMPLE = 500
"""The fields are found from so many records."""
COPY = "a copy of another document"

Record = tuple[str, Mapping[str, object]]
"""A location, and the fields found there."""

_HTML = re.compile(r"<(?:br ?/?|/?p|/(?:div|li|blockquote|a))>|<[pa] (?:href|class)=", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|[a-z]{2,8});")
_REMOVED = frozenset({"[deleted]", "[removed]", "[dead]", "[flagged]"})
_NO_VALUE = frozenset({"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "-"})


def read_records(source: str, records: Iterable[Record | Skip], options: Options) -> Iterator[Item]:
    rest = iter(records)
    sample = list(islice(rest, SAMPLE))
    columns: dict[str, list[str]] = {}
    for entry in sample:
        if not isinstance(entry, Skip):
            for name, value in entry[1].items():
                columns.setdefault(name, []).append(cell(value))
    if not columns:
        yield from (entry for entry in sample if isinstance(entry, Skip))
        return
    fields = find_fields(columns, len(sample), options)
    dated = _documents(source, chain(sample, rest), fields, ticket_fields(columns))
    yield from _settle_dates(source, dated, options.day_first)


def _documents(
    source: str, records: Iterable[Record | Skip], fields: Fields, tickets: set[str]
) -> Iterator[tuple[Item, str]]:
    """Each item, and its date as written if that could not be read alone."""
    seen: set[int] = set()
    day_of = lru_cache(maxsize=4096)(iso_day)
    for entry in records:
        if isinstance(entry, Skip):
            yield entry, ""
            continue
        location, record = entry
        get = record.get
        text = "\n\n".join([part for name in fields.text if (part := _text(cell(get(name))))])
        if reason := UNPUBLISHED if text in _REMOVED else why_withheld(marks(record, fields.text), tickets):
            yield Skip(source, reason, location), ""
            continue
        # Only here are all the fields known, and a rating or an id is enough to tell two people apart.
        fingerprint = hash(tuple(map(str, record.values())))
        if text and fingerprint in seen and not location.startswith(COMMENT):
            yield Skip(source, COPY, location), ""
            continue
        seen.add(fingerprint)
        written = cell(get(fields.date)) if fields.date else ""
        day = day_of(written)
        item = found(
            source,
            text,
            location,
            title=cell(get(fields.title)) if fields.title else None,
            author=cell(get(fields.author)) if fields.author else None,
            date=day,
            url=cell(get(fields.url)) if fields.url else None,
        )
        yield item, written


def _text(value: str) -> str:
    """A plain cell stays as it is; one that a web page left its markup in is cleaned."""
    if "<" in value and _HTML.search(value):
        from blogsum.reading.prose import html_prose

        return html_prose(value)
    if "&" in value:
        value = _ENTITY.sub(lambda entity: html.unescape(entity[0]), value)
    value = value.strip()
    return "" if value in _NO_VALUE else value


def _settle_dates(source: str, dated: Iterable[tuple[Item, str]], day_first: bool | None) -> Iterator[Item]:
    """Hold back 01/02/2024 until another date of the file, such as 13/02/2024, shows how to read it."""
    held: list[tuple[Item, str]] = []
    unread = None
    order_of = lru_cache(maxsize=4096)(shows_day_first)
    for item, written in dated:
        if isinstance(item, Document) and written and written[4:5] != "-":
            if day_first is None:
                day_first = order_of(written)
            if item.date is None and not is_ambiguous(written) and written.strip() not in _NO_VALUE:
                unread = unread or (written.strip() and f"{written[:40]!r} in {item.location}")
        if held or (isinstance(item, Document) and item.date is None and written):
            held.append((item, written))
            if day_first is not None or not is_ambiguous(held[0][1]):
                yield from (_with_date(*entry, day_first) for entry in held)
                held.clear()
        else:
            yield item
    if held:
        yield from (item for item, _ in held)
        yield Note(
            source,
            f"dates such as {held[0][1][:40]!r} could start with the day or the month, so they are left out; "
            "give --day-first or --month-first",
        )
    if unread:
        yield Note(source, f"dates such as {unread} name no day, so they are left out")


def _with_date(item: Item, written: str, day_first: bool | None) -> Item:
    if isinstance(item, Document) and item.date is None:
        return replace(item, date=iso_day(written, day_first))
    return item
