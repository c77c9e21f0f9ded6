"""Which fields of a record hold the text, and which the author, date, title and URL."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from blogsum.errors import BlogsumError
from blogsum.reading.authors import PLACES
from blogsum.reading.columns import Column
from blogsum.reading.fields import is_field_name, key, mentions, ranks
from blogsum.reading.options import Options
from blogsum.reading.vendors import Vendor

_PROSE_RATIO = 3
"""Of two fields with no telling name, one must be so many times as wordy to be taken for the text."""
_MAX_PATH = 8
_NAMES_SHOWN = 12

Columns = Mapping[str, Column]


@dataclass(frozen=True, slots=True)
class Roles:
    """Each role's fields, of which a record's first that is filled counts."""

    text: list[str]
    labels: dict[str, str]
    """If there are labels, every field of the text counts, under its label."""
    author: list[str]
    author_id: list[str]
    date: list[str]
    title: list[str]
    url: list[str]

    @property
    def taken(self) -> set[str]:
        return {*self.text, *self.author, *self.author_id, *self.date, *self.title, *self.url}

    def notice(self, unread: Sequence[str]) -> str:
        author = f"the author from {_listed(self.author)}" if self.author else "no author"
        ids = f" (people told apart by {_listed(self.author_id)})" if self.author_id else ""
        date = f"the date from {_listed(self.date)}" if self.date else "no date"
        left = f"; left out {_listed(unread)}, which --text-field can name" if unread else ""
        return f"took the text from {_listed(self.text)}, {author}{ids} and {date}{left}"


def find_roles(columns: Columns, vendor: Vendor, options: Options) -> Roles:
    usable = {name: column for name, column in columns.items() if column.filled and not column.is_others}
    given = [_chosen(name, "text", columns) for name in options.text_fields]
    either = [] if given else [name for own in vendor.text for name in columns if key(name) == key(own)]
    text = given or either or _text(usable, columns, vendor)
    is_labelled = any(columns[name].is_asked for name in text) or _apart(text, columns) != text
    labels = {name: columns[name].label for name in text if is_labelled and not either}
    rest = {name: column for name, column in usable.items() if name not in text}

    def ranked(role: str, names: Iterable[str] = rest) -> list[str]:
        return list(_places(role, names, vendor, text))

    def pick(role: str, chosen: str | None, found: list[str]) -> list[str]:
        return [_chosen(chosen, role, columns)] if chosen else _apart(found, columns)

    # A number, such as WordPress's `author`, is an id.
    numbers = [name for name in ranked("author") if all(v.lstrip("-").isdigit() for v in rest[name].filled)]
    ids = ranked("author_id") + numbers
    names = [name for name in ranked("author") if name not in ids or "acct" in name]
    bare = [name for name, (distance, _) in _places("bare_name", rest, vendor, text).items() if not distance]
    names = names or [name for name in bare if not _is_product(name, rest)]
    chosen = options.author_field
    author = pick("author", None if chosen in PLACES and chosen not in map(key, columns) else chosen, names)
    if author:
        # An id that many names share is their company's, or that of every guest.
        ids = [name for name in ids if _kinds(columns, name, author[0]) <= 2 * _kinds(columns, name)]
        ids = ids if author[0] in names else []
    dated = [name for name in rest if rest[name].is_dates]
    linked = [name for name in rest if any(value.startswith("http") for value in rest[name].filled)]
    dates = ranked("date", dated) or [
        n for n in dated if mentions(n, "date_words") and not rest[n].is_personal
    ]
    return Roles(
        text,
        labels,
        author,
        _apart(ids, columns),
        pick("date", options.date_field, dates),
        pick("title", options.title_field, ranked("title")),
        pick("url", options.url_field, ranked("url", linked)),
    )


def _places(
    role: str, names: Iterable[str], vendor: Vendor, text: Sequence[str]
) -> dict[str, tuple[int, int]]:
    """The names that may play the role, best first: by their distance from the text, then by rank."""
    places = {}
    for name in names:
        path = name.split(".")[-_MAX_PATH:]
        for start, rank in enumerate(
            ranks(role, vendor).get(key(".".join(path[n:]))) for n in range(len(path))
        ):
            if rank is None:
                continue
            # "reviews.username" lies beside "reviews.text"; "user.created_at" is no date of the text's.
            owner = key(path[start - 1]) if start and role != "text" else ""
            if not start or any(own.startswith(".".join([*path[:start], ""])) for own in text):
                places[name] = (0, rank)
            elif owner not in ranks("things") and (owner not in ranks("people") or "author" in role):
                places[name] = (start, rank)
            break
    return dict(sorted(places.items(), key=lambda item: item[1]))


def _apart(names: Iterable[str], columns: Columns) -> list[str]:
    """The first name, and those for records that lack it, as where posts have a "text" and comments a "body"."""
    taken, rows = [], set[int]()
    for name in names:
        if rows.isdisjoint(columns[name].cells):
            taken.append(name)
            rows.update(columns[name].cells)
    return taken


def _chosen(name: str, role: str, columns: Columns) -> str:
    """The field that the user named, by its name or its question. An object stands for its name."""
    wanted = key(name)
    alike = [own for own, column in columns.items() if wanted in (key(own), key(column.heading))]
    inner = [wanted + part for part in ("username", "screenname", "login", "name", "displayname")]
    for own in (name, *alike, *(own for part in inner for own in columns if "." in own and key(own) == part)):
        if own in columns:
            return own
    raise BlogsumError(f"no field is named {name!r}; give --{role}-field one of {_listed(columns)}")


def _text(usable: Columns, columns: Columns, vendor: Vendor) -> list[str]:
    asked = [name for name, column in usable.items() if column.is_asked]
    worded = [name for name, column in usable.items() if column.words and name not in asked]
    prose = [name for name in worded if usable[name].is_prose]
    places = _places("text", worded, vendor, ())
    first = min(places.values(), default=None)
    best = [name for name, place in places.items() if place == first]
    unnamed = [n for n in prose if not (is_field_name(n) or mentions(n, "things") or usable[n].is_personal)]
    if not set(best) & set(prose):
        # "Feedback" may hold "positive" and "negative", beside a "verified_reviews" that holds the text.
        best = [name for name in prose if mentions(name, "text")] or ([] if asked else best)
    records = len({row for column in columns.values() for row in column.cells})
    if not best and not asked:
        # One record's only long value is more likely a settings file's description than a post.
        best = unnamed if records > 1 or len(unnamed) > 1 else []
        best = best or (worded if len(columns) == 1 else list(_places("title", prose, vendor, ()))[:1])
        if not best:
            raise BlogsumError(
                f"no field is clearly the text; name one with --text-field: {_listed(columns)}"
            )
    if not asked and _apart(best, usable) != best:
        best.sort(key=lambda name: -usable[name].words)
        if usable[best[0]].words < _PROSE_RATIO * usable[best[1]].words:
            raise BlogsumError(
                f"the text could be in {_listed(best)}; name one with --text-field, or several to join them"
            )
        del best[1:]
    best += _apart([*best, *places], usable)[len(best) :]
    # A near-empty "Comments" does not stand for the answers beside it.
    answers = sum(len(usable[name].answers) for name in (*best, *asked))
    fuller = [name for name in unnamed if usable[name].is_varied and len(usable[name].answers) > 2 * answers]
    return [name for name in usable if name in {*best, *asked, *fuller}]


def _is_product(name: str, columns: Columns) -> bool:
    """Beside reviews, a "name" that seldom changes is the product's, as is one that goes with its number."""
    count, kinds = len(columns[name].filled), _kinds(columns, name)
    things = [thing for thing in columns if mentions(thing, "things")]
    is_paired = any(_kinds(columns, thing) == _kinds(columns, thing, name) == kinds for thing in things)
    return (count > 10 and kinds <= count // 10) or (kinds < count and is_paired)


def _kinds(columns: Columns, *names: str) -> int:
    """How many different values, or pairs of them, the records have in which the first field is filled."""
    rows = [row for row, value in columns[names[0]].cells.items() if value]
    return len({tuple(columns[name].cells.get(row) for name in names) for row in rows})


def _listed(names: Collection[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(repr(name[:60]) for name in list(names)[:_NAMES_SHOWN]) + more
