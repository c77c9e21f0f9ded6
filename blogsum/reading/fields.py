"""Which field of a record holds the text, and which the author, date, title and URL."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from blogsum.errors import BlogsumError
from blogsum.reading.dates import iso_day
from blogsum.reading.options import Options


def _names(*ranks: str) -> dict[str, int]:
    return {name: rank for rank, names in enumerate(ranks) for name in names.split()}


# Names without spaces or punctuation. One on an earlier line beats one on a later line.
_TEXT = _names(
    "fulltext reviewtext reviewbody reviewcontent commenttext commentbody commentcontent postcontent",
    "text body content selftext storytext textoriginal review reviews comment comments message tweet post",
    "posttext feedback response answer opinion sentence verbatim remarks textdisplay html contenthtml",
)
_AUTHOR = _names(
    "author authorname authordisplayname commentauthor reviewauthor reviewer reviewername commenter by",
    "username user screenname profilename displayname nickname poster writer creator from respondent",
    "authors customer customername person",
    "authorid userid reviewerid customerid respondentid",
    "name fullname",
)
_DATE = _names(
    "date reviewdate commentdate postdate published publishedat datepublished publishdate pubdate posted",
    "created createdat createdutc creationdate timestamp datetime unixreviewtime time reviewtime at day",
)
_TITLE = _names("title reviewtitle posttitle storytitle linktitle headline reviewheadline subject", "summary")
_URL = _names("permalink", "url link reviewurl posturl commenturl")
_OTHER = _names("id rating score stars")
_DATE_WORDS = frozenset({"date", "time", "timestamp", "published", "posted", "created", "submitted"})
_NAME_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\d_]+")
_MAX_NAME = 300
_PROSE_WORDS = 4
"""Cells that average this many words are prose; product names, places and dates have fewer."""
_PROSE_RATIO = 3
"""Of two fields with no telling name, one must be so many times as wordy to be taken for the text."""
_MAX_LISTED = 1000
_NAMES_SHOWN = 12

Columns = Mapping[str, Sequence[str]]
"""Each field's name, and its values in a sample of the records."""


@dataclass(frozen=True, slots=True)
class Fields:
    text: tuple[str, ...]
    author: str | None
    date: str | None
    title: str | None
    url: str | None


def find_fields(columns: Columns, records: int, options: Options) -> Fields:
    text = tuple(_chosen(name, "--text-field", columns) for name in options.text_fields) or _text(
        columns, records
    )
    others = {name: values for name, values in columns.items() if name not in text and any(values)}
    dates = {name: values for name, values in others.items() if _holds_dates(values)}
    links = {name: values for name, values in others.items() if any(v.startswith("http") for v in values)}

    def pick(chosen: str | None, option: str, names: Mapping[str, int], among: Columns) -> str | None:
        return _chosen(chosen, option, columns) if chosen else next(iter(_best(names, among)), None)

    author = pick(options.author_field, "--author-field", _AUTHOR, others)
    if author and not options.author_field and _key(author) == "name" and _is_one_value(others[author]):
        # Beside reviews, a "name" that never changes is the product's.
        author = None
    return Fields(
        text,
        author,
        pick(options.date_field, "--date-field", _DATE, dates)
        or next((name for name in dates if _DATE_WORDS.intersection(plain_name(name).split())), None),
        pick(options.title_field, "--title-field", _TITLE, others),
        pick(options.url_field, "--url-field", _URL, links),
    )


def is_field_name(name: str) -> bool:
    """Whether a header is likely to hold this word."""
    return any(_key(name) in names for names in (_TEXT, _AUTHOR, _DATE, _TITLE, _URL, _OTHER))


def is_text_name(name: str) -> bool:
    return _key(name) in _TEXT or _key(name).removesuffix("s") in _TEXT


