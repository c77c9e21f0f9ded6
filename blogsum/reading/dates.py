"""Dates, however they are spelled, as ISO days."""

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from blogsum.errors import BlogsumError

MAX_SPELLING = 100
_YEAR_FIRST = re.compile(r"(?<!\d)((?:19|20)\d\d)([-/.])(\d\d?)\2(\d\d?)(?!\d)")
year_last = re.compile(r"(?<![\d:])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])").search
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTH = rf"(?:{_MONTHS})(?:r?uary|ch|il|[ety]|ust|(?:t?em|o)ber)?(?![a-z])\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_NAMED = re.compile(
    rf"(?<![\d:]){_DAY}[-/. ]*(?:of )?{_MONTH}[-/, ]*(?:\d{{4}}|\d\d)(?![\d:])"
    rf"|\b{_MONTH}[-/ ]*{_DAY}[-/, ]+(?:[\d:]{{8}} \S* ?)?(?:\d{{4}}|\d\d)(?![\d:])"
    rf"|\d{{4}}[-/ ]{_MONTH}[-/ ]\d\d?",
    re.IGNORECASE | re.ASCII,
)
_NUMBER = re.compile(r"(\d+)([.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def iso_day(value: object, day_first: bool | None = None) -> str | None:
    """The day that the value names; None if it names none, or might name two, as 01/02/2024 does."""
    written = str(value).strip()[:MAX_SPELLING]
    try:
        if match := _YEAR_FIRST.search(written):
            return _day(match[1], match[3], match[4])
        if match := _NUMBER.fullmatch(written):
            return _numbered_day(match[1])
        if match := _NAMED.search(written):
            return _named_day(match[0])
        if match := year_last(written):
            return _numeric_day(match, day_first)
    except (ValueError, OverflowError):
        pass
    return None


def shows_day_first(dates: Iterable[str]) -> bool | None:
    """Whether the dates start with the day, by the first that shows it, as 31/01/2024 does."""
    for match in filter(None, map(year_last, dates)):
        if max(int(match[1]), int(match[3])) > 12 or match[2] == ".":
            return int(match[3]) <= 12
    return None


def bound(value: str | date | None, option: str, *, last: bool) -> str | None:
    """The first or last day of the year, month or day given to --since or --until."""
    if value is None:
        return None
    if match := re.fullmatch(r"([12]\d{3})(?:-(0?[1-9]|1[0-2]))?", str(value).strip()):
        year, month = int(match[1]), int(match[2] or (12 if last else 1))
        return date(year, month, monthrange(year, month)[1] if last else 1).isoformat()
    if day := iso_day(value):
        return day
    raise BlogsumError(
        f"{option} {str(value)!r} is not a clear date. Write it as 2024-01-31, 2024-01 or 2024."
    )


@lru_cache(maxsize=8192)
def _day(year: str, month: str, day: str) -> str:
    if len(year) == 2:
        year = ("20" if year < "69" else "19") + year
    return date(int(year), int(month), int(day)).isoformat()


def _numeric_day(match: re.Match[str], day_first: bool | None) -> str | None:
    first, _, second, year = match.groups()
    if day_first is None or max(int(first), int(second)) > 12:
        day_first = shows_day_first([match[0]])
    if day_first is None and int(first) != int(second):
        return None
    return _day(year, second, first) if day_first else _day(year, first, second)


@lru_cache(maxsize=8192)
def _named_day(written: str) -> str:
    first, *_, last = re.findall(r"\d+", written)
    month = str(_MONTHS.split("|").index(re.findall(_MONTHS, written.lower())[0]) + 1)
    return _day(first, month, last) if len(first) == 4 else _day(last, month, first)


def _numbered_day(digits: str) -> str | None:
    """A spreadsheet's day number, 20240131, or Unix time in seconds or milliseconds."""
    match len(digits):
        case 5:
            return (_SPREADSHEET_EPOCH + timedelta(int(digits))).isoformat()
        case 8 | 14 if digits.startswith(("19", "20")):
            return _day(digits[:4], digits[4:6], digits[6:8])
        case 9 | 10:
            return datetime.fromtimestamp(int(digits), UTC).date().isoformat()
        case 12 | 13:
            return _numbered_day(digits[:-3])
    return None
