"""Records to documents: what rows of a table and JSON objects have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from blogsum.reading.authors import author_key
from blogsum.reading.cells import prose_of
from blogsum.reading.columns import MAX_FIELD, Column, is_contact
from blogsum.reading.dates import is_ambiguous, iso_day, shows_day_first
from blogsum.reading.fields import cell, is_text_name, key, keys, mentions, vendor_of
from blogsum.reading.items import COMMENT, HOUSEKEEPING, UNPUBLISHED, Item, Note, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.private import marks, ticket_fields, why_withheld
from blogsum.reading.roles import find_roles
from blogsum.reading.vendors import Vendor, values
from blogsum.text.document import Document

SAMPLE = 500
"""The fields are found from so many records."""
COPY = "a copy of another document"

Record = tuple[str, Mapping[str, object]]
"""A location, and the fields found there."""


def read_records(
    source: str,
    records: Iterable[Record | Skip | Note],
    options: Options,
    vendor: Vendor | None = None,
    headings: Mapping[str, str] | None = None,
) -> Iterator[Item]:
    rest = iter(records)
    sample = list(islice(rest, SAMPLE))
    columns: dict[str, Column] = {}
    for row, entry in enumerate(sample):
        for name, value in entry[1].items() if isinstance(entry, tuple) else ():
            if name not in columns:
                columns[name] = Column((headings or {}).get(name, name))
            columns[name].cells[row] = cell(value)
    vendor = vendor or vendor_of(columns)
    if not columns:
        yield from (entry for entry in sample if not isinstance(entry, tuple))
    elif vendor.is_housekeeping and not (options.text_fields or any(map(is_text_name, columns))):
        yield Skip(source, HOUSEKEEPING.format(vendor.name))
    else:
        reader = _Reader(source, columns, vendor, options)
        yield from _settle_dates(source, reader.items(chain(sample, rest)), options.day_first)


class _Reader:
    """Reads every record as the sample of them suggests."""

    def __init__(self, source: str, columns: dict[str, Column], vendor: Vendor, options: Options) -> None:
        self.source, self.columns, self.vendor = source, columns, vendor
        self.roles = roles = find_roles(columns, vendor, options)
        markups = {key(name): markup for name, markup in vendor.text.items()}
        self.markups = {name: markups.get(key(name), "plain") for name in roles.text}
        self.opener = next((name for name in roles.text if key(name) == key(vendor.title_opens)), None)
        self.is_kept = lru_cache(maxsize=4096)(self._is_kept)

    def items(self, records: Iterable[Record | Skip | Note]) -> Iterator[tuple[Item, str]]:
        """Each item, and its date as written."""
        source, roles, columns = self.source, self.roles, self.columns
        left = [name for name in columns if name not in roles.taken and not self.is_kept(name)]
        unread = [name for name in left if columns[name].is_prose and not columns[name].is_personal]
        notice: Note | None = Note(source, roles.notice(unread), tells_fields=True)
        seen: set[int] = set()
        tickets, texts, day_of = ticket_fields(columns), tuple(roles.text), lru_cache(maxsize=4096)(iso_day)
        text_of, author_of, id_of, date_of, title_of, url_of = map(
            _first_of, (roles.text, roles.author, roles.author_id, roles.date, roles.title, roles.url)
        )
        for entry in records:
            if not isinstance(entry, tuple):
                yield entry, ""
                continue
            location, record = entry
            author, title = author_of(record), title_of(record)
            title = "" if title and values("empty").fullmatch(title) else title
            reason = why_withheld(marks(record, texts, self.vendor.name), tickets)
            if reason := reason or _why_nobodys(text_of(record), author):
                yield Skip(source, reason, location), ""
                continue
            text, labels = self._text(record, "" if location.startswith(COMMENT) else title)
            # Only here are all the fields known, and a rating or an id is enough to tell two people apart.
            fingerprint = hash(tuple(map(str, record.values())))
            if text and fingerprint in seen and not location.startswith(COMMENT):
                yield Skip(source, COPY, location), ""
                continue
            seen.add(fingerprint)
            if notice and text:
                yield notice, ""
                notice = None
            written, person = date_of(record), id_of(record)
            item = found(
                source,
                text,
                location,
                title=title,
                author=author,
                date=day_of(written),
                url=url_of(record),
                author_id=author_key(roles.author_id[0], person) if person else None,
                fields={n: v for n in filter(self.is_kept, record) if (v := _field(n, cell(record[n])))},
                labels=labels,
            )
            yield item, written

    def _text(self, record: Mapping[str, object], title: str) -> tuple[str, tuple[str, ...]]:
        """The text, and the labels in it."""
        parts: list[str] = []
        is_blank = True
        for name, markup in self.markups.items():
            if values("empty").fullmatch(written := cell(record.get(name)).strip()):
                continue
            said, is_blank = prose_of(written, markup), False
            if not self.roles.labels:
                parts.append(said)
                break
            if not values("no_answer").fullmatch(said):
                parts += self.roles.labels[name], said
        labels = tuple(parts[::2]) if self.roles.labels else ()
        if title and (self.opener in record or (is_blank and self._has_own_titles())):
            return "\n\n".join([prose_of(title, "plain"), *parts]).strip(), labels
        return "\n\n".join(parts), labels

    def _has_own_titles(self) -> bool:
        """A title that many records share is that of their product or thread."""
        return self.columns[self.roles.title[0]].is_varied

    def _is_kept(self, name: str) -> bool:
        column = self.columns.get(name) or Column(name)
        if name in self.roles.taken or column.is_others or column.is_personal:
            return False
        if self.vendor.keep:
            return key(name) in keys(self.vendor.keep)
        return not column.is_prose or mentions(name, "things") or name == "name"


def _first_of(names: list[str]) -> Callable[[Mapping[str, object]], str]:
    def first(record: Mapping[str, object]) -> str:
        for name in names:
            if value := cell(record.get(name)):
                return value
        return ""

    return first


def _why_nobodys(text: str, author: str) -> str | None:
    if values("removed").fullmatch(text):
        return UNPUBLISHED
    if values("repost").fullmatch(text):
        return "a repost of someone else's words"
    return "written by a bot" if values("bot").fullmatch(author) else None


def _field(name: str, value: str) -> str:
    value = value.strip()
    return (
        "" if len(value) > MAX_FIELD or values("empty").fullmatch(value) or is_contact(name, value) else value
    )


def _settle_dates(source: str, dated: Iterable[tuple[Item, str]], day_first: bool | None) -> Iterator[Item]:
    """Hold back 01/02/2024 until another date of the file, such as 13/02/2024, shows how to read it."""
    held: list[tuple[Item, str]] = []
    unread = None
    order_of = lru_cache(maxsize=4096)(shows_day_first)
    for item, written in dated:
        if isinstance(item, Document) and written and written[4:5] != "-":
            if day_first is None:
                day_first = order_of(written)
            if (
                item.date is None
                and not is_ambiguous(written)
                and not values("empty").fullmatch(written.strip())
            ):
                unread = unread or f"{written[:40]!r} in {item.location}"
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
