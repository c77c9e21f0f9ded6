"""Records to documents: what rows of a table and JSON objects have in common."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from blogsum.reading.authors import author_key
from blogsum.reading.cells import prose_of
from blogsum.reading.columns import SAMPLE, columns_of, public
from blogsum.reading.dates import is_ambiguous, iso_day, shows_day_first
from blogsum.reading.fields import cell, is_text_name, vendor_of
from blogsum.reading.items import COMMENT, HOUSEKEEPING, UNPUBLISHED, Item, Note, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.private import marks, rules, ticket_fields, why_withheld
from blogsum.reading.roles import Roles, find_roles
from blogsum.reading.vendors import Vendor, listed, values
from blogsum.text.document import Document

COPY = "a copy of another document"
_REPOST, _BOT = "a repost of someone else's words", "written by a bot"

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
    rows = [entry for entry in sample if isinstance(entry, tuple)]
    columns = columns_of([record for _, record in rows], headings or {})
    vendor = vendor or vendor_of(columns)
    if not columns:
        yield from (entry for entry in sample if not isinstance(entry, tuple))
    elif vendor.is_housekeeping and not (options.text_fields or any(map(is_text_name, columns))):
        yield Skip(source, HOUSEKEEPING.format(vendor.name))
    else:
        roles = find_roles(columns, vendor, options)
        # A title that many records share is that of their product or thread, and says nothing by itself.
        titles = [_first(record, roles.title) for place, record in rows if not place.startswith(COMMENT)]
        dated = _documents(source, chain(sample, rest), roles, 2 * len(set(titles)) > len(titles))
        yield from _settle_dates(source, dated, options.day_first)


def _documents(
    source: str, records: Iterable[Record | Skip | Note], roles: Roles, has_own_titles: bool
) -> Iterator[tuple[Item, str]]:
    """Each item, and its date as written."""
    seen: set[int] = set()
    tickets, texts, day_of = ticket_fields(roles.columns), tuple(roles.text), lru_cache(4096)(iso_day)
    plan = lru_cache(256)(
        lambda names: (rules(names, texts, roles.vendor.name), list(filter(roles.keeps, names)))
    )
    removed, repost, bot = (values(kind).fullmatch for kind in ("removed", "repost", "bot"))
    markup = roles.text[texts[0]] if len(texts) == 1 else None
    notice: Note | None = Note(source, roles.notice(), tells_fields=True)
    for entry in records:
        if not isinstance(entry, tuple):
            yield entry, ""
            continue
        location, record = entry
        checks, kept = plan(tuple(record))
        said, author = _first(record, texts), _first(record, roles.author)
        reason = checks and why_withheld(marks(record, checks), tickets)
        if reason or removed(said) or repost(said) or bot(author):
            reason = reason or (UNPUBLISHED if removed(said) else _REPOST if repost(said) else _BOT)
            yield Skip(source, reason, location), ""
            continue
        text, labels = (prose_of(said, markup), ()) if markup and not roles.labels else _text(record, roles)
        title, is_comment = _first(record, roles.title), location.startswith(COMMENT)
        if title and not is_comment and (roles.opener in record or (has_own_titles and not said)):
            text = f"{prose_of(title, 'plain')}\n\n{text}".strip()
        # Only here are all the fields known, and a rating or an id is enough to tell two people apart.
        fingerprint = hash(tuple(map(str, record.values())))
        if text and fingerprint in seen and not is_comment:
            yield Skip(source, COPY, location), ""
            continue
        seen.add(fingerprint)
        if notice and text:
            yield notice, ""
            notice = None
        written, person = _first(record, roles.date), _first(record, roles.author_id)
        item = found(
            source,
            text,
            location,
            title=title,
            author=author,
            date=day_of(written),
            url=_first(record, roles.url),
            author_id=author_key(roles.author_id[0], person, author) if person else None,
            fields={n: value for n in kept if (value := public(n, cell(record[n])))} if kept else None,
            labels=labels,
        )
        yield item, written


def _first(record: Mapping[str, object], names: Iterable[str]) -> str:
    for name in names:
        value = record.get(name)
        if (written := value if isinstance(value, str) else cell(value)).strip() not in listed("empty"):
            return written
    return ""


def _text(record: Mapping[str, object], roles: Roles) -> tuple[str, tuple[str, ...]]:
    """Each answer under its label, and those labels; with no labels, the first field that is filled."""
    answers = (
        (name, prose_of(said, markup))
        for name, markup in roles.text.items()
        if (said := _first(record, [name]))
    )
    if not roles.labels:
        return next((answer for _, answer in answers), ""), ()
    given = [
        (roles.labels[name], answer) for name, answer in answers if not values("no_answer").fullmatch(answer)
    ]
    return "\n\n".join(chain(*given)), tuple(label for label, _ in given)


def _settle_dates(source: str, dated: Iterable[tuple[Item, str]], day_first: bool | None) -> Iterator[Item]:
    """Hold back 01/02/2024 until another date of the file, such as 13/02/2024, shows how to read it."""
    held: list[tuple[Item, str]] = []
    unread = None
    order_of = lru_cache(maxsize=4096)(shows_day_first)
    for item, written in dated:
        if isinstance(item, Document) and written and written[4:5] != "-":
            if day_first is None:
                day_first = order_of(written)
            if item.date is None and not is_ambiguous(written):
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