def plain_name(name: str) -> str:
    """The words of a name in lower case: reviewText, Review_Text and REVIEW TEXT are all "review text"."""
    return " ".join(_NAME_WORDS.findall(name[:_MAX_NAME])).lower()


def cell(value: object) -> str:
    """A JSON, YAML or spreadsheet value as text. An object stands for its name, as an author does."""
    match value:
        case str():
            return value
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case dict():
            keys = ("rendered", "username", "screen_name", "login", "name", "display_name", "displayName")
            return next((name for key in keys if isinstance(name := value.get(key), str)), "")
        case list():
            return ", ".join(cell(part) for part in value[:_MAX_LISTED] if not isinstance(part, list))
    return str(value)


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    return plain_name(name).replace(" ", "")


def _best(names: Mapping[str, int], columns: Columns) -> list[str]:
    """The columns whose names rank first. "reviews.text" counts as "text", after names with no dot."""
    ranks = {}
    for name in columns:
        if (rank := names.get(_key(name), names.get(_key(name.rpartition(".")[2])))) is not None:
            ranks[name] = (name.count("."), rank)
    first = min(ranks.values(), default=None)
    return [name for name, rank in ranks.items() if rank == first]


def _chosen(name: str, option: str, columns: Columns) -> str:
    for column in (name, *columns):
        if column in columns and _key(column) == _key(name):
            return column
    raise BlogsumError(f"no field is named {name!r}; give {option} one of {_listed(list(columns))}")


def _text(columns: Columns, records: int) -> tuple[str, ...]:
    words = {name: count for name, values in columns.items() if (count := _mean_words(values))}
    candidates = _best(_TEXT, {name: columns[name] for name in words})
    prose = [name for name in words if _holds_prose(columns[name])]
    if not set(candidates) & set(prose):
        # "Feedback" may hold "positive" and "negative", beside a "verified_reviews" that holds the text.
        named = [name for name in prose if _TEXT.keys() & set(plain_name(name).split())]
        unnamed = [name for name in prose if not is_field_name(name)]
        # One record's only long value is more likely a settings file's description than a post.
        unnamed = unnamed if records > 1 or len(unnamed) > 1 else []
        candidates = named or candidates or unnamed or (list(words) if len(columns) == 1 else [])
    if not candidates:
        raise BlogsumError(
            f"no field is clearly the text; name one with --text-field: {_listed(list(columns))}"
        )
    if sum(len(columns[name]) for name in candidates) <= records:
        # No record has two of them, as where posts have a "text" and comments a "body".
        return tuple(candidates)
    candidates.sort(key=words.__getitem__, reverse=True)
    if words[candidates[0]] < _PROSE_RATIO * words[candidates[1]]:
        raise BlogsumError(
            f"the text could be in {_listed(candidates)}; name one with --text-field, or several to join them"
        )
    return (candidates[0],)


def _holds_prose(values: Sequence[str]) -> bool:
    filled = [value.strip() for value in values if value.strip()]
    has_sentences = 2 * sum(value.endswith((".", "!", "?")) and " " in value for value in filled) >= len(
        filled
    )
    return (has_sentences or _mean_words(filled) >= _PROSE_WORDS) and not _holds_dates(filled)


def _mean_words(values: Sequence[str]) -> float:
    """Words per filled cell; 0 for a column of numbers."""
    filled = [value for value in values if value.strip()]
    if not any(character.isalpha() for value in filled for character in value):
        return 0
    return sum(len(value.split()) for value in filled) / len(filled)


def _holds_dates(values: Sequence[str]) -> bool:
    filled = [value for value in values if value.strip()][:10]
    return 2 * sum(len(value.split()) <= 10 and bool(iso_day(value, True)) for value in filled) >= max(
        len(filled), 1
    )


def _is_one_value(values: Sequence[str]) -> bool:
    return len(values) > 10 and len(set(values)) <= len(values) // 10


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(repr(name[:60]) for name in names[:_NAMES_SHOWN]) + more
