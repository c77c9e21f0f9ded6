"""Records to documents: what rows of a table and JSON objects have in common."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain, islice, tee
from typing import Any

from blogsum.reading.authors import author_key
from blogsum.reading.cells import prose_of
from blogsum.reading.columns import SAMPLE, Column, columns_of, public
from blogsum.reading.dates import iso_day, shows_day_first, year_last
from blogsum.reading.fields import cell, is_text_name, vendor_of
from blogsum.reading.items import COMMENT, HOUSEKEEPING, UNPUBLISHED, Item, Note, Skip, found
from blogsum.reading.options import Options
from blogsum.reading.private import marks, rules, ticket_fields, why_withheld
from blogsum.reading.roles import Roles, find_roles
from blogsum.reading.vendors import Vendor, listed, values
from blogsum.text.clutter import without_entities

COPY = "a copy of another document"
_REPOST, _BOT = "a repost of someone else's words", "written by a bot"
_NO_DAY = "dates such as {!r} in {} name no day, so they are left out"
_TWO_DAYS = (
    "dates such as {!r} could start with the day or the month, so they are left out; "
    "give --day-first or --month-first"
)

Record = tuple[str, Mapping[str, object]]
"""A location, and the fields found there."""
_Entry = Record | Skip | Note


def numbered(noun: str, records: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    return ((f"{noun} {number}", record) for number, record in enumerate(records, 1))


def read_records(
    source: str,
    records: Iterable[_Entry],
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
        rest, day_first = chain(sample, rest), options.day_first
        if day_first is None and any(year_last(date) for name in roles.date for date in columns[name].filled):
            # Look ahead until a date such as 13/02/2024 shows how to read 01/02/2024.
            rest, ahead = tee(rest)
            day_first = shows_day_first(_first(one[1], roles.date) for one in ahead if isinstance(one, tuple))
            del ahead  # Or it would hold on to every later record.
        yield from _documents(source, rest, roles, day_first, 2 * len(set(titles)) > len(titles))


def _documents(
    source: str, records: Iterable[_Entry], roles: Roles, day_first: bool | None, has_own_titles: bool
) -> Iterator[Item]:
    seen: set[int] = set()
    tickets, texts = ticket_fields(roles.columns), tuple(roles.text)
    day_of = lru_cache(4096)(partial(iso_day, day_first=day_first))
    plan = lru_cache(256)(
        lambda names: (rules(names, texts, roles.vendor.name), list(filter(roles.keeps, names)))
    )
    removed, repost, bot = (values(kind).fullmatch for kind in ("removed", "repost", "bot"))
    is_unsaid = values("removed", "repost").fullmatch
    markup = roles.text[texts[0]] if len(texts) == 1 and not (roles.labels or roles.question) else None
    notice: Note | None = Note(source, roles.notice(), tells_fields=True)
    undated: dict[str, tuple[str, str]] = {}
    for entry in records:
        if not isinstance(entry, tuple):
            yield entry
            continue
        location, record = entry
        checks, kept = plan(tuple(record))
        said, author = _first(record, texts), _first(record, roles.author)
        reason = checks and why_withheld(marks(record, checks), tickets)
        if reason or is_unsaid(said) or bot(author):
            reason = reason or (UNPUBLISHED if removed(said) else _REPOST if repost(said) else _BOT)
            yield Skip(source, reason, location)
            continue
        text, labels = (prose_of(said, markup), ()) if markup else _text(record, roles)
        title = without_entities(_first(record, roles.title)) if roles.title else ""
        is_comment = location.startswith(COMMENT)
        if title and not is_comment and (roles.opener in record or (has_own_titles and not said)):
            text = f"{prose_of(title, 'plain')}\n\n{text}".strip()
        # Only here are all the fields known, and a rating or an id is enough to tell two people apart.
        fingerprint = hash(tuple(map(str, record.values())))
        if text and fingerprint in seen and not is_comment:
            yield Skip(source, COPY, location)
            continue
        seen.add(fingerprint)
        if notice and text:
            yield notice
            notice = None
        written, person = _first(record, roles.date), roles.author_id and _first(record, roles.author_id)
        if not (day := day_of(written)) and written and text:
            undated.setdefault(_TWO_DAYS if iso_day(written, True) else _NO_DAY, (written[:40], location))
        yield found(
            source,
            text,
            location,
            title=title,
            author=author,
            date=day,
            url=_first(record, roles.url) if roles.url else None,
            author_id=author_key(roles.author_id[0], person, author) if person else None,
            fields={n: value for n in kept if (value := public(n, cell(record[n])))} if kept else None,
            labels=labels,
        )
    yield from (Note(source, message.format(*example)) for message, example in undated.items())


def _first(record: Mapping[str, object], names: Iterable[str]) -> str:
    for name in names:
        written = value if type(value := record.get(name)) is str else cell(value)
        if written.strip() not in listed("empty"):
            return written
    return ""


def _text(record: Mapping[str, object], roles: Roles) -> tuple[str, tuple[str, ...]]:
    """Each answer under its label, and those labels; with no labels, the first field that is filled."""
    answers = (
        (name, prose_of(said, markup))
        for name, markup in roles.text.items()
        if (said := _first(record, [name]))
    )
    asked = _first(record, roles.question)
    if not (labels := dict.fromkeys(roles.text, Column(asked, {}).label) if asked else roles.labels):
        return next((answer for _, answer in answers), ""), ()
    given = [(labels[name], answer) for name, answer in answers if not values("no_answer").fullmatch(answer)]
    return "\n\n".join(chain(*given)), tuple(label for label, _ in given)
